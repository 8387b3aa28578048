#pragma once

#include <modelgrove/search/domain.h>

namespace modelgrove::particles {

/// Marks down effects that an artist would not look at twice beside the favourites: too faint, too sparse, a speck, a
/// solid blot, or far larger or smaller than those. Whatever a favourite does is fine.
std::unique_ptr<Objective> makePlausibility(std::span<const Model *const> favourites);

} // namespace modelgrove::particles
