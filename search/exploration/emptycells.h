#pragma once

#include "explorationstate.h"

namespace modelgrove {

/// A cell of the grid that has no variant.
struct EmptyCell
{
    std::vector<int> bins;
    QString cause;    ///< "limit", "ruled-out", "unreached" or "combination".
    QString reason;   ///< A translated sentence.
    QString axis;     ///< The id of the one that has the limit, or the bin that was not reached.
    QString obstacle; ///< The key of what has ruled out the most candidates.
};

/// None where the strategy has no grid, or a very large one.
std::vector<EmptyCell> emptyCellsOf(const Exploration &exploration, const InfeasiblePopulation &infeasible);

} // namespace modelgrove
