#include "fingerprints.h"
#include "sequences.h"
#include "siblings.h"

#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/metamodel/numberlist.h>

namespace modelgrove {

namespace {

using namespace matching;

/// How far apart, among the unmatched siblings, two objects may be and still be compared.
constexpr int Reach = 32;

using KeyOf = Key (Side::*)(ObjectId) const;

/// Goes from the surest evidence to the weakest, and after each kind looks below all the pairs found so far.
class Matcher
{
public:
    Matcher(const Model &before, const Model &after)
        : m_matching(before, after),
          m_before{before, [this](ObjectId id) { return m_matching.afterOf(id); },
                   [](ObjectId id) { return mixed(1, indexOf(id)); }},
          m_after{after, [this](ObjectId id) { return m_matching.beforeOf(id); },
                  [this](ObjectId id) { return mixed(1, indexOf(m_matching.beforeOf(id))); }}
    {
    }

    Matching run()
    {
        pairUnique(m_before.all, m_after.all, &Side::xmiId);
        m_xmiIdsLast = m_pairs.size() > 1;
        pairUnique(m_before.all, m_after.all, &Side::intrinsicId);
        descend([&](const Siblings &group) { pairByName(group); });
        pairUnique(m_before.all, m_after.all, &Side::name);
        descend([&](const Siblings &group) { pairByName(group); });

        m_before.summariseContents();
        m_after.summariseContents();
        const auto byContent = [&](const Siblings &group) {
            pairByName(group);
            pairInOrder(group, &Side::content);
        };
        descend(byContent);
        pairUnique(m_before.all, m_after.all, &Side::content);
        descend([&](const Siblings &group) {
            byContent(group);
            pairSimilar(group);
            pairInOrder(group, &Side::name);
            pairInPlace(group);
        });
        return std::move(m_matching);
    }

private:
    void pair(ObjectId before, ObjectId after)
    {
        if (m_before.isFree(before) && m_after.isFree(after) &&
            &m_before.model.classOf(before) == &m_after.model.classOf(after)) {
            m_matching.pair(before, after);
            m_pairs.push_back(before);
        }
    }

    void descend(const std::function<void(const Siblings &)> &match)
    {
        const auto hasFree = [](const Side &side, const std::vector<ObjectId> &ids) {
            return std::ranges::any_of(ids, [&](ObjectId id) { return side.isFree(id); });
        };
        for (std::size_t next = 0; next < m_pairs.size(); ++next) {
            const ObjectId parent = m_pairs[next];
            for (const Siblings &group : siblingsBelow(m_before.model, parent, m_after.model,
                                                       next == 0 ? parent : m_matching.afterOf(parent))) {
                if (hasFree(m_before, group.before) && hasFree(m_after, group.after))
                    match(group);
            }
        }
    }

    /// Pairs the free objects whose key no other free one on their side has.
    void pairUnique(const std::vector<ObjectId> &before, const std::vector<ObjectId> &after, KeyOf keyOf)
    {
        const auto index = [&](const Side &side, const std::vector<ObjectId> &ids) {
            std::unordered_map<Key, ObjectId> holders;
            for (const ObjectId id : ids) {
                if (const Key key = side.isFree(id) ? (side.*keyOf)(id) : NoKey;
                    key != NoKey && !holders.emplace(key, id).second)
                    holders[key] = ObjectId::None;
            }
            return holders;
        };
        const auto olds = index(m_before, before);
        std::vector<std::pair<ObjectId, ObjectId>> found;
        for (const auto &[key, id] : olds.empty() ? olds : index(m_after, after)) {
            if (const auto old = olds.find(key);
                id != ObjectId::None && old != olds.end() && old->second != ObjectId::None)
                found.emplace_back(old->second, id);
        }
        // The keys come from addresses, so their order must not reach the result.
        std::ranges::sort(found);
        for (const auto &[old, id] : found)
            pair(old, id);
    }

    void pairByName(const Siblings &group)
    {
        pairUnique(group.before, group.after, &Side::name);
        // The place of a nameless object is its name, if that place holds only one.
        const bool alone =
            (!group.feature || !group.feature->many) && group.before.size() == 1 && group.after.size() == 1;
        if (alone &&
            (!group.feature || (m_before.name(group.before[0]) == NoKey && m_after.name(group.after[0]) == NoKey)))
            pair(group.before[0], group.after[0]);
    }

    /// Matched siblings take part with their pair's key, which keeps the others near their old neighbours.
    ListAlignment aligned(const Siblings &group, KeyOf keyOf) const
    {
        const auto keysOf = [&](const Side &side, const std::vector<ObjectId> &ids) {
            std::vector<Key> keys;
            for (const ObjectId id : ids) {
                const Key key = !side.isFree(id) ? side.pairKeyOf(id) : keyOf ? (side.*keyOf)(id) : NoKey;
                keys.push_back(key != NoKey ? key : mixed(std::hash<const void *>()(&side), indexOf(id)));
            }
            return keys;
        };
        return align(keysOf(m_before, group.before), keysOf(m_after, group.after));
    }

