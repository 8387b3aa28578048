#include "icons.h"

#include "paintedicon.h"

#include <modelgrove/sdk/controls.h>

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

static void linkIcons()
{
    Q_INIT_RESOURCE(icons);
}

namespace modelgrove::workbench {

namespace {

class TintedSvg : public PaintedIcon
{
public:
    TintedSvg(QByteArray svg, QColor colour) : m_svg(std::move(svg)), m_colour(colour) {}

    QIconEngine *clone() const override { return new TintedSvg(m_svg, m_colour); }

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette::ColorGroup group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = m_colour.isValid() && mode != QIcon::Disabled
                                  ? m_colour
                                  : QApplication::palette().color(group, QPalette::WindowText);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1())).render(painter, area);
    }

private:
    QByteArray m_svg;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString &name, QColor colour)
{
    linkIcons();
    QFile file(name.startsWith(':') ? name : ":/modelgrove/style/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedSvg(file.readAll(), colour)) : QIcon();
}

QIcon iconFor(Severity severity)
{
    return severity == Severity::Error     ? icon("error", QColor(0xE5534B))
           : severity == Severity::Warning ? icon("warning", QColor(0xD29922))
                                           : icon("info");
}

QToolButton *iconButton(const char *picture, const QString &tip)
{
    auto *button = new QToolButton;
    button->setObjectName(picture);
    button->setProperty("role", "flat");
    button->setIcon(icon(picture));
    button->setIconSize({16, 16});
    button->setToolTip(plainTip(tip));
    button->setAccessibleName(tip);
    return button;
}

} // namespace modelgrove::workbench
