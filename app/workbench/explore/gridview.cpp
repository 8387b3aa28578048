#include "gridview.h"

#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace modelgrove::workbench {

namespace {

constexpr int MarkSize = 28;
constexpr int Border = 3;
constexpr QRgb IdleMark = 0xFFAAB2BE;

} // namespace

GridView::GridView(ExploreState &state)
    : m_state(state),
      m_star(icon("star", IdleMark)),
      m_starred(icon("star-filled", StarColour)),
      m_dislike(icon("dislike", IdleMark)),
      m_disliked(icon("dislike", QColor(0xFF7B72)))
{
    setAccessibleName(tr("Variants"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(360, 240);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&state.controller(), &ExplorationController::changed, this, &GridView::refresh);
    connect(&state, &ExploreState::depictionsChanged, this, &GridView::refresh);
    connect(&state, &ExploreState::selectionChanged, this, &GridView::updateOverlay);
    refresh();
}

QRect GridView::starArea(const QRect &cell)
{
    return {cell.right() - MarkSize, cell.top() + 1, MarkSize, MarkSize};
}

QRect GridView::dislikeArea(const QRect &cell)
{
    return {cell.left() + 1, cell.top() + 1, MarkSize, MarkSize};
}

void GridView::setFitEach(bool fitEach)
{
    m_fitEach = fitEach;
    layOut();
}

void GridView::refresh()
{
    const ExplorationController::View &view = m_state.controller().view();
    const bool isShown = m_state.layout() == ResultLayout::Cells;
    m_grid.setResults(
        isShown ? view.axes : Dimensions(), isShown ? view.results : std::vector<Variant>(),
        [&](const IndividualPointer &individual) { return m_state.scoredDepictionOf(individual); }, view.emptyCells);
    layOut();
}

void GridView::layOut()
{
    m_grid.layOut(rect().adjusted(Border, 0, -Border, -Border), fontMetrics(), m_fitEach);
    setViewports(m_grid.viewports());
}

const VariantGrid::Cell *GridView::cellAt(QPoint point) const
{
    for (const VariantGrid::Cell &cell : m_grid.cells()) {
        if (cell.variant.individual && cell.viewport.area.contains(point))
            return &cell;
    }
    return nullptr;
}

void GridView::paintOverlay(QPainter &painter)
{
    m_grid.paint(painter, QApplication::palette());
    for (const VariantGrid::Cell &cell : m_grid.cells()) {
        if (cell.variant.individual)
            paintMarks(painter, cell);
    }
}

void GridView::paintMarks(QPainter &painter, const VariantGrid::Cell &cell)
{
    const QRect area = cell.viewport.area;
    const bool selected = cell.variant.individual == m_state.selection();
    const bool starred = m_state.choices().isFavourite(cell.variant.individual);
    const bool disliked = m_state.choices().isDisliked(cell.variant.individual);
    const bool offered = selected || area == m_hovered;
    const auto paintMark = [&](const QIcon &mark, QRect place) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 19, 24, 170));
        painter.drawEllipse(place.adjusted(2, 2, -2, -2));
        mark.paint(&painter, place.adjusted(5, 5, -5, -5));
    };
    if (disliked) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 19, 24, 160));
        painter.drawRoundedRect(area, 7, 7);
    }
    painter.setOpacity(starred || offered ? 1 : 0.4);
    paintMark(starred ? m_starred : m_star, starArea(area));
    painter.setOpacity(1);
    if (disliked || offered)
        paintMark(disliked ? m_disliked : m_dislike, dislikeArea(area));
    if (selected) {
        painter.setPen(QPen(palette().link().color(), Border));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(area).adjusted(-0.5, -0.5, 0.5, 0.5), 8, 8);
    }
}

QString GridView::tipAt(QPoint point) const
{
    const auto cell = std::ranges::find_if(
        m_grid.cells(), [&](const VariantGrid::Cell &each) { return each.viewport.area.contains(point); });
    if (cell == m_grid.cells().end())
        return {};
    if (!cell->variant.individual)
        return cell->whyEmpty;
    if (starArea(cell->viewport.area).contains(point))
        return tr("Star it, to get more like this");
    if (dislikeArea(cell->viewport.area).contains(point))
        return tr("Dislike it, to get fewer like this");
    QStringList lines{m_state.describe(*cell->variant.individual), m_state.describeObjectives(cell->variant)};
    if (cell->zoom != 1)
        lines << tr("It would be lost at the scale of the others, so it has its own.");
    if (cell->depiction.card)
        lines << cell->depiction.card->text();
    lines.removeAll(QString());
    return lines.join('\n');
}

bool GridView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return StageWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void GridView::resizeEvent(QResizeEvent *event)
{
    StageWidget::resizeEvent(event);
    layOut();
}

void GridView::mouseMoveEvent(QMouseEvent *event)
{
    const VariantGrid::Cell *cell = cellAt(event->pos());
    if (const QRect hovered = cell ? cell->viewport.area : QRect(); std::exchange(m_hovered, hovered) != hovered)
        updateOverlay();
}

void GridView::leaveEvent(QEvent *)
{
    m_hovered = {};
    updateOverlay();
}

void GridView::mousePressEvent(QMouseEvent *event)
{
    const VariantGrid::Cell *cell = cellAt(event->pos());
    if (!cell)
        return;
    const IndividualPointer individual = cell->variant.individual;
    const QRect area = cell->viewport.area;
    m_state.select(individual);
    if (event->button() == Qt::LeftButton && starArea(area).contains(event->pos()))
        m_state.controller().toggleFavourite(individual);
    else if (event->button() == Qt::LeftButton && dislikeArea(area).contains(event->pos()))
        m_state.controller().toggleDislike(individual);
}

void GridView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const VariantGrid::Cell *cell = cellAt(event->pos());
    if (cell && !starArea(cell->viewport.area).contains(event->pos()) &&
        !dislikeArea(cell->viewport.area).contains(event->pos()))
        m_state.controller().toggleFavourite(cell->variant.individual);
}

void GridView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (step.isNull())
        return StageWidget::keyPressEvent(event);
    const std::vector<VariantGrid::Cell> &cells = m_grid.cells();
    const int columns = m_grid.columns();
    const auto selected =
        std::ranges::find_if(cells, [&](const auto &cell) { return cell.variant.individual == m_state.selection(); });
    const int from = selected == cells.end() ? 0 : int(selected - cells.begin());

    // The nearest filled cell that lies that way, so that none is out of reach in a grid with gaps.
    const VariantGrid::Cell *best = nullptr;
    int bestCost = INT_MAX;
    for (int index = 0; index < int(cells.size()); ++index) {
        const QPoint offset(index % columns - from % columns, index / columns - from / columns);
        const int ahead = QPoint::dotProduct(offset, step);
        const int cost = ahead + 10 * (offset - step * ahead).manhattanLength();
        if (cells[index].variant.individual && (ahead > 0 || selected == cells.end()) && cost < bestCost) {
            best = &cells[index];
            bestCost = cost;
        }
    }
    if (best)
        m_state.select(best->variant.individual);
}

} // namespace modelgrove::workbench
