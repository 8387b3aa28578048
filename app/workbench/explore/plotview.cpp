#include "plotview.h"

#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace modelgrove::workbench {

namespace {

constexpr int MarkSize = 20;
constexpr double SmallestRing = 16;

} // namespace

PlotView::PlotView(ExploreState &state)
    : m_state(state), m_starred(icon("star-filled", StarColour)), m_disliked(icon("dislike", QColor(0xFF7B72)))
{
    setAccessibleName(tr("Variants"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(360, 240);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&state.controller(), &ExplorationController::changed, this, &PlotView::refresh);
    connect(&state, &ExploreState::selectionChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void PlotView::setObjectives(int across, int up)
{
    m_across = across;
    m_up = up;
    refresh();
}

void PlotView::refresh()
{
    const ExplorationController::View &view = m_state.controller().view();
    const std::vector<ObjectiveInfo> objectives = m_state.objectives();
    const auto within = [&](int position) { return std::min(std::size_t(position), objectives.size() - 1); };
    m_plot = nullptr;
    if (m_state.layout() == ResultLayout::HeatMap)
        m_plot = VariantPlot::heatMap(view.axes, view.results, objectives);
    else if (m_state.layout() == ResultLayout::Front)
        m_plot = VariantPlot::front(view.results, objectives, within(m_across), within(m_up));
    layOut();
}

void PlotView::layOut()
{
    if (m_plot)
        m_plot->layOut(rect().adjusted(0, 6, 0, -4), fontMetrics());
    update();
}

/// One that lies behind a better one along a further axis has the place of that.
const VariantPlot::Spot *PlotView::spotOf(const IndividualPointer &individual) const
{
    const std::vector<Variant> &results = m_state.controller().view().results;
    const auto result = std::ranges::find(results, individual, &Variant::individual);
    if (result == results.end())
        return nullptr;
    const auto found = std::ranges::find_if(m_plot->spots(), [&](const VariantPlot::Spot &spot) {
        return result->cell.size() > 2
                   ? spot.variant.cell[0] == result->cell[0] && spot.variant.cell[1] == result->cell[1]
                   : spot.variant.individual == individual;
    });
    return found == m_plot->spots().end() ? nullptr : &*found;
}

void PlotView::paintEvent(QPaintEvent *)
{
    if (!m_plot)
        return;
    const QPalette colours = QApplication::palette();
    QPainter painter(this);
    m_plot->paint(painter, colours);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto mark = [&](const std::vector<IndividualPointer> &individuals, const QIcon &picture) {
        for (const IndividualPointer &individual : individuals) {
            if (const VariantPlot::Spot *spot = spotOf(individual)) {
                QRect place(0, 0, MarkSize, MarkSize);
                place.moveCenter(spot->area.center().toPoint() - QPoint(1, 1));
                painter.setPen(Qt::NoPen);
                painter.setBrush(QColor(16, 19, 24, 200));
                painter.drawEllipse(place);
                picture.paint(&painter, place.adjusted(3, 3, -3, -3));
            }
        }
    };
    mark(m_state.choices().favourites, m_starred);
    mark(m_state.choices().dislikes, m_disliked);
    if (const VariantPlot::Spot *selected = spotOf(m_state.selection())) {
        QRectF ring({}, selected->area.size().expandedTo({SmallestRing, SmallestRing}) + QSizeF(4, 4));
        ring.moveCenter(selected->area.center());
        const double radius = m_state.layout() == ResultLayout::Front ? ring.width() / 2 : 3;
        painter.setBrush(Qt::NoBrush);
        // In two tones, so that it shows on any colour.
        for (const QPen &pen : {QPen(colours.base(), 5), QPen(colours.windowText(), 2)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(ring, radius, radius);
        }
    }
    if (m_plot->spots().empty()) {
        painter.setPen(colours.placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter, tr("There are no variants yet. Press Evolve."));
    }
}

QString PlotView::tipAt(QPoint point) const
{
    const VariantPlot::Spot *spot = spotAt(point);
    if (!spot)
        return {};
    const QString score = m_state.describeObjectives(spot->variant);
    QStringList lines{m_state.describe(*spot->variant.individual),
                      score.isEmpty() ? tr("Fitness: %1").arg(scoreText(spot->variant.fitness)) : score};
    lines.removeAll(QString());
    return lines.join('\n');
}

bool PlotView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void PlotView::resizeEvent(QResizeEvent *)
{
    layOut();
}

void PlotView::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(spotAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (event->buttons().testFlag(Qt::LeftButton))
        mousePressEvent(event);
}

void PlotView::mousePressEvent(QMouseEvent *event)
{
    if (const VariantPlot::Spot *spot = spotAt(event->pos()))
        m_state.select(IndividualPointer(spot->variant.individual));
}

void PlotView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const VariantPlot::Spot *spot = spotAt(event->pos()))
        m_state.controller().toggleFavourite(IndividualPointer(spot->variant.individual));
}

void PlotView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPointF step((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (step.isNull() || !m_plot)
        return QWidget::keyPressEvent(event);
    // In a heat map the selection keeps to its row if it can; on a front it goes from neighbour to neighbour.
    const double straying = m_state.layout() == ResultLayout::HeatMap ? 10 : 1;
    const VariantPlot::Spot *from = spotOf(m_state.selection());
    const VariantPlot::Spot *best = nullptr;
    double bestCost = INFINITY;
    for (const VariantPlot::Spot &spot : m_plot->spots()) {
        const QPointF offset = from ? spot.area.topLeft() - from->area.topLeft() : step;
        const double ahead = QPointF::dotProduct(offset, step);
        if (const double cost = ahead + straying * (offset - step * ahead).manhattanLength();
            ahead > 0 && cost < bestCost) {
            best = &spot;
            bestCost = cost;
        }
    }
    if (best)
        m_state.select(IndividualPointer(best->variant.individual));
}

} // namespace modelgrove::workbench
