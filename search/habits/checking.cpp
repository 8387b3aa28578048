#include "habits.h"

#include <modelgrove/metamodel/editing.h>

// First, or a get() of the graphs hides the one that it needs.
#include <boost/pending/disjoint_sets.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace modelgrove {

namespace {

using Kind = Rule::Kind;
using Edges = RuleChecker::Edges;

Edges allLinksOf(const Model &model, std::span<const ObjectId> objects)
{
    Edges edges;
    for (const ObjectId id : objects) {
        for (const Feature *feature : model.classOf(id).features) {
            if (!feature->isReference() || feature->containment || feature->storage == Feature::Storage::Container)
                continue;
            forEachValue(model, id, *feature, [&](Value target) {
                if (target.isObject())
                    edges.emplace_back(indexOf(id), indexOf(target.toObject()));
            });
        }
    }
    return edges;
}

Edges pairsOf(const Model &model, std::span<const ObjectId> subjects, const Rule &rule)
{
    Edges edges;
    edges.reserve(subjects.size());
    for (const ObjectId id : subjects)
        forEachPair(model, id, rule, [&](ObjectId a, ObjectId b) { edges.emplace_back(indexOf(a), indexOf(b)); });
    return edges;
}

std::vector<bool> endsOf(const Model &model, const Edges &edges)
{
    std::vector<bool> isEnd(model.objectLimit());
    for (const auto &[first, second] : edges)
        isEnd[first] = isEnd[second] = true;
    return isEnd;
}

template <typename Test>
std::vector<ObjectId> breakers(std::span<const ObjectId> subjects, Test breaks)
{
    std::vector<ObjectId> found;
    std::ranges::copy_if(subjects, std::back_inserter(found), breaks);
    return found;
}

template <typename Test>
bool anyPair(const Model &model, ObjectId id, const Rule &rule, Test test)
{
    bool found = false;
    forEachPair(model, id, rule, [&](ObjectId first, ObjectId second) { found = test(first, second) || found; });
    return found;
}

/// For each object, a number that it shares with those that it reaches and is reached from.
std::vector<std::size_t> componentsOf(const Model &model, const Edges &edges)
{
    const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(),
                                                     model.objectLimit());
    std::vector<std::size_t> component(model.objectLimit());
    boost::strong_components(graph,
                             boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph)));
    return component;
}

std::vector<ObjectId> onCycles(const Model &model, std::span<const ObjectId> subjects, const Rule &rule)
{
    const std::vector<std::size_t> component = componentsOf(model, pairsOf(model, subjects, rule));
    return breakers(subjects, [&](ObjectId id) {
        return anyPair(model, id, rule,
                       [&](ObjectId a, ObjectId b) { return component[indexOf(a)] == component[indexOf(b)]; });
    });
}

/// Each that makes a pair which one before it has made.
std::vector<ObjectId> repeaters(const Model &model, std::span<const ObjectId> subjects, const Rule &rule)
{
    Edges edges = pairsOf(model, subjects, rule);
    std::ranges::sort(edges);
    if (std::ranges::adjacent_find(edges) == edges.end())
        return {};
    std::set<std::pair<ObjectId, ObjectId>> met;
    return breakers(subjects, [&](ObjectId id) {
        return anyPair(model, id, rule, [&](ObjectId a, ObjectId b) { return !met.emplace(a, b).second; });
    });
}

std::vector<ObjectId> cutOff(const Model &model, std::span<const ObjectId> objects, const Edges &edges,
                             const Rule &rule)
{
    boost::disjoint_sets_with_storage<> parts(model.objectLimit());
    for (const auto &[first, second] : edges)
        parts.union_set(first, second);
    const std::vector<bool> isEnd = endsOf(model, edges);
    std::vector<std::size_t> sizes(model.objectLimit());
    std::vector<ObjectId> firsts;
    const auto sizeAround = [&](ObjectId id) -> std::size_t & {
        return sizes[parts.find_set(std::size_t(indexOf(id)))];
    };
    for (const ObjectId id : objects) {
        if ((isEnd[indexOf(id)] || (rule.members && model.classOf(id).isA(*rule.members))) && sizeAround(id)++ == 0)
            firsts.push_back(id);
    }
    if (!firsts.empty())
        firsts.erase(std::ranges::max_element(firsts, {}, sizeAround));
    return firsts;
}

