#pragma once

#include "space/language.h"

namespace modelgrove {

/// What holds throughout the language's seed, and has been shown often enough to be meant.
std::vector<Rule> inferHabits(const Language &language);
/// What nearly all authors do, for a language without a seed.
std::vector<Rule> habitsOfAnyModel(const Language &language);
/// Without generated code, EMF's validator wrongly reports a child that inherits its container feature from a second
/// super class, once the list is long. These rules keep search from adding such reports.
std::vector<Rule> misjudgementsOf(const Class &type);
/// For the objects of exactly this class.
Rule countRule(const Class &type, const Feature &feature, int fewest, int most);

/// The first of each pair that the object makes; None if it has none.
inline ObjectId firstEndOf(const Model &model, ObjectId id, const Rule &rule)
{
    if (rule.from && rule.from->containment)
        return model.containingFeature(id) == rule.from ? model.container(id) : ObjectId::None;
    return rule.from ? model.get(id, *rule.from).toObject() : id;
}

/// Calls `visit(first, second)` for each pair that the object makes within its model.
template <typename Visit>
void forEachPair(const Model &model, ObjectId id, const Rule &rule, Visit visit)
{
    const ObjectId first = firstEndOf(model, id, rule);
    if (first == ObjectId::None)
        return;
    forEachValue(model, id, *rule.to, [&](Value second) {
        if (second.isObject())
            visit(first, second.toObject());
    });
}

/// For the kinds that one object and its targets decide; true for the others.
bool holdsAt(const Model &model, ObjectId id, const Rule &rule);

/// Checks rules on a model that does not change meanwhile, and keeps what several of them ask for.
class RuleChecker
{
public:
    using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

    explicit RuleChecker(const Model &model) : m_model(model), m_objects(model.allContents()) {}

    /// The objects at which the rule is broken, in document order; for a graph that falls apart, one of each part but
    /// the largest.
    std::vector<ObjectId> breachesOf(const Rule &rule);

private:
    /// The objects that the rule applies to.
    std::span<const ObjectId> subjectsOf(const Rule &rule);
    const Edges &allLinks();

    const Model &m_model;
    std::vector<ObjectId> m_objects;
    std::map<std::pair<const Class *, bool>, std::vector<ObjectId>> m_subjects;
    std::optional<Edges> m_links;
};

} // namespace modelgrove
