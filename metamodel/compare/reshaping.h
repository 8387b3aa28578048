#pragma once

#include <modelgrove/metamodel/comparison.h>

#include <functional>

// A grid with only a part of a new size would be sheared, so its size is taken over as one change.

namespace modelgrove {

bool changesTheShapeOfAGrid(const Difference &difference, const Model &after);

/// Gives the object's grids the size that they have in `after`. Cells keep their places, and new ones come from there
/// through `ourValue`, which may add to a legend.
void reshapeGrids(Editor &editor, const Difference &difference, const Model &after,
                  const std::function<Value(const Feature &, Value)> &ourValue);

} // namespace modelgrove
