#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/paths.h>

namespace modelgrove {

std::optional<std::string> intrinsicIdOf(const Model &model, ObjectId id)
{
    const Feature *attribute = model.classOf(id).idAttribute;
    if (!attribute || !model.isSet(id, *attribute))
        return std::nullopt;
    const Value value = model.get(id, *attribute);
    return value.isNull() ? std::nullopt : std::optional(attribute->dataType->format(value));
}

QString nameOf(const Object &object)
{
    for (const char *attribute : {"name", "title", "label"}) {
        if (const std::string_view name = object.text(attribute); !name.empty())
            return toQString(name);
    }
    return toQString(intrinsicIdOf(object.model(), object.id()).value_or(""));
}

QString describe(const Object &object)
{
    const QString name = nameOf(object);
    const QString type = toQString(object.type().name);
    return name.isEmpty() ? type : Tr::tr("%1 '%2'").arg(type, name);
}

QString humanised(std::string_view identifier)
{
    const QString name = toQString(identifier).replace('_', ' ');
    QString words;
    for (qsizetype i = 0; i < name.size(); ++i) {
        const bool startsWord = i > 0 && name[i].isUpper() && name[i - 1].isLower();
        const bool inAcronym = i + 1 >= name.size() || name[i + 1].isUpper();
        if (startsWord)
            words += ' ';
        words += i == 0 ? name[i].toUpper() : startsWord && !inAcronym ? name[i].toLower() : name[i];
    }
    return words;
}

} // namespace modelgrove
