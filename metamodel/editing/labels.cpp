#include <modelgrove/metamodel/edgeends.h>
#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/metamodel/ocl/evaluator.h>
#include <modelgrove/metamodel/paths.h>

#include <QRegularExpression>

namespace modelgrove {

namespace {

constexpr qsizetype LongestLabel = 160;
constexpr int DeepestGeneric = 6;

std::optional<std::string_view> inheritedAnnotation(const Class &type, std::string_view source, std::string_view key)
{
    std::optional<std::string_view> found = type.annotation(source, key);
    for (const Class *super : std::views::reverse(type.allSuperTypes))
        found = found ? found : super->annotation(source, key);
    return found;
}

/// Exeed's labels are in Epsilon's language, whose simple expressions are OCL but for `return` and the quotes.
std::optional<ocl::Expression> exeedExpression(const Class &type, std::string_view program)
{
    static const QRegularExpression statement(R"(\A\s*return\s+(.*?);?\s*\z)",
                                              QRegularExpression::DotMatchesEverythingOption);
    const QString text = statement.match(toQString(program)).captured(1).replace('"', '\'');
    Result<ocl::Expression> expression = ocl::Expression::compile(text.toStdString(), type);
    return expression ? std::optional(*expression) : std::nullopt;
}

QString statedLabel(const Object &object, LinkResolver &resolver)
{
    if (const auto program = inheritedAnnotation(object.type(), "exeed", "label")) {
        if (const auto expression = exeedExpression(object.type(), *program)) {
            const auto value =
                ocl::Evaluator(object.model(), resolver, {.steps = 10'000}).evaluate(*expression, object);
            if (value && !value->isUndefined())
                return toQString(value->toString());
        }
    }
    QStringList parts;
    for (const char *source : {"gmf.node", "gmf.link"}) {
        for (const QString &name :
             toQString(inheritedAnnotation(object.type(), source, "label").value_or("")).split(',')) {
            const Feature *feature = object.feature(name.trimmed().toStdString());
            if (feature && feature->dataType && !feature->many)
                parts << toQString(feature->dataType->format(object.model().get(object.id(), *feature)));
        }
    }
    return parts.join(' ').trimmed();
}

QString nameAt(const Object &owner, Value link, LinkResolver &resolver)
{
    const Object target = resolver.resolve(owner.model(), link);
    return target ? nameOf(target) : link.isProxy() ? toQString(link.proxyUri()).section('/', -1) : QString();
}

QString genericText(const Object &generic, LinkResolver &resolver, int depth = 0)
{
    if (depth > DeepestGeneric)
        return QChar(0x2026);
    if (const Object bound = generic.object(generic.isSet("eLowerBound") ? "eLowerBound" : "eUpperBound"))
        return (generic.isSet("eLowerBound") ? "? super " : "? extends ") + genericText(bound, resolver, depth + 1);
    const QString name =
        nameAt(generic, generic.get(generic.isSet("eClassifier") ? "eClassifier" : "eTypeParameter"), resolver);
    QStringList arguments;
    for (const Object &argument : generic.objects("eTypeArguments"))
        arguments << genericText(argument, resolver, depth + 1);
    return name.isEmpty() ? "?" : arguments.isEmpty() ? name : name + '<' + arguments.join(", ") + '>';
}

QString typeText(const Object &element, LinkResolver &resolver)
{
    const Object generic = element.object("eGenericType");
    const QString type = generic ? genericText(generic, resolver) : nameAt(element, element.get("eType"), resolver);
    const std::int64_t lower = element.get("lowerBound").toInteger();
    const std::int64_t upper = element.get("upperBound").toInteger();
    const QString most = upper < 0 ? "*" : QString::number(upper);
    const QString bounds = lower == 0 && upper == 1 ? QString()
                           : lower == upper         ? " [" + most + ']'
                                                    : QString(" [%1..%2]").arg(lower).arg(most);
    return type.isEmpty() ? bounds : " : " + type + bounds;
}

QString ecoreLabel(const Object &element, LinkResolver &resolver)
{
    QString name = toQString(element.text("name"));
    QStringList parts;
    if (isEcore(element, "EOperation")) {
        for (const Object &parameter : element.objects("eParameters"))
            parts << ecoreLabel(parameter, resolver);
        name += '(' + parts.join(", ") + ')';
    }
    if (isEcore(element, "ETypedElement"))
        return name + typeText(element, resolver);
    if (isEcore(element, "EGenericType"))
        return genericText(element, resolver);
    if (isEcore(element, "EAnnotation"))
        return toQString(element.text("source")).section('/', -2, -1, QString::SectionSkipEmpty);
    for (const Object &parameter : element.objects("eTypeParameters"))
        parts << toQString(parameter.text("name"));
    return parts.isEmpty() ? name : name + '<' + parts.join(", ") + '>';
}

/// Whether the two ends of an edge are declared with its target first.
bool isReversed(const Class &type, const Feature &first, const Feature &second)
{
    if (const auto source = inheritedAnnotation(type, "gmf.link", "source"))
        return *source == second.name;
    return soundsLikeTarget(&first) || soundsLikeSource(&second);
}

/// For an object without a name: a map entry's two sides, the ends of an edge, or its first values.
QString summaryOf(const Object &object, LinkResolver &resolver)
{
    constexpr qsizetype MostValues = 3;
    QStringList values;
    QStringList ends;
    const Feature *firstEnd = nullptr;
    bool joinsTwoOfAKind = false;
    for (const Feature *feature : object.type().features) {
        if (feature->many || feature->containment || !feature->isSaved() ||
            !object.model().isSet(object.id(), *feature))
            continue;
        const Value value = object.model().get(object.id(), *feature);
        if (feature->isReference() && joinsTwoOfAKind && feature->target != firstEnd->target) {
            values << toQString(feature->name) + ' ' + nameAt(object, value, resolver);
        } else if (feature->isReference()) {
            joinsTwoOfAKind = ends.size() == 1 && feature->target == firstEnd->target;
            const bool comesFirst = ends.size() == 1 && isReversed(object.type(), *firstEnd, *feature);
            ends.insert(comesFirst ? 0 : ends.size(), nameAt(object, value, resolver));
            firstEnd = firstEnd ? firstEnd : feature;
        } else if (feature->dataType->form == DataType::Form::Text) {
            values << toQString(value.toText().substr(0, 4 * LongestLabel));
        } else {
            values << toQString(feature->name + ' ' + feature->dataType->format(value));
        }
    }
    ends.removeAll(QString());
    if (object.feature("key") && object.feature("value"))
        return (values + ends).join(" = ");
    values = values.mid(0, MostValues);
    if (ends.size() == 1)
        values << "→ " + ends.front();
    else if (!ends.isEmpty())
        values.prepend(ends.size() == 2 ? ends.join(" → ") : ends.mid(0, MostValues).join(", "));
    return values.join(", ");
}

} // namespace

QString labelOf(const Object &object, LinkResolver &resolver)
{
    const bool ofEcore = isEcore(object, "EModelElement") || isEcore(object, "EGenericType");
    QString label = ofEcore ? ecoreLabel(object, resolver) : statedLabel(object, resolver);
    if (label.isEmpty())
        label = nameOf(object);
    if (label.isEmpty())
        label = summaryOf(object, resolver);
    label = plainLine(label.left(4 * LongestLabel)).simplified();
    return label.size() > LongestLabel ? label.left(LongestLabel) + QChar(0x2026) : label;
}

QString endsOf(const Object &object, LinkResolver &resolver)
{
    const QString label = nameOf(object).isEmpty() ? labelOf(object, resolver).section(", ", 0, 0) : QString();
    return label.contains(" → ") ? label : QString();
}

QString documentationOf(const NamedElement &element)
{
    const auto text = element.annotation(annotations::GenModel, "documentation");
    return toQString(text ? *text : element.annotation(annotations::GenModel, "propertyDescription").value_or(""))
        .trimmed();
}

} // namespace modelgrove
