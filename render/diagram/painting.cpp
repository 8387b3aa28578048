#include "measuring.h"

#include <modelgrove/render/colours.h>
#include <modelgrove/render/diagrampainting.h>

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace modelgrove::render {

namespace {

constexpr double CornerRadius = 6;
/// Below this zoom, text is only noise.
constexpr double SmallestScaleWithText = 0.2;

/// A user's colour may be that of the canvas.
QColor visibleOn(const QColor &colour, const DiagramColours &colours)
{
    return std::abs(qGray(colour.rgb()) - qGray(colours.canvas.rgb())) < 60 ? mixed(colour, colours.text, 0.45F)
                                                                            : colour;
}

bool showsText(const QPainter &painter)
{
    return painter.device()->devType() != QInternal::Widget || painter.worldTransform().m11() >= SmallestScaleWithText;
}

void drawLine(QPainter &painter, const QRectF &area, const QString &text, const QFont &font, const QColor &colour,
              bool centred)
{
    if (text.isEmpty())
        return;
    painter.setFont(font);
    painter.setPen(colour);
    const double left =
        centred ? area.center().x() - QFontMetricsF(font).horizontalAdvance(text) / 2 : area.left() + TextInset;
    painter.drawText(QPointF(left, area.center().y() + font.pixelSize() * 0.36), text);
}

void paintTexts(QPainter &painter, const DiagramNode &node, const DiagramColours &colours)
{
    const bool centred = !isBoxLike(node);
    const QRectF area = titleAreaOf(node);
    const double captionHeight = node.caption.isEmpty() ? 0 : CaptionHeight;
    const double top = area.center().y() - (TitleHeight + captionHeight) / 2;
    drawLine(painter, {area.left(), top, area.width(), captionHeight}, node.caption, diagramFont(DiagramText::Caption),
             mixed(colours.muted, colours.text, 0.3F), centred);
    QFont title = diagramFont(DiagramText::Title);
    title.setItalic(node.italic);
    drawLine(painter, {area.left(), top + captionHeight, area.width(), TitleHeight}, node.title, title, colours.text,
             centred);

    const QFont font = diagramFont(DiagramText::Row);
    for (int i = 0; i < int(node.rows.size()); ++i) {
        const DiagramRow &row = node.rows[i];
        const QRectF rowArea = rowAreaOf(node, i);
        if (row.startsSection && i > 0) {
            painter.setPen(QPen(mixed(colours.surface, colours.line, 0.4F), 1));
            painter.drawLine(rowArea.topLeft() + QPointF(1, 0), rowArea.topRight() - QPointF(1, 0));
        }
        drawLine(painter, rowArea, row.text, font, row.muted ? colours.muted : colours.text, false);
    }
    if (node.hiddenCount > 0) {
        painter.setPen(QPen(colours.line, 1));
        painter.setBrush(colours.surface);
        painter.drawRoundedRect(foldMarkOf(node), 9, 9);
        drawLine(painter, foldMarkOf(node), foldTextOf(node), diagramFont(DiagramText::Label), colours.text, true);
    }
}

void paintHead(QPainter &painter, Arrowhead head, QPointF tip, QPointF from, const QColor &canvas)
{
    const double length = QLineF(tip, from).length();
    if (head == Arrowhead::None || length == 0)
        return;
    const QPointF back = (from - tip) / length;
    const auto at = [&](double along, double across) {
        return tip + back * along + QPointF(-back.y(), back.x()) * across;
    };
    const bool filled =
        head == Arrowhead::Filled || head == Arrowhead::FilledDiamond || head == Arrowhead::FilledSquare;
    painter.setBrush(filled ? painter.pen().color() : canvas);
    if (head == Arrowhead::Open)
        painter.drawPolyline(QPolygonF({at(9, 4.5), at(0.5, 0), at(9, -4.5)}));
    else if (head == Arrowhead::Filled)
        painter.drawPolygon(QPolygonF({at(10, 4), at(1, 0), at(10, -4)}));
    else if (head == Arrowhead::Triangle)
        painter.drawPolygon(QPolygonF({at(13, 7), at(1, 0), at(13, -7)}));
    else if (head == Arrowhead::Diamond || head == Arrowhead::FilledDiamond)
        painter.drawPolygon(QPolygonF({at(1, 0), at(8, 4), at(15, 0), at(8, -4)}));
    else
        painter.drawPolygon(QPolygonF({at(1, 4), at(9, 4), at(9, -4), at(1, -4)}));
}

} // namespace

DiagramColours DiagramColours::light()
{
    return {0xFAFBFC, 0xFFFFFF, 0x1D222A, 0x606A78, 0x6B7584, 0x1F8A63};
}

DiagramColours DiagramColours::dark()
{
    return {0x191C22, 0x232830, 0xDDE2EA, 0x929CAB, 0x7F8A9A, 0x3ECF98};
}

QPainterPath pathOf(const DiagramEdge &edge)
{
    const QPolygonF &route = edge.route;
    if (route.isEmpty())
        return {};
    QPainterPath path(route.front());
    // Round corners tell a turn from a crossing.
    for (qsizetype i = 1; i + 1 < route.size(); ++i) {
        const auto towards = [&](QPointF other) {
            const QLineF leg(route[i], other);
            return leg.pointAt(std::min(0.5, CornerRadius / std::max(leg.length(), 1.0)));
        };
        path.lineTo(towards(route[i - 1]));
        path.quadTo(route[i], towards(route[i + 1]));
    }
    path.lineTo(route.back());
    return path;
}

void paintNode(QPainter &painter, const DiagramNode &node, const DiagramColours &colours)
{
    const QColor colour = node.colour.isValid() ? node.colour : colours.line;
    const QPainterPath outline = outlineOf(node);
    const QColor tint = mixed(colours.surface, colour, 0.2F);
    const QColor border = visibleOn(node.borderColour.isValid() ? node.borderColour : colour, colours);
    if (node.rows.empty() && !node.hasChildren) {
        painter.fillPath(outline, tint);
    } else {
        painter.fillPath(outline, node.hasChildren ? mixed(colours.canvas, colour, 0.04F) : colours.surface);
        const QRectF header = titleAreaOf(node);
        const double radius = node.shape == NodeShape::Box ? 2 : 8;
        QPainterPath band;
        band.addRoundedRect(header, radius, radius);
        painter.fillPath(band, tint);
        painter.fillRect(header.adjusted(0, radius, 0, 0), tint);
    }
    painter.strokePath(outline, QPen(border, 1.2, node.border));
    if (showsText(painter))
        paintTexts(painter, node, colours);
}

void paintEdge(QPainter &painter, const DiagramEdge &edge, const DiagramColours &colours, bool stressed)
{
    const QPolygonF &route = edge.route;
    if (route.size() < 2)
        return;
    const QColor colour = stressed                ? colours.accent
                          : edge.colour.isValid() ? visibleOn(edge.colour, colours)
                                                  : colours.line;
    QPen pen(colour, stressed ? 2.4 : 1.2, edge.line, Qt::FlatCap, Qt::RoundJoin);
    painter.strokePath(pathOf(edge), pen);
    pen.setStyle(Qt::SolidLine);
    painter.setPen(pen);
    paintHead(painter, edge.sourceHead, route.front(), route[1], colours.canvas);
    paintHead(painter, edge.targetHead, route.back(), route[route.size() - 2], colours.canvas);
}

void paintLabels(QPainter &painter, const DiagramEdge &edge, const DiagramColours &colours, bool stressed)
{
    if (!showsText(painter))
        return;
    QColor backing = colours.canvas;
    backing.setAlphaF(stressed ? 1.0F : 0.86F);
    for (const EdgeLabel *label : {&edge.label, &edge.sourceLabel, &edge.targetLabel}) {
        if (label->box.isNull())
            continue;
        painter.setPen(stressed ? QPen(colours.accent, 1) : QPen(Qt::NoPen));
        painter.setBrush(backing);
        painter.drawRoundedRect(label->box, 3, 3);
        drawLine(painter, label->box, label->text, diagramFont(DiagramText::Label),
                 mixed(colours.muted, colours.text, stressed ? 1.0F : 0.6F), true);
    }
}

void paintDiagram(QPainter &painter, const Diagram &diagram, const DiagramColours &colours)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DiagramNode &node : diagram.nodes)
        paintNode(painter, node, colours);
    for (const DiagramEdge &edge : diagram.edges)
        paintEdge(painter, edge, colours);
    for (const DiagramEdge &edge : diagram.edges)
        paintLabels(painter, edge, colours);
}

} // namespace modelgrove::render
