#pragma once

#include <modelgrove/search/domain.h>

namespace modelgrove {

/// The operators named in `modelgrove::operators`.
std::vector<std::unique_ptr<const Operator>> makeGeneOperators();

} // namespace modelgrove
