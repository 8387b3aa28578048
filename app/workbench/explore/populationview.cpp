#include "populationview.h"

#include "changelines.h"

#include <modelgrove/render/playback.h>

#include <QComboBox>
#include <QKeyEvent>

namespace modelgrove::workbench {

namespace {

/// As the seconds of a turn: until the animation would begin again.
constexpr double OnePlay = 1e9;

} // namespace

PopulationView::PopulationView(Breeding &breeding)
    : CardRows(breeding.state(), {Mark::Star, Mark::Bookmark, Mark::Dislike}), m_breeding(breeding)
{
    setAccessibleName(tr("Population"));
    setMinimumSize(360, 200);
    connect(&state().controller(), &ExplorationController::changed, this, &PopulationView::refresh);
    connect(&state(), &ExploreState::depictionsChanged, this, &PopulationView::refresh);
    connect(&breeding, &Breeding::picksChanged, this, &PopulationView::updateOverlay);
    refresh();
}

void PopulationView::refresh()
{
    const ExplorationController::View &view = state().controller().view();
    setVariants(view.showsPopulation() ? view.results : std::vector<Variant>());
    std::map<IndividualPointer, QStringList> known = std::exchange(m_changes, {});
    for (const VariantGrid::Cell &card : cards()) {
        const IndividualPointer &child = card.variant.individual;
        const auto parent = std::ranges::find(view.individuals, child->parent, &Individual::serial);
        if (known.contains(child))
            m_changes.insert(known.extract(child));
        else if (card.depiction.animation && parent != view.individuals.end())
            m_changes[child] = changeLinesOf((*parent)->model, child->model, *state().controller().models());
    }
}

QStringList PopulationView::remarksOn(int index) const
{
    const auto found = m_changes.find(individualAt(index));
    return found == m_changes.end() || isHeld(index) ? QStringList() : found->second;
}

QWidget *PopulationView::makeTurnControl()
{
    auto *list = new QComboBox;
    list->setObjectName("turns");
    list->setAccessibleName(tr("How the variants play"));
    list->setToolTip(tr("In turn, each is selected and plays from its beginning. Pause to stay with one."));
    list->addItem(tr("Side by side"), 0.0);
    list->addItem(tr("In turn"), OnePlay);
    for (const double seconds : {2.0, 5.0, 10.0})
        list->addItem(tr("In turn, %L1 s each").arg(seconds), seconds);
    connect(list, &QComboBox::currentIndexChanged, this, [this, list] {
        m_turnSeconds = list->currentData().toDouble();
        beginTurn();
    });
    connect(&state(), &ExploreState::selectionChanged, this,
            [this] { m_turnSeconds > 0 && isVisible() ? beginTurn() : void(); });
    // Queued, since a new turn sets the clock that is ticking.
    connect(&playback(), &render::Playback::ticked, this, &PopulationView::watchTurn, Qt::QueuedConnection);
    connect(&playback(), &render::Playback::clockChanged, this, [this] { m_lastMoment = -1; });
    if (!state().depictionOf(state().selection()).animation)
        list->hide();
    return list;
}

int PopulationView::playingIndex() const
{
    const auto found =
        std::ranges::find(cards(), state().selection(), [](const auto &card) { return card.variant.individual; });
    return found == cards().end() ? 0 : int(found - cards().begin());
}

void PopulationView::beginTurn()
{
    m_turnPlayed = 0;
    playback().seek(0);
    layOut();
}

void PopulationView::watchTurn()
{
    const render::AnimationPointer playing =
        cards().empty() ? nullptr : cards()[std::size_t(playingIndex())].depiction.animation;
    if (m_turnSeconds <= 0 || !playing || !isVisible() || playback().isPaused())
        return;
    const double moment = playback().momentOf(*playing);
    const double passed = m_lastMoment < 0 ? 0 : moment - m_lastMoment;
    m_lastMoment = moment;
    m_turnPlayed += passed < 0 ? passed + playing->period() : passed;
    if (m_turnPlayed >= m_turnSeconds || (passed < 0 && m_turnSeconds == OnePlay))
        state().select(individualAt((playingIndex() + 1) % int(cards().size())));
}

/// In turn, the one that plays is large, and the others wait in a row below it.
std::vector<QRect> PopulationView::arrange(const QRect &room)
{
    const int count = int(cards().size());
    if (m_turnSeconds <= 0 || count < 2)
        return CardRows::arrange(room);
    const QSize small = previewSize({room.width(), room.height() / 5}, count - 1, count - 1);
    const int top = room.bottom() - small.height() - CaptionHeight;
    int left = room.center().x() - ((count - 1) * (small.width() + Gap) - Gap) / 2;
    std::vector<QRect> areas(cards().size());
    for (int index = 0; index < count; ++index) {
        const bool plays = index == playingIndex();
        areas[std::size_t(index)] =
            plays ? QRect(room.topLeft(), QPoint(room.right(), top - CaptionHeight - Gap)) : QRect({left, top}, small);
        left += plays ? 0 : small.width() + Gap;
    }
    return areas;
}

bool PopulationView::hasMark(const IndividualPointer &individual, Mark mark) const
{
    if (mark == Mark::Bookmark)
        return std::ranges::count(state().controller().view().bookmarks, individual) > 0;
    return mark == Mark::Star ? m_breeding.isPicked(individual) : state().choices().isDisliked(individual);
}

void PopulationView::toggleMark(const IndividualPointer &individual, Mark mark)
{
    if (mark == Mark::Bookmark)
        state().controller().toggleBookmark(individual);
    else if (mark == Mark::Dislike)
        m_breeding.toggleDislike(individual);
    else
        m_breeding.togglePick(individual);
}

QString PopulationView::tipOf(Mark mark) const
{
    return mark == Mark::Star       ? tr("Star it, to make it a parent of the next generation")
           : mark == Mark::Bookmark ? tr("Bookmark it, to return to it")
                                    : tr("Dislike it, to get fewer like this");
}

QString PopulationView::whyEmpty() const
{
    return state().controller().isRunning()
               ? tr("Breeding…")
               : tr("There are no children to show.\nRe-roll, go back, or unlock something.");
}

/// The number is also the key that picks it.
QString PopulationView::captionOf(int index) const
{
    QStringList parts{QLocale().toString(index + 1)};
    if (m_breeding.isPicked(individualAt(index)))
        parts << tr("Parent");
    return parts.join(" · ");
}

void PopulationView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const int count = int(cards().size());
    const int step = stepOf(key);
    if (step != 0 && count > 0) {
        int from = count - 1;
        while (from >= 0 && individualAt(from) != state().selection())
            --from;
        if (const int to = from < 0 ? 0 : from + step; to >= 0 && to / columns() <= (count - 1) / columns())
            state().select(individualAt(std::min(to, count - 1)));
    } else if (key >= Qt::Key_1 && key < Qt::Key_1 + std::min(count, 9)) {
        state().select(individualAt(key - Qt::Key_1));
        m_breeding.togglePick(IndividualPointer(individualAt(key - Qt::Key_1)));
    } else if (key == Qt::Key_Space) {
        m_breeding.togglePick(IndividualPointer(state().selection()));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_breeding.evolve();
    } else {
        CardRows::keyPressEvent(event);
    }
}

} // namespace modelgrove::workbench
