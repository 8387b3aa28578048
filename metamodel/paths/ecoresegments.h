#pragma once

#include <modelgrove/metamodel/model.h>

namespace modelgrove {

/// Inside Ecore's own elements, EMF names children by name and annotations by source, and numbers the repeats.
/// Gives each such child of `parent` with its segment, percent-encoded as in a file.
std::vector<std::pair<ObjectId, std::string>> ecoreSegmentsBelow(const Model &model, ObjectId parent);
/// A key's value as it stands in `[key='value']`.
std::string keyLiteral(const Model &model, ObjectId id, const Feature &key);

} // namespace modelgrove
