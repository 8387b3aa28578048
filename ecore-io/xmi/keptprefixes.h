#pragma once

#include <modelgrove/metamodel/editor.h>

#include <functional>
#include <map>
#include <set>

// Unknown content may be copied, grafted or imported into a file that does not declare its prefixes. So an object's
// unknown attributes end with the declarations that its unknown content needs, each on a line of its own.

namespace modelgrove {

/// `keepers` are the objects with unknown content, and `namespaces` are by prefix.
void attachDeclarations(Model &model, const std::set<ObjectId> &keepers,
                        const std::map<std::string, std::string> &namespaces);

/// The object's unknown attributes as XML, with those declarations that the file lacks.
std::string unknownAttributesOf(const Model &model, ObjectId id,
                                const std::function<bool(const std::string &prefix)> &isDeclared);

} // namespace modelgrove
