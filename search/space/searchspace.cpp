#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/search/searchspace.h>

#include <cfloat>

namespace modelgrove {

namespace {

using Form = DataType::Form;

std::optional<double> numberAnnotation(const NamedElement &element, std::string_view source, std::string_view key)
{
    bool valid = false;
    const double number = toQString(element.annotation(source, key).value_or("")).toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool statesRange(const NamedElement &element)
{
    return numberAnnotation(element, {}, "min") || numberAnnotation(element, {}, "max");
}

bool isFixed(const Feature &feature)
{
    return feature.annotation(annotations::Modelgrove, "vary") == "false";
}

bool canVary(const Feature &feature)
{
    if (feature.isReference() || !feature.isSaved() || feature.derived || !feature.changeable || feature.isId ||
        isFixed(feature))
        return false;
    // Other objects are found by their keys, and values drawn singly could repeat in a list that must be unique.
    const DataType &type = *feature.dataType;
    if ((feature.many && feature.unique) || !type.facets.enumeration.empty() || !type.facets.patterns.empty() ||
        type.facets.totalDigits)
        return false;
    return type.isNumeric() || type.form == Form::Boolean || (type.form == Form::Enum && type.literals.size() > 1);
}

bool isGeneValue(Value value)
{
    return value.is(Value::Kind::Boolean) || value.is(Value::Kind::Literal) || value.is(Value::Kind::Integer) ||
           (value.is(Value::Kind::Real) && std::isfinite(value.toReal()));
}

/// Calls `visit(feature, values)` for each attribute of the object whose values are genes.
template <typename Visit>
void forEachVariable(const Model &model, ObjectId id, Visit visit)
{
    const Feature *container = model.containingFeature(id);
    for (const Feature *feature : model.classOf(id).features) {
        if (!canVary(*feature) || (feature->unsettable && !model.isSet(id, *feature)))
            continue;
        if (container && std::ranges::find(container->keys, feature) != container->keys.end())
            continue;
        if (const std::vector<Value> values = model.values(id, *feature);
            !values.empty() && std::ranges::all_of(values, isGeneValue))
            visit(*feature, values);
    }
}

/// The element whose annotations give a number its range: the attribute, its type, or the reference that contains its
/// object, which lets one class such as a curve serve quantities of different sizes.
const NamedElement *rangeSource(const Model &model, ObjectId id, const Feature &feature)
{
    if (!feature.dataType->isNumeric())
        return nullptr;
    if (statesRange(feature))
        return &feature;
    if (statesRange(*feature.dataType))
        return feature.dataType;
    const Feature *container = model.containingFeature(id);
    return container && statesRange(*container) ? container : nullptr;
}

std::string rangeKey(const Model &model, ObjectId id, const Feature &feature)
{
    const Feature *container = model.containingFeature(id);
    const bool inherited = container && rangeSource(model, id, feature) == container;
    return (inherited ? container->qualifiedName() + '/' : "") + feature.qualifiedName();
}

/// What the type allows. Real numbers end where floats do, so that spans stay finite.
Range validRange(const DataType &type)
{
    if (!type.isNumeric())
        return {0, type.form == Form::Enum ? double(type.literals.size() - 1) : 1};
    const bool whole = type.form == Form::Integer;
    const double largest =
        whole ? std::min(std::ldexp(1, type.integerBits - 1) - 1, double(Value::LargestInlineInteger - 1)) : FLT_MAX;
    const auto inside = [&](double bound, bool excluded, double direction) {
        if (whole)
            return (direction > 0 ? std::ceil(bound) : std::floor(bound)) +
                   (excluded && bound == std::floor(bound) ? direction : 0);
        if (!excluded)
            return bound;
        return type.form == Form::Float ? double(std::nextafter(float(bound), float(direction) * FLT_MAX))
                                        : std::nextafter(bound, direction * DBL_MAX);
    };
    const Facets &facets = type.facets;
    const double low = facets.minimum ? inside(*facets.minimum, facets.minimumExcluded, 1) : -largest - (whole ? 1 : 0);
    const double high = facets.maximum ? inside(*facets.maximum, facets.maximumExcluded, -1) : largest;
    return {std::max(low, -largest - 1), std::max(std::max(low, -largest - 1), std::min(high, largest))};
}

/// Reaches past the values seen on both sides, and keeps their sign.
Range inferredRange(const Range &seen, bool whole)
{
    const double size = std::max(std::abs(seen.minimum), std::abs(seen.maximum));
    const double margin = std::max(seen.span() > 0 ? seen.span() / 2 : size, whole ? 2.0 : size > 0 ? 0.0 : 1.0);
    return {seen.minimum >= 0 ? std::max(0.0, seen.minimum - margin) : seen.minimum - margin,
            seen.maximum < 0 ? std::min(0.0, seen.maximum + margin) : seen.maximum + margin};
}

SearchRange resolveRange(const DataType &type, const NamedElement *source, const Range &seen)
{
    const Range valid = validRange(type);
    if (!type.isNumeric())
        return {valid, RangeOrigin::Type};

    const bool whole = type.form == Form::Integer;
    const Range guess = inferredRange(seen, whole);
    SearchRange result{guess, RangeOrigin::Inferred};
    if (source) {
        result.origin = RangeOrigin::Annotation;
        result.range = {numberAnnotation(*source, {}, "min").value_or(guess.minimum),
                        numberAnnotation(*source, {}, "max").value_or(guess.maximum)};
    } else if (type.facets.minimum && type.facets.maximum &&
               !type.package->nsUri.starts_with("http://www.eclipse.org/emf/")) {
        result = {valid, RangeOrigin::Facets};
    }
    const auto representable = [&](double bound, bool isLow) {
        return valid.clamp(whole                      ? (isLow ? std::ceil(bound) : std::floor(bound))
                           : type.form == Form::Float ? double(float(valid.clamp(bound)))
                                                      : bound);
    };
    const Range stated{representable(std::min(result.range.minimum, result.range.maximum), true),
                       representable(std::max(result.range.minimum, result.range.maximum), false)};
    // A seed outside the search range widens it, but search never makes a value that is invalid.
    result.range = {std::min(stated.minimum, valid.clamp(seen.minimum)),
                    std::max(stated.maximum, valid.clamp(seen.maximum))};
    result.widened = result.range != stated;
    return result;
}

Range rangeOf(const std::vector<Value> &values)
{
    const auto [low, high] = std::ranges::minmax(values, {}, &Value::toReal);
    return {low.toReal(), high.toReal()};
}

Gene::Kind kindOf(const DataType &type)
{
    switch (type.form) {
    case Form::Boolean:
        return Gene::Kind::Boolean;
    case Form::Enum:
        return Gene::Kind::Choice;
    case Form::Integer:
        return Gene::Kind::Integer;
    case Form::Float:
        return Gene::Kind::Float;
    default:
        return Gene::Kind::Double;
    }
}

void applyLimit(Gene &gene, const GeneLimits &limits)
{
    const auto limit = limits.empty() ? limits.end() : limits.find(gene.key());
    gene.clamped = limit != limits.end();
    gene.allowed = gene.stated.range;
    if (gene.clamped) {
        const Range valid = validRange(*gene.feature->dataType);
        const auto [low, high] = std::minmax(limit->second.minimum, limit->second.maximum);
        gene.allowed = {gene.valueOf(valid.clamp(low)).toReal(), gene.valueOf(valid.clamp(high)).toReal()};
    }
}

} // namespace

SearchSpace::SearchSpace(const Model &seed)
{
    struct Seen
    {
        const DataType *type;
        const NamedElement *source;
        Range range;
    };
    std::map<std::string, Seen> seen;
    for (const ObjectId id : seed.allContents()) {
        forEachVariable(seed, id, [&](const Feature &feature, const std::vector<Value> &values) {
            const Range here = rangeOf(values);
            Range &all = seen.try_emplace(rangeKey(seed, id, feature),
                                          Seen{feature.dataType, rangeSource(seed, id, feature), here})
                             .first->second.range;
            all = {std::min(all.minimum, here.minimum), std::max(all.maximum, here.maximum)};
        });
    }
    for (const auto &[key, entry] : seen)
        m_ranges[key] = resolveRange(*entry.type, entry.source, entry.range);
}

GeneTable SearchSpace::genesOf(const Model &model, const GeneLimits &limits, bool wholeTypes) const
{
    GeneTable table;
    const auto conditionFor = [&](ObjectId id, const Feature &feature, int outer) {
        const Feature *mode =
            model.classOf(id).feature(feature.annotation(annotations::Modelgrove, "when").value_or(""));
        if (!mode || mode->isReference() || mode->many)
            return outer;
        std::vector<Value> values;
        for (const QString &word : toQString(feature.annotation(annotations::Modelgrove, "is").value_or("true"))
                                       .split(' ', Qt::SkipEmptyParts))
            values.push_back(mode->dataType->parse(word.toStdString(), model.pool()));
        table.m_conditions.push_back({id, mode, std::move(values), outer});
        return int(table.m_conditions.size()) - 1;
    };

    constexpr int Fixed = -2;
    std::vector<int> conditionOf(model.objectLimit(), -1);
    table.m_firstSlots.resize(model.objectLimit());
    for (const ObjectId id : model.allContents()) {
        const auto firstSlot = std::uint32_t(table.m_slotGenes.size());
        table.m_firstSlots[indexOf(id)] = firstSlot;
        table.m_slotGenes.resize(firstSlot + model.classOf(id).features.size(), -1);
        int &condition = conditionOf[indexOf(id)];
        if (const Feature *container = model.containingFeature(id)) {
            const int outer = conditionOf[indexOf(model.container(id))];
            condition =
                outer == Fixed || isFixed(*container) ? Fixed : conditionFor(model.container(id), *container, outer);
        }
        if (condition == Fixed)
            continue;

        forEachVariable(model, id, [&](const Feature &feature, const std::vector<Value> &values) {
            const NamedElement *source = rangeSource(model, id, feature);
            const auto known = m_ranges.find(rangeKey(model, id, feature));
            Gene gene{.object = id,
                      .feature = &feature,
                      .kind = kindOf(*feature.dataType),
                      .condition = conditionFor(id, feature, condition),
                      .identity = model.identity(id)};
            gene.stated =
                known != m_ranges.end() ? known->second : resolveRange(*feature.dataType, source, rangeOf(values));
            if (gene.isCategorical() || (wholeTypes && gene.stated.origin == RangeOrigin::Inferred))
                gene.stated = {validRange(*feature.dataType), RangeOrigin::Type};
            gene.fine = source ? numberAnnotation(*source, annotations::Modelgrove, "fine").value_or(0) : 0;
            table.m_slotGenes[firstSlot + model.classOf(id).slotOf(feature)] = int(table.m_genes.size());
            for (int index = 0; index < int(values.size()); ++index) {
                gene.index = feature.many ? index : -1;
                applyLimit(gene, limits);
                if (!gene.isLocked())
                    table.m_unlocked.push_back(std::uint32_t(table.m_genes.size()));
                table.m_genes.push_back(gene);
            }
        });
    }
    for (const GeneTable::Condition &condition : table.m_conditions) {
        if (const int position =
                table.positionAt(condition.object, model.classOf(condition.object).slotOf(*condition.feature));
            position >= 0)
            table.m_genes[position].isSwitch = true;
    }
    return table;
}

} // namespace modelgrove
