#include <modelgrove/metamodel/editor.h>
#include <modelgrove/metamodel/metamodel.h>

namespace modelgrove {

namespace {

bool saysMoreThanItsClassifier(const Object &generic)
{
    return !generic.isSet("eClassifier") || generic.isSet("eTypeParameter") || generic.isSet("eTypeArguments") ||
           generic.isSet("eUpperBound") || generic.isSet("eLowerBound");
}

void normalisePair(Model &model, ObjectId id, std::string_view plainName, std::string_view genericName)
{
    const Object owner(model, id);
    const std::vector<Object> generics = owner.objects(genericName);
    if (generics.empty())
        return;
    Editor editor(model);
    const Feature &plain = *owner.feature(plainName);
    const Feature &generic = *owner.feature(genericName);

    if (std::ranges::none_of(generics, saysMoreThanItsClassifier)) {
        for (const Object &type : generics) {
            editor.addOneSide(id, plain, type.get("eClassifier"));
            editor.destroy(type.id());
        }
        return;
    }
    if (plain.many) {
        const Class &genericType = ecoreClass("EGenericType");
        std::size_t position = 0;
        for (const Value classifier : owner.values(plainName)) {
            const ObjectId wrapper = editor.create(genericType, model.sourceLine(id));
            editor.addOneSide(wrapper, *genericType.feature("eClassifier"), classifier);
            editor.insert(id, generic, position++, Value::object(wrapper));
        }
    }
    editor.unset(id, plain);
}

} // namespace

void normaliseGenerics(Model &ecoreModel)
{
    const Class &typedElement = ecoreClass("ETypedElement");
    const Class &operation = ecoreClass("EOperation");
    const Class &eClass = ecoreClass("EClass");
    for (const ObjectId id : ecoreModel.allContents()) {
        if (!ecoreModel.exists(id))
            continue;
        const Class &type = ecoreModel.classOf(id);
        if (type.isA(typedElement))
            normalisePair(ecoreModel, id, "eType", "eGenericType");
        if (type.isA(operation))
            normalisePair(ecoreModel, id, "eExceptions", "eGenericExceptions");
        if (type.isA(eClass))
            normalisePair(ecoreModel, id, "eSuperTypes", "eGenericSuperTypes");
    }
}

Object erasureOf(const Object &genericType, LinkResolver &resolver)
{
    // Bounds may form a cycle in an invalid metamodel.
    constexpr int LongestChain = 64;
    Object type = genericType;
    for (int step = 0; type && step < LongestChain; ++step) {
        if (type.isSet("eClassifier"))
            return resolver.resolve(type.model(), type.get("eClassifier"));
        const std::vector<Object> bounds =
            resolver.resolve(type.model(), type.get("eTypeParameter")).objects("eBounds");
        type = bounds.empty() ? type.object("eUpperBound") : bounds.front();
    }
    return {};
}

Object rawTypeOf(const Object &typedElement, LinkResolver &resolver)
{
    if (const Object generic = typedElement.object("eGenericType"))
        return erasureOf(generic, resolver);
    return resolver.resolve(typedElement.model(), typedElement.get("eType"));
}

std::vector<Object> superTypesOf(const Object &eClass, LinkResolver &resolver)
{
    std::vector<Object> found;
    for (const Value super : eClass.values("eSuperTypes"))
        found.push_back(resolver.resolve(eClass.model(), super));
    for (const Object &generic : eClass.objects("eGenericSuperTypes"))
        found.push_back(erasureOf(generic, resolver));
    std::erase_if(found, [](const Object &super) { return !isEcore(super, "EClass"); });
    return found;
}

} // namespace modelgrove
