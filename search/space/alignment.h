#pragma once

#include <modelgrove/metamodel/model.h>

namespace modelgrove {

/// Gives the objects of a model that was loaded apart the identities of their counterparts in `seed`: within matching
/// containers, by ID or name, then by position. The others get identities from `firstFresh` on.
void alignIdentities(Model &model, const Model &seed, Identity firstFresh);

/// Numbers the objects from 1 in document order.
void renumberIdentities(Model &model);

} // namespace modelgrove
