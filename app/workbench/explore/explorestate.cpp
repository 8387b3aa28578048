#include "explorestate.h"

#include <set>

namespace modelgrove::workbench {

ExploreState::ExploreState(std::unique_ptr<ExplorationController> controller, const DomainUiPlugin *domain)
    : m_controller(std::move(controller)), m_domain(domain), m_selection(m_controller->seed())
{
    connect(m_controller.get(), &ExplorationController::changed, this, &ExploreState::followResults);
    followResults();
}

void ExploreState::select(const IndividualPointer &individual)
{
    const std::vector<Variant> &results = m_controller->view().results;
    const auto found = std::ranges::find(results, individual, &Variant::individual);
    m_selectedCell = found == results.end() ? std::vector<int>() : found->cell;
    if (std::exchange(m_selection, individual) != individual)
        Q_EMIT selectionChanged();
}

/// When the selected variant loses its cell, the selection stays with the cell.
void ExploreState::followResults()
{
    const std::vector<Variant> &results = m_controller->view().results;
    auto next = std::ranges::find(results, m_selection, &Variant::individual);
    if (next == results.end())
        next = std::ranges::find(results, m_selectedCell, &Variant::cell);
    if (next != results.end())
        select(next->individual);
    else if (!results.empty() && !choices().isFavourite(m_selection) && !choices().isDisliked(m_selection))
        select(results.front().individual);

    std::set<std::uint64_t> shown;
    for (const Variant &variant : results)
        shown.insert(variant.individual->serial);
    for (const IndividualPointer &favourite : choices().favourites)
        shown.insert(favourite->serial);
    std::erase_if(m_depictions, [&](const auto &entry) { return !shown.contains(entry.first); });
}

Depiction ExploreState::depictionOf(const IndividualPointer &individual)
{
    const auto [entry, isNew] = m_depictions.try_emplace(individual->serial);
    if (isNew)
        entry->second = depictionOf(individual->model);
    return entry->second;
}

Depiction ExploreState::depictionOf(const Model &model) const
{
    return depict(model, m_controller->seed()->model, m_controller->space(), m_domain);
}

QString ExploreState::describe(const Individual &individual) const
{
    QStringList parts;
    for (const auto &axis : m_controller->view().axes)
        parts << tr("%1: %2").arg(axis->info().name, axis->valueText(axis->measure(individual.model)));
    return parts.join(" · ");
}

} // namespace modelgrove::workbench