    void pairInOrder(const Siblings &group, KeyOf keyOf)
    {
        const ListAlignment alignment = aligned(group, keyOf);
        const auto keeps = [&](std::size_t i) {
            return (m_before.*keyOf)(group.before[i]) == (m_after.*keyOf)(group.after[i]);
        };
        // Where values were edited in place, equal neighbours must not look like moves.
        std::size_t inPlace = 0;
        for (std::size_t i = 0; group.before.size() == group.after.size() && i < group.before.size(); ++i)
            inPlace += keeps(i) && (m_before.*keyOf)(group.before[i]) != NoKey ? 1 : 0;
        const bool staysInPlace =
            inPlace > 0 && inPlace >= group.after.size() -
                                          std::size_t(std::ranges::count(alignment.oldIndexOf, ListAlignment::Nowhere));
        for (std::size_t j = 0; j < group.after.size(); ++j) {
            const int i = !staysInPlace                                           ? alignment.oldIndexOf[j]
                          : keeps(j) && (m_after.*keyOf)(group.after[j]) != NoKey ? int(j)
                                                                                  : ListAlignment::Nowhere;
            if (i != ListAlignment::Nowhere)
                pair(group.before[i], group.after[j]);
        }
    }

    bool areKnownToDiffer(ObjectId before, ObjectId after) const
    {
        // Some tools make new xmi:ids at each save, so they tell objects apart only if the two files share some.
        if (m_xmiIdsLast && m_before.xmiId(before) != NoKey && m_after.xmiId(after) != NoKey)
            return true;
        // Were an entry of a legend taken as renamed, the cells that have changed with it would go unlisted.
        return NumberList::isInLegend(Object(m_before.model, before)) && m_before.name(before) != m_after.name(after);
    }

    /// The share of the features set in either that agree, where a list counts by the share of its values.
    double similarity(ObjectId before, ObjectId after) const
    {
        const Class &type = m_before.model.classOf(before);
        if (&type != &m_after.model.classOf(after) || areKnownToDiffer(before, after))
            return 0;
        double shared = 0;
        int compared = 0;
        for (const Feature *feature : type.features) {
            if (!feature->isSaved() ||
                !(m_before.model.isSet(before, *feature) || m_after.model.isSet(after, *feature)))
                continue;
            const auto keysOf = [&](const Side &side, ObjectId id) {
                std::vector<Key> keys;
                for (const Value value : side.model.values(id, *feature)) {
                    const Key name = feature->containment && value.isObject() ? side.name(value.toObject()) : NoKey;
                    keys.push_back(name != NoKey ? name : side.valueKey(*feature, value));
                }
                std::ranges::sort(keys);
                return keys;
            };
            const std::vector<Key> olds = keysOf(m_before, before);
            const std::vector<Key> news = keysOf(m_after, after);
            std::vector<Key> common;
            std::ranges::set_intersection(olds, news, std::back_inserter(common));
            shared +=
                olds.empty() && news.empty() ? 1 : double(common.size()) / double(std::max(olds.size(), news.size()));
            ++compared;
        }
        return compared == 0 ? 1 : shared / compared;
    }

    void pairSimilar(const Siblings &group)
    {
        const auto freeOnes = [](const Side &side, std::vector<ObjectId> ids) {
            std::erase_if(ids, [&](ObjectId id) { return !side.isFree(id); });
            return ids;
        };
        const std::vector<ObjectId> olds = freeOnes(m_before, group.before);
        const std::vector<ObjectId> news = freeOnes(m_after, group.after);
        std::vector<std::tuple<double, int, int, int>> candidates;
        for (int i = 0; i < std::ssize(olds); ++i) {
            const int middle = int(std::int64_t(i) * std::ssize(news) / std::ssize(olds));
            for (int j = std::max(0, middle - Reach); j < std::min(int(news.size()), middle + Reach + 1); ++j) {
                if (const double score = similarity(olds[i], news[j]); score >= 0.5)
                    candidates.emplace_back(-score, std::abs(i - j), i, j);
            }
        }
        std::ranges::sort(candidates);
        for (const auto &[score, distance, i, j] : candidates)
            pair(olds[i], news[j]);
    }

    /// Whether two unlike objects that stand in the same place are one object, edited.
    bool mayBeEdited(ObjectId before, ObjectId after) const
    {
        if (areKnownToDiffer(before, after))
            return false;
        const auto setFeatures = [](const Side &side, ObjectId id) {
            return std::ranges::count_if(side.model.classOf(id).features, [&](const Feature *feature) {
                return side.featureKey(id, *feature) != NoKey;
            });
        };
        return m_before.name(before) == NoKey || m_after.name(after) == NoKey || similarity(before, after) > 0 ||
               (setFeatures(m_before, before) == 1 && setFeatures(m_after, after) == 1);
    }

    /// Pairs what is left between the same two matched neighbours.
    void pairInPlace(const Siblings &group)
    {
        const ListAlignment alignment = aligned(group, nullptr);
        const auto isAnchor = [&](int j) {
            return j != ListAlignment::Nowhere && alignment.oldIndexOf[j] != ListAlignment::Nowhere &&
                   !alignment.moved[j];
        };
        int first = 0;
        for (int j = 0; j < std::ssize(group.after); ++j) {
            if (isAnchor(j))
                first = alignment.oldIndexOf[j] + 1;
            for (int i = first;
                 m_after.isFree(group.after[j]) && i < std::min(int(group.before.size()), first + Reach) &&
                 !isAnchor(alignment.newIndexOf[i]);
                 ++i) {
                if (m_before.isFree(group.before[i]) && mayBeEdited(group.before[i], group.after[j]))
                    pair(group.before[i], group.after[j]);
                if (!m_after.isFree(group.after[j]))
                    first = i + 1;
            }
        }
    }

    Matching m_matching;
    Side m_before;
    Side m_after;
    bool m_xmiIdsLast = false;
    std::vector<ObjectId> m_pairs{ObjectId::None}; ///< By their old objects. The first stands for the two files.
};

} // namespace

Matching Matching::byContent(const Model &before, const Model &after)
{
    return Matcher(before, after).run();
}

} // namespace modelgrove
