#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/sdk/diagramtools.h>

#include <QRegularExpression>

#include <algorithm>
#include <stdexcept>
#include <unordered_set>

namespace modelgrove {

namespace {

using Kind = DiagramTool::Kind;

[[noreturn]] void refuse(const QString &reason)
{
    throw std::invalid_argument(reason.toStdString());
}

void set(Editor &editor, ObjectId id, const char *feature, Value value)
{
    const Object object(editor.model(), id);
    if (object.get(feature) != value)
        setValue(editor, id, *object.feature(feature), value);
}

/// Where an object that is drawn as an edge from `source` can be kept: in it, or in the nearest container with room.
Object homeFor(const DiagramTool &tool, const Object &source)
{
    Object home = source;
    while (home && !containmentFor(home, *tool.type))
        home = tool.source ? home.container() : Object();
    return home;
}

ObjectId addReference(Editor &editor, ObjectId owner, ObjectId type)
{
    const Object eClass(editor.model(), owner);
    const ObjectId reference =
        createChild(editor, owner, {eClass.feature("eStructuralFeatures"), &ecoreClass("EReference")});
    set(editor, reference, "eType", Value::object(type));
    return reference;
}

Object classifierCalled(const Model &model, const QString &name, std::string_view kind)
{
    QStringList known;
    const Model &ecore = *ecoreClass("EObject").definingModel;
    const QString prefixed = 'E' + name;
    Object alike;
    for (const Model *each : {&model, &ecore}) {
        for (const ObjectId id : each->allContents()) {
            const Object classifier(*each, id);
            if (!isEcore(classifier, kind))
                continue;
            known << nameOf(classifier);
            if (known.back() == name)
                return classifier;
            if (!alike && each == &ecore && known.back().compare(prefixed, Qt::CaseInsensitive) == 0)
                alike = classifier;
        }
    }
    if (alike)
        return alike;
    const QString nearest = nearestName(name, known);
    refuse(nearest.isEmpty() ? Tr::tr("there is no fitting type called '%1'").arg(name)
                             : Tr::tr("there is no fitting type called '%1'; did you mean '%2'?").arg(name, nearest));
}

/// Returns the name.
QString applySignature(Editor &editor, const Object &element, const QString &text)
{
    static const QRegularExpression signature(
        R"(\A([^:\[]*?)\s*(?::\s*([^\s\[]+))?\s*(?:\[\s*(?:(\d{1,9})\s*\.\.\s*)?(\d{1,9}|\*)\s*\])?\z)");
    const QRegularExpressionMatch parts = signature.match(text);
    if (!parts.hasMatch())
        refuse(Tr::tr("'%1' is not of the form 'name : Type [0..*]'").arg(text));
    if (parts.hasCaptured(2)) {
        const char *kind = isEcore(element, "EAttribute")   ? "EDataType"
                           : isEcore(element, "EReference") ? "EClass"
                                                            : "EClassifier";
        set(editor, element.id(), "eType",
            linkTo(element.model(), classifierCalled(element.model(), parts.captured(2), kind)));
    }
    if (parts.hasCaptured(4)) {
        const int upper = parts.captured(4) == "*" ? Feature::Unbounded : parts.captured(4).toInt();
        const int lower = parts.hasCaptured(3) ? parts.captured(3).toInt() : std::max(upper, 0);
        set(editor, element.id(), "lowerBound", Value::integer(lower));
        set(editor, element.id(), "upperBound", Value::integer(upper));
    }
    return parts.captured(1).isEmpty() ? nameOf(element) : parts.captured(1);
}

} // namespace

bool inheritsFrom(const Object &eClass, const Object &ancestor, LinkResolver &links)
{
    std::unordered_set<Object> seen;
    for (std::vector<Object> pending{eClass}; !pending.empty();) {
        const Object next = pending.back();
        pending.pop_back();
        if (next && seen.insert(next).second)
            std::ranges::copy(superTypesOf(next, links), std::back_inserter(pending));
    }
    return seen.contains(ancestor);
}

bool canStartAt(const DiagramTool &tool, const Object &object)
{
    if (!object)
        return false;
    switch (tool.kind) {
    case Kind::Create:
        return containmentFor(object, *tool.type) != nullptr;
    case Kind::EdgeObject:
        return (!tool.source || object.type().isA(*tool.source->target)) && homeFor(tool, object);
    case Kind::Link:
        return object.type().has(*tool.feature) && (!tool.feature->many || hasRoom(object, *tool.feature));
    default:
        return isEcore(object, "EClass");
    }
}

bool canConnect(const DiagramTool &tool, const Object &source, const Object &target, LinkResolver &links)
{
    if (!target || !tool.connects() || !canStartAt(tool, source))
        return false;
    switch (tool.kind) {
    case Kind::EdgeObject:
        return target.type().isA(*tool.target->target);
    case Kind::Link:
        return canLink(source, *tool.feature, target);
    case Kind::Inheritance:
        return isEcore(target, "EClass") && !inheritsFrom(target, source, links) &&
               std::ranges::count(superTypesOf(source, links), target) == 0;
    default:
        return isEcore(target, "EClass");
    }
}

ObjectId createWith(const DiagramTool &tool, Editor &editor, ObjectId parent)
{
    const Object owner(editor.model(), parent);
    const Feature *containment = containmentFor(owner, *tool.type);
    if (!containment)
        refuse(Tr::tr("%1 has no room for a new %2").arg(describe(owner), tool.name));
    return createChild(editor, parent, {containment, tool.type});
}

ObjectId connectWith(const DiagramTool &tool, Editor &editor, ObjectId source, ObjectId target, LinkResolver &links)
{
    const Object from(editor.model(), source);
    const Object to(editor.model(), target);
    if (!canConnect(tool, from, to, links))
        refuse(Tr::tr("'%1' cannot lead from %2 to %3").arg(tool.name, describe(from), describe(to)));
    if (tool.kind == Kind::Link || tool.kind == Kind::Inheritance) {
        addValue(editor, source, tool.feature ? *tool.feature : *from.feature("eSuperTypes"), Value::object(target));
        return ObjectId::None;
    }
    if (tool.kind == Kind::EdgeObject) {
        const ObjectId edge = createWith(tool, editor, homeFor(tool, from).id());
        if (tool.source)
            setValue(editor, edge, *tool.source, Value::object(source));
        setValue(editor, edge, *tool.target, Value::object(target));
        return edge;
    }
    const ObjectId reference = addReference(editor, source, target);
    if (tool.kind == Kind::Composition) {
        set(editor, reference, "containment", Value::boolean(true));
        set(editor, reference, "upperBound", Value::integer(Feature::Unbounded));
    } else if (tool.kind == Kind::Opposites) {
        set(editor, reference, "eOpposite", Value::object(addReference(editor, target, source)));
    }
    return reference;
}

void removeEdge(Editor &editor, const DiagramItem &edge, LinkResolver &links)
{
    const Object object = edge.objectIn(editor.model());
    if (!object)
        return;
    for (const Object &generic :
         edge.kind == DiagramItem::Kind::Inheritance ? object.objects("eGenericSuperTypes") : std::vector<Object>()) {
        if (erasureOf(generic, links) == Object(editor.model(), edge.other))
            return editor.destroy(generic.id());
    }
    const Feature &feature = edge.feature ? *edge.feature : *object.feature("eSuperTypes");
    if (!isEditable(feature))
        refuse(Tr::tr("'%1' cannot be changed").arg(toQString(feature.name)));
    const std::vector<Value> values = editor.model().values(object.id(), feature);
    const auto place = std::ranges::find_if(values, [&](Value value) {
        return links.resolve(editor.model(), value) == Object(editor.model(), edge.other);
    });
    if (place != values.end() && feature.many)
        editor.remove(object.id(), feature, std::size_t(place - values.begin()));
    else if (place != values.end())
        unsetValue(editor, object.id(), feature);
}

const Feature *captionFeatureOf(const Object &object, const DiagramState &state)
{
    const Feature *label = notationOf(object.type(), state).label;
    if (label)
        return isEditable(*label) ? label : nullptr;
    return nameFeatureOf(object);
}

void renameTo(Editor &editor, ObjectId id, const Feature &feature, const QString &text)
{
    const Object object(editor.model(), id);
    const QString name = isEcore(object, "ETypedElement") ? applySignature(editor, object, text.trimmed()) : text;
    const Value value = feature.dataType->parse(name.toStdString(), editor.model().pool());
    if (value.is(Value::Kind::Unparsed))
        refuse(Tr::tr("'%1' is not a value of %2").arg(name, toQString(feature.dataType->name)));
    setValue(editor, id, feature, value);
}

} // namespace modelgrove
