#include "controlstyle.h"

#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace modelgrove::workbench {

namespace {

void paintCheckBox(QPainter &painter, const QStyleOption &option)
{
    constexpr int Side = 14;
    const bool isOff = !(option.state & (QStyle::State_On | QStyle::State_NoChange));
    const QColor colour = option.palette.color(!(option.state & QStyle::State_Enabled) ? QPalette::Mid
                                               : isOff                                 ? QPalette::PlaceholderText
                                                                                       : QPalette::Link);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QStyle::alignedRect(option.direction, Qt::AlignCenter, {Side, Side}, option.rect).topLeft());
    painter.setPen(colour);
    painter.setBrush(isOff ? option.palette.base() : colour);
    painter.drawRoundedRect(QRectF(0.5, 0.5, Side - 1, Side - 1), 3, 3);
    painter.setPen(QPen(option.palette.base(), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (option.state & QStyle::State_NoChange)
        painter.drawLine(4, 7, 10, 7);
    else if (!isOff)
        painter.drawPolyline(QPolygonF({{3.7, 7.3}, {6.1, 9.7}, {10.4, 4.5}}));
    painter.restore();
}

} // namespace

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                                 const QWidget *widget) const
{
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        paintCheckBox(*painter, *option);
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void ControlStyle::drawItemText(QPainter *painter, const QRect &rect, int flags, const QPalette &pal, bool enabled,
                                const QString &text, QPalette::ColorRole textRole) const
{
    const bool isChoice = dynamic_cast<QComboBox *>(painter->device()) != nullptr;
    // A box that is as wide as its text asks for a pixel or two less than eliding does.
    constexpr int Slack = 2;
    const QString shown =
        isChoice ? painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width() + Slack) : text;
    QProxyStyle::drawItemText(painter, rect, flags, pal, enabled, shown, textRole);
}

} // namespace modelgrove::workbench
