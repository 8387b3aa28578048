#include "rowtext.h"

#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>

namespace modelgrove::workbench {

namespace {

/// Whether the container has another list that could hold the object, so that its class does not tell where it is.
bool hasRival(const Object &object, const Feature &holder)
{
    return std::ranges::any_of(object.container().type().containments, [&](const Feature *other) {
        return other != &holder && other->containment && other->many && !other->target->isEObject &&
               object.type().isA(*other->target);
    });
}

} // namespace

RowText rowTextOf(const Object &object, LinkResolver &resolver)
{
    const Feature *holder = object.model().containingFeature(object.id());
    const Value unknown = object.model().aside(object.id(), Aside::UnknownType);
    const QString type = unknown.is(Value::Kind::Text) ? Tr::tr("%1 (unknown)").arg(toQString(unknown.toText()))
                                                       : toQString(object.type().name);
    const QString label = labelOf(object, resolver);
    if (object.type().package->nsUri == EcoreNsUri && !label.isEmpty()) {
        QStringList supers;
        for (const Object &super : isEcore(object, "EClass") ? superTypesOf(object, resolver) : std::vector<Object>())
            supers << toQString(super.text("name"));
        return {label, supers.isEmpty() ? QString() : "→ " + supers.join(", ")};
    }
    if (holder && !holder->many && nameOf(object).isEmpty())
        return {captionOf(*holder), label.isEmpty() && humanised(holder->name) != type ? type : label};
    const QString role = holder && (!holder->many || hasRival(object, *holder)) ? toQString(holder->name) : QString();
    return label.isEmpty() ? RowText{type, role}
                           : RowText{label, role.isEmpty() ? type : Tr::tr("%1 in %2").arg(type, role)};
}

QString toolTipOf(const Object &object)
{
    const Feature *holder = object.model().containingFeature(object.id());
    const QString type = toQString(object.type().name);
    const QString first = holder ? Tr::tr("%1 in %2").arg(type, toQString(holder->name)) : type;
    return plainTip((first + '\n' + helpOn(object.type())).trimmed());
}

bool matchesAll(const Object &object, const QStringList &words, LinkResolver &resolver)
{
    const RowText row = rowTextOf(object, resolver);
    QString text = row.title + ' ' + row.detail + ' ' + toQString(object.type().name);
    for (const Feature *feature : object.type().features) {
        if (feature->dataType && feature->storage == Feature::Storage::Single)
            text += ' ' + toQString(object.model().get(object.id(), *feature).toText());
    }
    return std::ranges::all_of(words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace modelgrove::workbench
