#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/numberlist.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/metamodel/xmlschema.h>

#include <algorithm>

namespace modelgrove {

namespace {

constexpr qsizetype LongestQuote = 120;

/// The feature that holds an object, which in a feature map is that of its entry. Null for a root.
const Feature *roleOf(const Object &object)
{
    const Feature *feature = object.model().containingFeature(object.id());
    if (!feature || !feature->isFeatureMap())
        return feature;
    for (const Value entry : object.model().list(object.container().id(), *feature)) {
        if (entry.is(Value::Kind::Entry) && entry.entryFeature().containment &&
            entry.entryValue().toObject() == object.id())
            return &entry.entryFeature();
    }
    return feature;
}

/// The class of a map entry or of untyped XML says nothing, so these go by their key and their element.
QString titleOf(const Object &object)
{
    const Feature *key = object.type().instanceClassName.starts_with("java.util.Map") ? object.feature("key") : nullptr;
    if (key && key->dataType && !key->many)
        return Tr::tr("Entry '%1'").arg(toQString(key->dataType->format(object.get("key"))));
    if (const Feature *role = object.type().isA(anyType()) ? roleOf(object) : nullptr)
        return Tr::tr("Element '%1'").arg(toQString(role->name));
    return describe(object);
}

/// One that comes or goes without a name is told by the named objects that it links.
QString withEnds(const Object &object)
{
    QStringList ends;
    for (const Feature *feature : nameOf(object).isEmpty() ? object.type().features : std::vector<const Feature *>()) {
        if (!feature->isReference() || feature->many || feature->containment || !feature->isSaved())
            continue;
        const Value end = object.model().get(object.id(), *feature);
        if (const QString name = end.isObject() ? nameOf(Object(object.model(), end.toObject())) : ""; !name.isEmpty())
            ends << Tr::tr("%1 '%2'").arg(toQString(feature->name), name);
    }
    return ends.isEmpty() ? titleOf(object) : Tr::tr("%1 (%2)").arg(titleOf(object), ends.join(", "));
}

/// A nameless object is told from its like by the nearest container that has a name.
QString located(const Object &object)
{
    constexpr int MostLevels = 8;
    if (!nameOf(object).isEmpty())
        return titleOf(object);
    QString path;
    // An element's title says what holds it.
    const bool isElement = object.type().isA(anyType()) && object.container();
    Object step = isElement ? object.container() : object;
    for (int level = 0; step.container() && nameOf(step).isEmpty() && level < MostLevels; ++level) {
        path.prepend(path.isEmpty() ? "" : ".").prepend(toQString(roleOf(step)->name));
        step = step.container();
    }
    if (isElement && path.isEmpty())
        return Tr::tr("%1 of %2").arg(titleOf(object), titleOf(step));
    return path.isEmpty() ? titleOf(object) : Tr::tr("%1 at %2 of %3").arg(titleOf(object), path, titleOf(step));
}

QString placeOf(const Object &object)
{
    if (object.type().isA(anyType()) && object.container())
        return located(object.container());
    const Feature *feature = roleOf(object);
    return feature ? Tr::tr("'%1' of %2").arg(toQString(feature->name), located(object.container()))
                   : Tr::tr("the roots");
}

/// A long text starts shortly before it differs from `other`.
QString quoted(std::string_view text, std::string_view other = {})
{
    constexpr qsizetype Lead = 20;
    QString whole = toQString(text);
    const QString rival = toQString(other);
    if (const qsizetype same = std::ranges::mismatch(std::as_const(whole), rival).in2 - rival.begin();
        same > LongestQuote - Lead)
        whole = QChar(0x2026) + whole.mid(same - Lead);
    return '\'' + (whole.size() > LongestQuote ? whole.left(LongestQuote) + QChar(0x2026) : whole) + '\'';
}

QString wordsFor(const Model &model, const Feature &feature, Value value, Value other = {})
{
    if (value.is(Value::Kind::Entry))
        return Tr::tr("%1: %2").arg(toQString(value.entryFeature().name),
                                    wordsFor(model, value.entryFeature(), value.entryValue()));
    if (value.is(Value::Kind::Unset)) {
        return feature.many || feature.unsettable || feature.defaultValue.isNull()
                   ? Tr::tr("unset")
                   : wordsFor(model, feature, feature.defaultValue);
    }
    if (value.isNull())
        return Tr::tr("nothing");
    if (value.isObject())
        return located(Object(model, value.toObject()));
    if (value.isProxy())
        return quoted(value.proxyUri());
    return value.toText().empty() && !value.is(Value::Kind::Text) ? toQString(feature.dataType->format(value))
                                                                  : quoted(value.toText(), other.toText());
}

QString describeAside(const Difference &difference, const QString &subject)
{
    const auto words = [](Value text, Value other) {
        return text.is(Value::Kind::Text) ? quoted(text.toText(), other.toText()) : Tr::tr("nothing");
    };
    const QString sentence = difference.aside == Aside::XmiId ? Tr::tr("%1: its xmi:id changed from %2 to %3")
                             : difference.aside == Aside::UnknownType
                                 ? Tr::tr("%1: its unknown class changed from %2 to %3")
                                 : Tr::tr("%1: its unknown content changed from %2 to %3");
    return sentence.arg(subject, words(difference.oldValue, difference.newValue),
                        words(difference.newValue, difference.oldValue));
}

} // namespace

QString describe(const Difference &difference, const Model &before, const Model &after)
{
    using Kind = Difference::Kind;
    const Object old(before, difference.before);
    const Object now(after, difference.after);
    const QString from = QString::number(difference.oldIndex + 1);
    const QString to = QString::number(difference.newIndex + 1);
    switch (difference.kind) {
    case Kind::Added:
        return Tr::tr("%1 was added to %2").arg(withEnds(now), placeOf(now));
    case Kind::Removed:
        return Tr::tr("%1 was removed from %2").arg(withEnds(old), placeOf(old));
    case Kind::Moved:
        return difference.oldIndex >= 0
                   ? Tr::tr("%1 moved from position %2 to %3 in %4").arg(titleOf(now), from, to, placeOf(now))
                   : Tr::tr("%1 moved from %2 to %3").arg(titleOf(now), placeOf(old), placeOf(now));
    case Kind::AsideChanged:
        return describeAside(difference, located(now));
    default:
        break;
    }
    if (difference.kind == Kind::Changed && difference.newValue.is(Value::Kind::Entry))
        return describe({Kind::Changed, difference.before, difference.after, &difference.newValue.entryFeature(),
                         difference.oldValue.entryValue(), difference.newValue.entryValue()},
                        before, after);
    const QString name = toQString(difference.feature->name);
    const NumberList oldList(old, *difference.feature);
    const NumberList newList(now, *difference.feature);
    const auto words = [&](const Model &model, const NumberList &list, Value value, Value other) {
        const Object entry = list.entryFor(value);
        const QString meaning = entry ? located(entry) : list.meaningOf(value);
        return meaning.isEmpty() ? wordsFor(model, *difference.feature, value, other) : meaning;
    };
    const QString oldValue = words(before, oldList, difference.oldValue, difference.newValue);
    const QString newValue = words(after, newList, difference.newValue, difference.oldValue);
    const std::optional<QPoint> place =
        difference.newIndex >= 0 ? newList.placeOf(difference.newIndex) : oldList.placeOf(difference.oldIndex);
    const QString subject =
        place ? Tr::tr("%1 at %2, %3").arg(located(now), QString::number(place->x()), QString::number(place->y()))
              : located(now);
    if (difference.kind == Kind::ValueAdded)
        return Tr::tr("%1: %2 was added to '%3'").arg(subject, newValue, name);
    if (difference.kind == Kind::ValueRemoved)
        return Tr::tr("%1: %2 was removed from '%3'").arg(subject, oldValue, name);
    if (difference.kind == Kind::ValueMoved)
        return Tr::tr("%1: %2 moved from position %3 to %4 in '%5'").arg(subject, newValue, from, to, name);
    if (oldValue == newValue && difference.newValue.isObject())
        return Tr::tr("%1: '%2' now refers to another %3").arg(subject, name, newValue);
    return difference.newIndex >= 0 && !place
               ? Tr::tr("%1: value %2 of '%3' changed from %4 to %5").arg(subject, to, name, oldValue, newValue)
               : Tr::tr("%1: '%2' changed from %3 to %4").arg(subject, name, oldValue, newValue);
}

} // namespace modelgrove
