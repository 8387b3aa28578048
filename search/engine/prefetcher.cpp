#include "prefetcher.h"

namespace modelgrove {

void Prefetcher::prepare(WorkingCopies &copies, std::span<const Proposal> proposals, std::size_t position)
{
    constexpr std::size_t ValuesPerLine = 8;
    constexpr std::size_t MostValues = 16 * ValuesPerLine;
    const std::size_t member = position % Group;
    if (member == 0)
        findLists(copies, proposals.subspan(position, std::min(Group, proposals.size() - position)));
    // Only one proposal ahead, since the processor drops hints that come faster than it can follow them.
    for (std::size_t list = member == 0 ? 0 : 2 * member + 2; list < std::min(2 * member + 4, m_lists.size()); ++list) {
        for (std::size_t index = 0; index < std::min(m_lists[list].size(), MostValues); index += ValuesPerLine)
            __builtin_prefetch(&m_lists[list][index]);
    }
}

/// Each loop is short, so that the processor waits for the whole group at once.
void Prefetcher::findLists(WorkingCopies &copies, std::span<const Proposal> group)
{
    std::array<const WorkingCopy *, Group> found{};
    std::ranges::transform(group, found.begin(), [&](const Proposal &one) { return copies.find(one.parent->serial); });
    std::array<std::pair<const Model *, const Gene *>, 2 * Group> places{};
    for (std::size_t member = 0; member < group.size(); ++member) {
        const WorkingCopy *copy = found[member];
        if (!copy)
            continue;
        __builtin_prefetch(copy->measures.data());
        __builtin_prefetch(copy->trackers.data());
        const std::span<const Gene> genes = copy->shape->comparison.table().genes();
        if (genes.empty() || genes.front().index < 0)
            continue;
        places[2 * member] = {&copy->model, &genes.front()};
        if (const Individual *mate = group[member].mate.get(); mate && mate->shape == group[member].parent->shape)
            places[2 * member + 1] = {&mate->model, &genes.front()};
    }
    std::ranges::transform(places, m_lists.begin(), [](const auto &place) {
        const auto [model, gene] = place;
        return model ? model->list(gene->object, *gene->feature) : std::span<const Value>();
    });
}

} // namespace modelgrove
