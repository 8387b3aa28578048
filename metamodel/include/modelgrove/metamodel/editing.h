#pragma once

#include <modelgrove/metamodel/editor.h>

// What every editor of a model needs to know and do, whatever the metamodel.

namespace modelgrove {

/// The classes that can be created where `type` is wanted, by name. Those of Ecore itself are offered only for its own
/// types, or in a metamodel.
std::vector<const Class *> concreteKindsOf(const Class &type, const Model &model);

/// Whether a user may change the feature.
bool isEditable(const Feature &feature);
/// Whether one more value fits without replacing another or passing the upper bound.
bool hasRoom(const Object &owner, const Feature &feature);

struct ChildKind
{
    const Feature *feature;
    const Class *type;
};

/// The children that may be added to the object now.
std::vector<ChildKind> legalChildrenOf(const Object &parent);
/// The first containment of `parent` with room for the class, preferring the most specific. Null if there is none.
const Feature *containmentFor(const Object &parent, const Class &type);
/// Whether `target` may be given to the reference: it has the type, and a list lacks it and has room.
bool canLink(const Object &source, const Feature &reference, const Object &target);
bool isWithin(const Object &object, const Object &ancestor);

inline constexpr std::size_t AtEnd = SIZE_MAX;

/// Adds a child that is as valid as it can be at once: it gets a name and an ID that are not taken, an xmi:id if its
/// container has one, and in a metamodel a type or a literal's value.
ObjectId createChild(Editor &editor, ObjectId parent, const ChildKind &kind, std::size_t index = AtEnd);
/// Puts a child into a containment. A single one must be empty.
void placeChild(Editor &editor, ObjectId parent, const Feature &feature, ObjectId child, std::size_t index = AtEnd);
/// Destroys the objects, all below them, and every reference to them. One may lie within another.
void deleteObjects(Editor &editor, std::span<const ObjectId> objects);
/// Those that lie within none of the others, in the given order.
std::vector<ObjectId> topmostOf(const Model &model, std::span<const ObjectId> objects);

/// How `from` refers to the object: directly, or by a proxy if it is in another file or built in.
Value linkTo(const Model &from, const Object &target);

/// As Editor's set(), add() and unset(), but they also keep what Ecore ties together: a type and its generic form,
/// the two ends of an `eOpposite`, and `interface` with `abstract`. A child that is replaced or unset is destroyed.
void setValue(Editor &editor, ObjectId id, const Feature &feature, Value value);
void addValue(Editor &editor, ObjectId id, const Feature &feature, Value value);
void unsetValue(Editor &editor, ObjectId id, const Feature &feature);

/// The text attribute that renaming the object changes. Null if it has none.
const Feature *nameFeatureOf(const Object &object);

/// What to call an object in a tree or a diagram, on one line and without its class: by its `exeed` or `gmf.node`
/// label, else its name, else its first values. An element of Ecore reads as `pages : EInt [0..*]`. May be empty.
QString labelOf(const Object &object, LinkResolver &resolver);
/// `A → B` for a nameless object that links two others; else empty.
QString endsOf(const Object &object, LinkResolver &resolver);
/// From the GenModel annotation; may be empty.
QString documentationOf(const NamedElement &element);

} // namespace modelgrove
