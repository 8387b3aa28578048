#include "diagramcanvas.h"

#include <modelgrove/sdk/controls.h>

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace modelgrove::workbench {

namespace {

constexpr double LeastZoom = 0.03;
constexpr double LeastLegibleZoom = 0.65;
constexpr double MostZoom = 4;
constexpr double Margin = 32;
/// How far the view can leave the diagram.
constexpr double Surroundings = 40'000;
constexpr double ReachInPixels = 6;
constexpr int DotSpacing = 2 * render::DiagramPitch;

} // namespace

DiagramCanvas::DiagramCanvas(DiagramScene &scene)
    : QGraphicsView(&scene), m_scene(scene), m_minimap(new Minimap(*this, scene))
{
    setObjectName("diagramCanvas");
    setAccessibleName(tr("Diagram"));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    followDiagram();
}

DiagramPart DiagramCanvas::partAt(QPoint point) const
{
    return m_scene.partAt(mapToScene(point), ReachInPixels / zoom());
}

void DiagramCanvas::setZoom(double zoom, std::optional<QPoint> about)
{
    const QPoint anchor = about.value_or(viewport()->rect().center());
    const QPointF fixed = mapToScene(anchor);
    zoom = std::clamp(zoom, LeastZoom, MostZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy(anchor - mapFromScene(fixed));
    m_minimap->follow();
    Q_EMIT zoomed();
}

void DiagramCanvas::fit(bool legibly)
{
    const QRectF all = m_scene.picture().bounds().adjusted(-Margin, -Margin, Margin, Margin);
    const double whole = std::min({viewport()->width() / all.width(), viewport()->height() / all.height(), 1.0});
    setZoom(legibly ? std::max(whole, LeastLegibleZoom) : whole);
    QPointF centre = all.center();
    if (zoom() > whole && legibly) {
        const QSizeF half = QSizeF(viewport()->size()) / zoom() / 2;
        const auto top = std::ranges::min_element(m_scene.picture().nodes, {},
                                                  [](const render::DiagramNode &node) { return node.box.top(); });
        if (all.width() > 2 * half.width() && top != m_scene.picture().nodes.end()) {
            const double start = top->box.left() + std::min(top->box.width() / 2, half.width() - Margin);
            centre.setX(std::clamp(start, all.left() + half.width(), all.right() - half.width()));
        }
        centre.setY(std::min(centre.y(), all.top() + half.height()));
    }
    centerOn(centre);
}

void DiagramCanvas::panBy(QPoint distance)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - distance.y());
}

void DiagramCanvas::followDiagram()
{
    setSceneRect(m_scene.picture().bounds().adjusted(-Surroundings, -Surroundings, Surroundings, Surroundings));
    m_minimap->follow();
}

void DiagramCanvas::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void DiagramCanvas::setSketch(const QPainterPath &sketch)
{
    m_sketch = sketch;
    viewport()->update();
}

bool DiagramCanvas::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainTip(m_scene.itemOf(partAt(help->pos())).tip), viewport());
    return true;
}

void DiagramCanvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        return setZoom(zoom() * std::pow(1.0015, event->angleDelta().y()), event->position().toPoint());
    const QPoint distance = event->pixelDelta().isNull() ? event->angleDelta() * 0.75 : event->pixelDelta();
    panBy(event->modifiers() & Qt::ShiftModifier ? distance.transposed() : distance);
}

void DiagramCanvas::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    m_minimap->follow();
}

void DiagramCanvas::scrollContentsBy(int across, int down)
{
    QGraphicsView::scrollContentsBy(across, down);
    m_minimap->follow();
    Q_EMIT panned();
}

void DiagramCanvas::drawBackground(QPainter *painter, const QRectF &area)
{
    const render::DiagramColours colours = DiagramScene::colours();
    painter->fillRect(area.adjusted(-Margin, -Margin, Margin, Margin), colours.canvas);
    if (zoom() < LeastLegibleZoom)
        return;
    QPolygonF dots;
    for (int y = int(area.top() / DotSpacing) * DotSpacing; y < area.bottom(); y += DotSpacing) {
        for (int x = int(area.left() / DotSpacing) * DotSpacing; x < area.right(); x += DotSpacing)
            dots << QPointF(x, y);
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(QPen(palette().mid().color(), 0));
    painter->drawPoints(dots);
    painter->restore();
}

void DiagramCanvas::drawForeground(QPainter *painter, const QRectF &)
{
    const render::DiagramColours colours = DiagramScene::colours();
    QColor wash = colours.accent;
    wash.setAlphaF(0.1F);
    painter->save();
    painter->setPen(QPen(colours.accent, 1.5 / zoom(), Qt::DashLine));
    painter->setBrush(wash);
    painter->drawPath(m_sketch);
    if (m_scene.picture().nodes.empty()) {
        painter->resetTransform();
        painter->setPen(colours.muted);
        painter->drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          m_placeholder);
    }
    painter->restore();
}

} // namespace modelgrove::workbench
