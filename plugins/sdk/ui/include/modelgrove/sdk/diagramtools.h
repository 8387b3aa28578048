#pragma once

#include <modelgrove/metamodel/editor.h>
#include <modelgrove/sdk/modeldiagram.h>

// The edits that a diagram offers. Those that cannot be made throw std::invalid_argument, as the Editor's do.

namespace modelgrove {

struct DiagramTool
{
    enum class Kind {
        Create,     ///< An object of `type`.
        EdgeObject, ///< Likewise, between two others.
        Link,       ///< A value of `feature`.
        Reference,  ///< This and the rest are for class diagrams.
        Composition,
        Opposites,
        Inheritance
    };

    Kind kind = Kind::Create;
    QString name;
    QString help; ///< A sentence that says how to use it.
    const Class *type = nullptr;
    const Feature *feature = nullptr;
    const Feature *source = nullptr; ///< The ends of an EdgeObject, as in Notation.
    const Feature *target = nullptr;

    bool connects() const { return kind != Kind::Create; }
};

/// Those that create come first.
std::vector<DiagramTool> toolsFor(const Model &model, const DiagramState &state);

/// Whether the tool can create something in the object, or begin a connection at it.
bool canStartAt(const DiagramTool &tool, const Object &object);
bool canConnect(const DiagramTool &tool, const Object &source, const Object &target, LinkResolver &links);

ObjectId createWith(const DiagramTool &tool, Editor &editor, ObjectId parent);
/// Returns the object that the new edge stands for, or None if it is a mere link.
ObjectId connectWith(const DiagramTool &tool, Editor &editor, ObjectId source, ObjectId target, LinkResolver &links);
/// Removes a link or an inheritance.
void removeEdge(Editor &editor, const DiagramItem &edge, LinkResolver &links);

/// The attribute that renaming the object in a diagram changes; null if there is none.
const Feature *captionFeatureOf(const Object &object, const DiagramState &state);
/// A feature or an operation of a metamodel also takes a type and bounds, as in `pages : EInt [0..*]`.
void renameTo(Editor &editor, ObjectId id, const Feature &feature, const QString &text);

/// Also true of the class itself. Both are objects of a metamodel that is being edited.
bool inheritsFrom(const Object &eClass, const Object &ancestor, LinkResolver &links);

} // namespace modelgrove
