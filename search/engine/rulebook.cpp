#include "rulebook.h"

#include "habits/habits.h"

#include <modelgrove/metamodel/paths.h>

#include <QHash>

namespace modelgrove {

namespace {

double weightFor(double gap)
{
    return 2 - 1 / (1 + std::log1p(std::min(gap, 1e300)));
}

/// How far a comparison is from holding; 0 if it holds, or has no value.
double gapIn(const ocl::Inequality &inequality, ocl::Evaluator &evaluator, const Object &self)
{
    using ocl::Relation;
    const Result<ocl::Datum> left = evaluator.evaluate(inequality.left, self);
    const Result<ocl::Datum> right = evaluator.evaluate(inequality.right, self);
    if (!left || !right || !left->isNumber() || !right->isNumber())
        return 0;
    const double excess = left->toReal() - right->toReal();
    const double gap = inequality.relation == Relation::Equal  ? std::abs(excess)
                       : inequality.relation < Relation::Equal ? excess
                                                               : -excess;
    return gap > 0 ? gap : 0;
}

/// Only an object that the log has made or changed can have lost its count.
bool keepsCount(const Model &model, const ChangeLog &log, const Rule &rule)
{
    return rule.to->storage != Feature::Storage::Grouped && rule.to->storage != Feature::Storage::Container &&
           std::ranges::all_of(log.changes(), [&](const Change &change) {
               const ObjectId id = change.object;
               return id == ObjectId::None || !model.exists(id) || !model.classOf(id).isA(*rule.type) ||
                      holdsAt(model, id, rule);
           });
}

} // namespace

Rulebook::Rulebook(const Language &language, LinkResolver &resolver) : m_language(language), m_resolver(resolver)
{
    for (const Rule &rule : language.rules()) {
        if (rule.isOn)
            m_rules.push_back(&rule);
    }
}

void Rulebook::excuse(const Model &seed)
{
    for (const Violation &violation : Validator(seed, m_resolver).violations())
        ++m_excused[keyOf(seed, violation)];
    RuleChecker checker(seed);
    for (const Rule *rule : m_rules) {
        for (const ObjectId id :
             rule->kind == Rule::Kind::Misjudged ? checker.breachesOf(*rule) : std::vector<ObjectId>())
            ++m_excused[keyOf(seed, {id, rule->text})];
    }
}

void Rulebook::dropHabitsBrokenBy(const Model &model)
{
    RuleChecker checker(model);
    std::erase_if(m_rules, [&](const Rule *rule) { return rule->isHabit() && !checker.breachesOf(*rule).empty(); });
}

std::unique_ptr<Validator> Rulebook::validatorFor(const Model &model) const
{
    return std::make_unique<Validator>(model, m_resolver, ValidationOptions{.more = m_language.constraints()});
}

std::size_t Rulebook::keyOf(const Model &model, const Violation &violation)
{
    const ObjectId id = violation.object;
    // Which of two objects with one ID is blamed depends on their order.
    if (const auto literal = violation.feature && violation.feature->isId ? intrinsicIdOf(model, id) : std::nullopt)
        return std::hash<std::string>()(*literal);
    const Identity identity = id == ObjectId::None ? 0 : model.identity(id);
    return violation.constraint ? qHashMulti(0, identity, violation.constraint, violation.feature)
                                : qHashMulti(0, identity, violation.text);
}

void Rulebook::study(const Model &model, Fault &fault, bool withReads) const
{
    if (!fault.constraint || fault.feature || (fault.constraint->inequalities.empty() && !withReads))
        return;
    ocl::Evaluator evaluator(model, m_resolver);
    const Object self(model, fault.object);
    double gap = 0;
    for (const ocl::Inequality &inequality : fault.constraint->inequalities)
        gap += gapIn(inequality, evaluator, self);
    fault.weight = weightFor(gap);
    if (withReads) {
        evaluator.recordReadsIn(&fault.reads);
        std::ignore = evaluator.evaluate(*fault.constraint->test, self);
        // Some reads come in the order of the store.
        std::ranges::sort(fault.reads, {}, [&](const ocl::Read &read) {
            return std::pair(model.exists(read.object) ? model.identity(read.object) : 0,
                             read.subject ? std::string_view(read.subject->name) : "");
        });
        fault.reads.erase(std::ranges::unique(fault.reads).begin(), fault.reads.end());
    }
}

std::vector<Fault> Rulebook::faultsOf(const Model &model, const Validator &validator, bool withReads,
                                      const ChangeLog *sinceValid) const
{
    std::vector<Violation> violations = validator.violations();
    // The text is translated, so it may only order those that are mended alike.
    std::ranges::sort(violations, {}, [&](const Violation &violation) {
        return std::tuple(
            model.identity(violation.object), violation.constraint ? std::string_view(violation.constraint->name) : "",
            violation.feature ? std::string_view(violation.feature->name) : "", QStringView(violation.text));
    });
    std::vector<Fault> faults;
    std::unordered_map<std::size_t, int> met;
    for (Violation &violation : violations) {
        const std::size_t key = keyOf(model, violation);
        if (const auto excused = m_excused.find(key); excused != m_excused.end() && ++met[key] <= excused->second)
            continue;
        study(model, faults.emplace_back(Fault{std::move(violation)}), withReads);
    }
    std::optional<RuleChecker> checker;
    for (const Rule *rule : m_rules) {
        if (sinceValid && rule->kind == Rule::Kind::Count && keepsCount(model, *sinceValid, *rule))
            continue;
        if (!checker)
            checker.emplace(model);
        for (const ObjectId id : checker->breachesOf(*rule)) {
            if (rule->isHabit() || !m_excused.contains(keyOf(model, {id, rule->text})))
                faults.push_back({{id, rule->text}, rule});
        }
    }
    const SearchRange &size = m_language.size();
    const auto count = double(model.objectCount());
    if (const double gap = std::abs(size.range.clamp(count) - count); gap > 0 && size.origin == RangeOrigin::Profile) {
        const QString text =
            Tr::tr("the profile asks for %1 to %2 objects").arg(size.range.minimum).arg(size.range.maximum);
        faults.push_back({{ObjectId::None, text}, nullptr, weightFor(gap)});
    }
    return faults;
}

double Rulebook::shortfallOf(std::span<const Fault> faults)
{
    double sum = 0;
    for (const Fault &fault : faults)
        sum += fault.weight;
    return sum;
}

} // namespace modelgrove
