#pragma once

#include <modelgrove/metamodel/descriptors.h>

namespace modelgrove {

/// Reads and writes as `base` does, within its facets.
void inheritFromBaseType(DataType &type, const DataType &base);
/// Adds the facets that the type's own annotations state.
void applyFacets(DataType &type);

} // namespace modelgrove
