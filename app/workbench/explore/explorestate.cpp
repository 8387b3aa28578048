#include "explorestate.h"

namespace modelgrove::workbench {

namespace {

/// No view shows more at once.
constexpr std::size_t MostCards = 144;

} // namespace

ExploreState::ExploreState(std::unique_ptr<ExplorationController> controller, const DomainUiPlugin *domain)
    : m_controller(std::move(controller)), m_domain(domain), m_selection(m_controller->seed())
{
    connect(m_controller.get(), &ExplorationController::changed, this, &ExploreState::followResults);
    connect(&m_depictions, &DepictionCache::changed, this, &ExploreState::depictionsChanged);
    connect(&m_template, &QFileSystemWatcher::fileChanged, this, &ExploreState::depictAfresh);
    depictAfresh();
    followResults();
}

void ExploreState::setConsent(Consent consent)
{
    m_consent = std::move(consent);
    depictAfresh();
}

void ExploreState::setPreviewOptions(const QVariantMap &options)
{
    if (std::exchange(m_previewOptions, options) != options)
        depictAfresh();
}

void ExploreState::depictAfresh()
{
    const Profile &profile = m_controller->view().settings.profile;
    m_preview = {profile.file, profile.preview};
    // Each time anew, since an editor that saves by renaming ends the watch.
    if (!m_template.files().isEmpty())
        m_template.removePaths(m_template.files());
    if (const QString path = templatePathOf(profile); !path.isEmpty())
        m_template.addPath(path);
    m_depictions.reset(std::make_shared<Depicter>(m_controller->seed()->model, m_controller->models(), m_domain,
                                                  profile, m_consent, m_previewOptions));
}

void ExploreState::select(const IndividualPointer &individual)
{
    const std::vector<Variant> &results = m_controller->view().results;
    const auto found = std::ranges::find(results, individual, &Variant::individual);
    m_selectedCell = found == results.end() ? std::vector<int>() : found->cell;
    m_isFirstSelected = found == results.begin();
    if (std::exchange(m_selection, individual) != individual)
        Q_EMIT selectionChanged();
}

/// When the selected variant loses its cell, or is no longer the suggestion, the selection stays with that place.
void ExploreState::followResults()
{
    const Profile &profile = m_controller->view().settings.profile;
    if (profile.preview != m_preview.second || (!profile.preview.isEmpty() && profile.file != m_preview.first))
        depictAfresh();

    const std::vector<Variant> &results = m_controller->view().results;
    const bool isExhibited = std::ranges::any_of(m_controller->view().exhibits, [this](const Exhibit &exhibit) {
        return exhibit.variant.individual == m_selection;
    });
    auto next = m_isFirstSelected && m_controller->view().showsPools()
                    ? results.begin()
                    : std::ranges::find(results, m_selection, &Variant::individual);
    if (next == results.end() && !isExhibited)
        next = std::ranges::find(results, m_selectedCell, &Variant::cell);
    if (next != results.end())
        select(next->individual);
    else if (!results.empty() && !isExhibited && !choices().isFavourite(m_selection) &&
             !choices().isDisliked(m_selection))
        select(results.front().individual);
    trimDepictions();
}

Depiction ExploreState::scoredDepictionOf(const IndividualPointer &individual)
{
    Depiction depiction = depictionOf(individual);
    const std::vector<Variant> &results = m_controller->view().results;
    if (const auto found = std::ranges::find(results, individual, &Variant::individual); found != results.end()) {
        depiction.score = describeObjectives(*found);
        depiction.isBest = isBest(*found);
    }
    return depiction;
}

SharedDepartures ExploreState::sharedDepartures()
{
    SharedDepartures shared;
    for (const Variant &variant : m_controller->view().results | std::views::take(isPlot(layout()) ? 0 : MostCards))
        shared.add(depictionOf(variant.individual));
    return shared;
}

Depiction ExploreState::depictionOfReference(const IndividualPointer &reference)
{
    if (std::exchange(m_reference, reference) != reference)
        trimDepictions();
    return depictionOf(reference);
}

void ExploreState::trimDepictions()
{
    std::set<IndividualPointer> shown{m_selection, m_reference};
    for (const Variant &variant : m_controller->view().results)
        shown.insert(variant.individual);
    for (const Exhibit &exhibit : m_controller->view().exhibits)
        shown.insert(exhibit.variant.individual);
    shown.insert(choices().favourites.begin(), choices().favourites.end());
    m_depictions.trim(shown);
}

QString ExploreState::describe(const Individual &individual) const
{
    QStringList parts;
    for (const auto &axis : m_controller->view().axes)
        parts << tr("%1: %2").arg(axis->info().name, axis->valueText(axis->measure(individual.model)));
    return parts.join(" · ");
}

ResultLayout ExploreState::layout() const
{
    const ExplorationController::View &view = m_controller->view();
    return layoutOf(view.strategy, view.axes, view.settings);
}

std::vector<ObjectiveInfo> ExploreState::objectives() const
{
    return chosenObjectives(m_controller->view().settings, m_controller->objectivesOnOffer());
}

QStringList ExploreState::namesOfObjectives() const
{
    QStringList names;
    std::ranges::transform(objectives(), std::back_inserter(names), &ObjectiveInfo::name);
    return names;
}

QString ExploreState::describeObjectives(const Variant &variant) const
{
    QStringList parts = namesOfObjectives();
    if (parts.size() > 1 && std::ssize(variant.objectives) != parts.size())
        return tr("%1 together: %2").arg(parts.join(", "), scoreText(variant.fitness));
    for (qsizetype index = 0; index < parts.size(); ++index)
        parts[index] = tr("%1: %2").arg(
            parts[index], scoreText(parts.size() == 1 ? variant.fitness : variant.objectives[std::size_t(index)]));
    return parts.join(" · ");
}

bool ExploreState::isBest(const Variant &variant) const
{
    const ExplorationController::View &view = m_controller->view();
    // A suggestion comes first whatever it scores, and on a front none is best.
    return !view.settings.objectives.isEmpty() && !view.results.empty() && !view.showsPools() &&
           layout() != ResultLayout::Front && variant.fitness == view.results.front().fitness &&
           variant.fitness != view.results.back().fitness;
}

} // namespace modelgrove::workbench