std::vector<ObjectId> unreached(const Model &model, std::span<const ObjectId> objects, const Edges &edges,
                                const Rule &rule)
{
    std::vector<bool> isTarget(model.objectLimit());
    for (const auto &[first, second] : edges)
        isTarget[second] = true;
    std::map<ObjectId, int> starts;
    return breakers(objects, [&](ObjectId id) {
        return !isTarget[indexOf(id)] && model.classOf(id).isA(*rule.members) &&
               ++starts[model.container(id)] > rule.most;
    });
}

/// Each that is on after the first in its container; where none is on, the first object.
std::vector<ObjectId> notJustOne(const Model &model, std::span<const ObjectId> subjects, const Rule &rule)
{
    std::set<ObjectId> served;
    std::vector<ObjectId> found = breakers(subjects, [&](ObjectId id) {
        return model.get(id, *rule.to).toBool() && !served.insert(model.container(id)).second;
    });
    std::ranges::copy_if(subjects, std::back_inserter(found),
                         [&](ObjectId id) { return served.insert(model.container(id)).second; });
    return found;
}

} // namespace

bool holdsAt(const Model &model, ObjectId id, const Rule &rule)
{
    switch (rule.kind) {
    case Kind::Count: {
        const int count = countOf(model, id, *rule.to);
        return count >= rule.fewest && count <= rule.most;
    }
    case Kind::Agree:
        return !anyPair(model, id, rule, [&](ObjectId a, ObjectId b) {
            // An invalid file may link to an object of any class.
            return model.classOf(a).has(*rule.fromValue) && model.classOf(b).has(*rule.toValue) &&
                   model.get(a, *rule.fromValue) != model.get(b, *rule.toValue);
        });
    case Kind::Scope:
        return !anyPair(model, id, rule, [&](ObjectId, ObjectId target) {
            return !isWithin(Object(model, target), Object(model, ancestorOf(model, id, rule.steps)));
        });
    case Kind::Placed:
        return !anyPair(model, id, rule,
                        [&](ObjectId, ObjectId target) { return model.containingFeature(target) == rule.shunned; });
    case Kind::Misjudged:
        return model.containingFeature(id) != rule.to->opposite ||
               model.list(model.container(id), *rule.to->opposite).size() <= 4;
    case Kind::NoLoop:
        return !anyPair(model, id, rule, std::equal_to());
    default:
        return true;
    }
}

std::span<const ObjectId> RuleChecker::subjectsOf(const Rule &rule)
{
    const auto [entry, isNew] = m_subjects.try_emplace({rule.type, rule.exactType});
    if (isNew) {
        // Objects of one class mostly come in runs.
        const Class *last = nullptr;
        bool applies = false;
        for (const ObjectId id : m_objects) {
            if (const Class *type = &m_model.classOf(id); std::exchange(last, type) != type)
                applies = rule.exactType ? type == rule.type : type->isA(*rule.type);
            if (applies)
                entry->second.push_back(id);
        }
    }
    return entry->second;
}

const Edges &RuleChecker::allLinks()
{
    if (!m_links)
        m_links = allLinksOf(m_model, m_objects);
    return *m_links;
}

std::vector<ObjectId> RuleChecker::breachesOf(const Rule &rule)
{
    if (rule.kind == Kind::Connected && !rule.type)
        return cutOff(m_model, m_objects, allLinks(), rule);
    const std::span<const ObjectId> subjects = subjectsOf(rule);
    switch (rule.kind) {
    case Kind::Linked: {
        const std::vector<bool> isEnd = endsOf(m_model, allLinks());
        return breakers(subjects, [&](ObjectId id) { return !isEnd[indexOf(id)]; });
    }
    case Kind::Single:
        return repeaters(m_model, subjects, rule);
    case Kind::Reached:
        return unreached(m_model, m_objects, pairsOf(m_model, subjects, rule), rule);
    case Kind::One:
        return notJustOne(m_model, subjects, rule);
    case Kind::Present:
        return subjects.empty() ? std::vector{m_model.root()} : std::vector<ObjectId>();
    case Kind::Acyclic:
        return onCycles(m_model, subjects, rule);
    case Kind::Connected:
        return cutOff(m_model, m_objects, pairsOf(m_model, subjects, rule), rule);
    default:
        return breakers(subjects, [&](ObjectId id) { return !holdsAt(m_model, id, rule); });
    }
}

} // namespace modelgrove
