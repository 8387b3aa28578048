#pragma once

#include <modelgrove/search/domain.h>

namespace modelgrove::particles {

/// Marks down effects that an artist would not look at twice beside the favourites: too faint, too sparse, a speck, a
/// thin stick, a solid blot, or far larger or smaller than those. What a favourite does widens what passes.
std::unique_ptr<Objective> makePlausibility(std::span<const Model *const> favourites);

} // namespace modelgrove::particles
