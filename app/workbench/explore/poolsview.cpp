#include "poolsview.h"

#include "poolcontrol.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace modelgrove::workbench {

namespace {

constexpr int MostRunnersUp = 4;
constexpr int ControlHeight = 34;
constexpr double ShareOfResults = 0.6;

} // namespace

PoolsView::PoolsView(ExploreState &state) : CardsView(state, {Mark::Star, Mark::Dislike})
{
    setAccessibleName(tr("Suggestion and pools"));
    setMinimumSize(420, 260);
    connect(&state.controller(), &ExplorationController::changed, this, &PoolsView::refresh);
    connect(&state, &ExploreState::depictionsChanged, this, &PoolsView::refresh);
    refresh();
}

void PoolsView::setExpert(bool expert)
{
    m_isExpert = expert;
    for (const Pool &pool : m_pools)
        pool.control->setExpert(expert);
}

void PoolsView::rebuildPools()
{
    for (const Pool &pool : std::exchange(m_pools, {}))
        delete pool.control;
    for (const ParameterInfo &parameter : state().controller().view().strategy.parameters) {
        if (!governsPool(parameter))
            continue;
        auto *control = new PoolControl(parameter, state().controller(), this);
        control->setExpert(m_isExpert);
        control->show();
        connect(control, &PoolControl::chosen, this, &PoolsView::steered);
        m_pools.push_back({parameter, control});
    }
}

void PoolsView::refresh()
{
    const ExplorationController::View &view = state().controller().view();
    std::vector<Variant> variants;
    if (view.showsPools()) {
        if (std::exchange(m_shownStrategy, view.strategy.id) != view.strategy.id)
            rebuildPools();
        variants = view.results;
        variants.resize(std::min<std::size_t>(variants.size(), 1 + MostRunnersUp));
    }
    m_results = int(variants.size());
    for (Pool &pool : m_pools) {
        const auto best = std::ranges::find(view.exhibits, pool.parameter.id, &Exhibit::pool);
        pool.hasBest = view.showsPools() && best != view.exhibits.end();
        if (pool.hasBest)
            variants.push_back(best->variant);
    }
    setVariants(variants);
}

std::vector<QRect> PoolsView::arrangeResults(const QRect &room) const
{
    const int runnersUp = m_results - 1;
    const int columns = runnersUp > 2 ? 2 : runnersUp > 0 ? 1 : 0;
    const int height = (room.height() + CaptionHeight) / 2 - CaptionHeight;
    const int width = std::min(room.width() / (2 + columns) - Gap, height * 4 / 3);
    std::vector<QRect> areas;
    if (m_results > 0)
        areas.push_back(room.adjusted(0, 0, -columns * (width + Gap), 0));
    for (int place = 0; place < runnersUp; ++place) {
        areas.emplace_back(areas.front().right() + 1 + Gap + place % columns * (width + Gap),
                           place < columns ? room.top() : room.bottom() + 1 - height, width, height);
    }
    return areas;
}

std::vector<QRect> PoolsView::arrange(const QRect &room)
{
    const int count = int(m_pools.size());
    const int previews = room.height() - CaptionHeight - (count > 0 ? ControlHeight + CaptionHeight : 0);
    const int upper = count > 0 ? qRound(previews * ShareOfResults) : previews;
    std::vector<QRect> areas = arrangeResults({room.topLeft(), QSize(room.width(), upper)});
    const int top = room.top() + upper + CaptionHeight;
    const auto leftOf = [&](int place) { return room.left() + (room.width() + Gap) * place / count; };
    for (int place = 0; place < count; ++place) {
        Pool &pool = m_pools[std::size_t(place)];
        pool.area = {leftOf(place), top + ControlHeight, leftOf(place + 1) - leftOf(place) - Gap, previews - upper};
        pool.control->setGeometry(pool.area.left(), top, pool.area.width(), ControlHeight);
        if (pool.hasBest)
            areas.push_back(pool.area);
    }
    return areas;
}

QString PoolsView::captionOf(int index) const
{
    return index >= m_results ? tr("Best of this pool")
           : index == 0       ? tr("Suggestion")
                              : tr("Runner-up %L1").arg(index);
}

QString PoolsView::tipOf(Mark mark) const
{
    return mark == Mark::Star ? tr("Star it, to move on from it") : tr("Dislike it, to get fewer like this");
}

QString PoolsView::whyEmpty() const
{
    return state().controller().isRunning() ? tr("Thinking…") : tr("There is no suggestion yet. Press Evolve.");
}

bool PoolsView::hasMark(const IndividualPointer &individual, Mark mark) const
{
    return mark == Mark::Star ? state().choices().isFavourite(individual)
                              : mark == Mark::Dislike && state().choices().isDisliked(individual);
}

void PoolsView::toggleMark(const IndividualPointer &individual, Mark mark)
{
    if (mark == Mark::Star)
        state().controller().toggleFavourite(individual);
    else
        state().controller().toggleDislike(individual);
    Q_EMIT steered();
}

void PoolsView::paintOverlay(QPainter &painter)
{
    const QPalette colours = QApplication::palette();
    for (const Pool &pool : m_pools) {
        if (pool.hasBest)
            continue;
        painter.setPen(QPen(colours.mid().color(), 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(pool.area).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        painter.setPen(colours.placeholderText().color());
        if (!state().controller().isRunning())
            painter.drawText(pool.area, Qt::AlignCenter | Qt::TextWordWrap, tr("This pool is empty."));
    }
    if (m_results == 0 && !cards().empty()) {
        painter.setPen(colours.placeholderText().color());
        painter.drawText(QRect(0, 0, width(), m_pools.front().control->y()), Qt::AlignCenter, whyEmpty());
    }
    CardsView::paintOverlay(painter);
}

void PoolsView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int count = int(cards().size());
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT nextWanted();
    } else if (key == Qt::Key_Space) {
        toggleMark(IndividualPointer(state().selection()), Mark::Star);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && count > 0) {
        // One variant may be on two cards, so the selection alone does not say where the keys are.
        if (m_current >= count || individualAt(m_current) != state().selection()) {
            for (m_current = count - 1; m_current > 0 && individualAt(m_current) != state().selection();)
                --m_current;
        }
        const int to = key == Qt::Key_Up     ? 0
                       : key == Qt::Key_Down ? std::max(m_current, m_results)
                                             : m_current + (key == Qt::Key_Right ? 1 : -1);
        m_current = std::clamp(to, 0, count - 1);
        state().select(individualAt(m_current));
    } else {
        CardsView::keyPressEvent(event);
    }
}

} // namespace modelgrove::workbench
