#include "emptycells.h"

#include "dimensions/suggestions.h"
#include "engine/obstacle.h"

namespace modelgrove {

namespace {

/// Beyond this many, nobody asks about each.
constexpr std::uint64_t MostCellsExplained = 1'000;

EmptyCell explained(const Exploration &exploration, const std::vector<int> &bins, const QString &inTheWay,
                    const std::set<std::vector<int>> &filled)
{
    const Dimensions &axes = exploration.axes();
    const Language &language = exploration.space().language();
    for (std::size_t axis = 0; axis < bins.size(); ++axis) {
        if (const QString limit = limitBefore(*axes[axis], bins[axis], language); !limit.isEmpty())
            return {bins, "limit", Tr::tr("No variant can come here, because %1.").arg(limit), axes[axis]->info().id};
    }
    if (!inTheWay.isEmpty())
        return {.bins = bins,
                .cause = "ruled-out",
                .reason = Tr::tr("Variants here were ruled out, most often because %1.")
                              .arg(obstacle::worded(inTheWay, language)),
                .obstacle = obstacle::keyOf(inTheWay)};
    for (std::size_t axis = 0; axis < bins.size(); ++axis) {
        if (std::ranges::none_of(
                filled, [&](const std::vector<int> &cell) { return axis < cell.size() && cell[axis] == bins[axis]; }))
            return {bins, "unreached",
                    Tr::tr("No variant has yet reached %2 on '%1'. The metamodel, ranges, locks, habits or search "
                           "settings may not allow it.")
                        .arg(axes[axis]->info().name, axes[axis]->binLabel(bins[axis])),
                    axes[axis]->info().id};
    }
    return {bins, "combination",
            Tr::tr("No variant has yet reached both of these at once. One may depend on the other.")};
}

} // namespace

std::vector<EmptyCell> emptyCellsOf(const Exploration &exploration, const InfeasiblePopulation &infeasible)
{
    std::uint64_t cells = exploration.strategy().view == "grid" ? 1 : 0;
    for (const auto &axis : exploration.axes())
        cells = std::min(MostCellsExplained + 1, cells * std::uint64_t(axis->binCount()));
    std::set<std::vector<int>> filled;
    std::ranges::transform(exploration.results(), std::inserter(filled, filled.end()), &Variant::cell);
    std::vector<EmptyCell> empty;
    for (std::uint64_t cell = 0; cell < cells && cells <= MostCellsExplained; ++cell) {
        if (const std::vector<int> bins = binsOf(exploration.axes(), cell); !filled.contains(bins))
            empty.push_back(explained(exploration, bins, infeasible.obstacleIn(cell), filled));
    }
    return empty;
}

std::map<std::vector<int>, QString> Exploration::emptyCells() const
{
    std::map<std::vector<int>, QString> reasons;
    for (const EmptyCell &cell : emptyCellsOf(*this, m_state->infeasible))
        reasons[cell.bins] = cell.reason;
    return reasons;
}

} // namespace modelgrove
