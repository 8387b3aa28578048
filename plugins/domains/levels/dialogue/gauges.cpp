#include "gauges.h"

#include <modelgrove/metamodel/diagnostic.h>

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace modelgrove::levels {

namespace {

constexpr QSize SwitchSize(32, 18);
constexpr double KnobRadius = 6;

void fillPill(QPainter &painter, const QRectF &area, const QColor &colour)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
}

QColor accentOf(const QWidget &widget)
{
    return widget.palette().color(widget.isEnabled() ? QPalette::Link : QPalette::WindowText);
}

} // namespace

Switch::Switch(const QString &text) : QCheckBox(text)
{
    setFocusPolicy(Qt::TabFocus);
}

QSize Switch::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + SwitchSize.width() + 12, std::max(24, fontMetrics().height())};
}

void Switch::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignVCenter, text());
    const QRectF track(QPointF(width() - SwitchSize.width() - 1, (height() - SwitchSize.height()) / 2.0), SwitchSize);
    if (hasFocus())
        fillPill(painter, track.adjusted(-1, -1, 1, 1), palette().color(QPalette::WindowText));
    fillPill(painter, track, isChecked() ? accentOf(*this) : palette().color(QPalette::Mid));
    const double x = isChecked() ? track.right() - track.height() / 2 : track.left() + track.height() / 2;
    painter.setBrush(palette().color(isChecked() ? QPalette::Base : QPalette::PlaceholderText));
    painter.drawEllipse(QPointF(x, track.center().y()), KnobRadius, KnobRadius);
}

Fader::Fader(int least, int most) : QSlider(Qt::Horizontal)
{
    setRange(least, most);
    setPageStep(std::max(1, most / 5));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(60, 18);
}

QRectF Fader::track() const
{
    return {KnobRadius + 1, height() / 2.0 - 2, width() - 2 * KnobRadius - 2, 4};
}

void Fader::paintEvent(QPaintEvent *)
{
    const QRectF whole = track();
    const auto placeOf = [&](int number) {
        return whole.left() + whole.width() * (number - minimum()) / (maximum() - minimum());
    };
    QPainter painter(this);
    fillPill(painter, whole, palette().color(QPalette::Mid));
    fillPill(painter, QRectF(QPointF(placeOf(0), whole.top()), QPointF(placeOf(value()), whole.bottom())).normalized(),
             accentOf(*this));
    painter.setPen(QPen(hasFocus() ? palette().color(QPalette::WindowText) : palette().color(QPalette::Window), 1.5));
    painter.setBrush(value() == 0 ? palette().color(QPalette::PlaceholderText) : accentOf(*this));
    painter.drawEllipse(QPointF(placeOf(value()), whole.center().y()), KnobRadius, KnobRadius);
}

void Fader::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Fader::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(minimum() +
                 qRound((event->position().x() - track().left()) / track().width() * (maximum() - minimum())));
}

void Fader::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

Meter::Meter()
{
    setMinimumSize(44, 18);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Meter::setScores(std::optional<double> level, std::optional<double> suggestion)
{
    m_level = level;
    m_suggestion = suggestion;
    QStringList lines;
    if (level)
        lines << Tr::tr("Your level: %L1%").arg(qRound(100 * *level));
    if (suggestion)
        lines << Tr::tr("The suggestion: %L1%").arg(qRound(100 * *suggestion));
    setToolTip(lines.join('\n'));
    setAccessibleDescription(toolTip());
    update();
}

void Meter::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QRectF bar(0, height() / 2.0 - 5, width(), 4);
    QColor track = palette().color(QPalette::Mid);
    track.setAlpha(150);
    for (const auto &[score, role] :
         {std::pair(m_level, QPalette::PlaceholderText), std::pair(m_suggestion, QPalette::Link)}) {
        fillPill(painter, bar, track);
        if (score)
            fillPill(painter, {bar.topLeft(), QSizeF(bar.width() * std::clamp(*score, 0.0, 1.0), bar.height())},
                     palette().color(role));
        bar.translate(0, 6);
    }
}

} // namespace modelgrove::levels
