#include "sequences.h"
#include "siblings.h"

#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/metamodel/numberlist.h>
#include <modelgrove/metamodel/xmlschema.h>

#include <functional>
#include <map>

namespace modelgrove {

namespace {

using Kind = Difference::Kind;
constexpr int Nowhere = ListAlignment::Nowhere;

/// Of a link and its opposite, one side speaks for both: the single one, else the first by name.
bool speaksForItsOpposite(const Feature &feature)
{
    const Feature *opposite = feature.opposite;
    if (!opposite || opposite == &feature || !opposite->isSaved())
        return true;
    return feature.many != opposite->many ? !feature.many : feature.qualifiedName() < opposite->qualifiedName();
}

bool holdsChild(Value value)
{
    return value.is(Value::Kind::Entry) && value.entryFeature().containment && value.entryValue().isObject();
}

bool isText(Value value)
{
    return value.is(Value::Kind::Entry) && &value.entryFeature() == &textFeature();
}

/// Whether the text in two lists is only the white space that lays out their elements.
bool textOnlyIndents(std::span<const Value> before, std::span<const Value> after)
{
    const auto isWords = [](Value value) {
        return isText(value) && value.entryValue().toText().find_first_not_of(" \t\r\n") != std::string_view::npos;
    };
    return std::ranges::none_of(before, isWords) && std::ranges::none_of(after, isWords) &&
           !(std::ranges::all_of(before, isText) && std::ranges::all_of(after, isText));
}

struct Grid
{
    std::span<const std::uint64_t> keys;
    const NumberList &list;

    /// Of the cell that is in the same place as that one of the other grid.
    int indexLike(const Grid &other, int index) const
    {
        return list.indexAt(other.list.placeOf(index), std::ssize(keys));
    }
};

/// Cells never move, so each is compared with that in its place.
void compareGrids(const Grid &before, const Grid &after, const std::function<void(Kind, int, int)> &add)
{
    for (int i = 0; i < std::ssize(before.keys); ++i) {
        if (after.indexLike(before, i) == Nowhere)
            add(Kind::ValueRemoved, i, Nowhere);
    }
    for (int j = 0; j < std::ssize(after.keys); ++j) {
        if (const int i = before.indexLike(after, j); i == Nowhere || before.keys[i] != after.keys[j])
            add(i == Nowhere ? Kind::ValueAdded : Kind::Changed, i, j);
    }
}

class Differ
{
public:
    Differ(const Model &before, const Model &after, const Matching &matching, LinkResolver &resolver)
        : m_before(before), m_after(after), m_matching(matching), m_resolver(resolver)
    {
    }

    std::vector<Difference> run()
    {
        compareChildren(ObjectId::None, ObjectId::None);
        for (const ObjectId id : m_after.allContents()) {
            const ObjectId old = m_matching.beforeOf(id);
            if (old == ObjectId::None) {
                m_after.forEachChild(id, [&](ObjectId child) { noteArrival(child, Nowhere, false); });
                continue;
            }
            for (const Aside aside : AllAsides) {
                if (m_before.aside(old, aside) != m_after.aside(id, aside))
                    m_found.push_back({Kind::AsideChanged, old, id, nullptr, m_before.aside(old, aside),
                                       m_after.aside(id, aside), Nowhere, Nowhere, aside});
            }
            for (const Feature *feature : m_after.classOf(id).features) {
                if (feature->isSaved())
                    compareFeature({Kind::Changed, old, id, feature});
            }
            compareChildren(old, id);
        }
        return std::move(m_found);
    }

private:
    enum class Side { Before, After };

    /// An object that its new container did not hold before. Below an added object, only old ones are news.
    void noteArrival(ObjectId id, int index, bool reportNew)
    {
        const ObjectId old = m_matching.beforeOf(id);
        if (old != ObjectId::None || reportNew)
            m_found.push_back({.kind = old == ObjectId::None ? Kind::Added : Kind::Moved,
                               .before = old,
                               .after = id,
                               .newIndex = index});
    }

    void compareChildren(ObjectId oldParent, ObjectId newParent)
    {
        for (const Siblings &group : siblingsBelow(m_before, oldParent, m_after, newParent)) {
            std::vector<std::uint64_t> olds;
            std::vector<std::uint64_t> news;
            std::ranges::transform(group.before, std::back_inserter(olds),
                                   [&](ObjectId id) { return keyOf(Side::Before, Value::object(id)); });
            std::ranges::transform(group.after, std::back_inserter(news),
                                   [&](ObjectId id) { return keyOf(Side::After, Value::object(id)); });
            if (olds == news)
                continue;
            const ListAlignment alignment = align(olds, news);
            const auto place = [&](int index) { return !group.feature || group.feature->many ? index : Nowhere; };
            for (int i = 0; i < std::ssize(olds); ++i) {
                if (m_matching.afterOf(group.before[i]) == ObjectId::None)
                    m_found.push_back({.kind = Kind::Removed, .before = group.before[i], .oldIndex = place(i)});
            }
            // A feature map has the order of its children among its entries.
            const bool ordered =
                !group.feature || (group.feature->ordered && group.feature->storage == Feature::Storage::List);
            for (int j = 0; j < std::ssize(news); ++j) {
                const int i = alignment.oldIndexOf[j];
                if (i == Nowhere)
                    noteArrival(group.after[j], place(j), true);
                else if (alignment.moved[j] && ordered)
                    m_found.push_back({.kind = Kind::Moved,
                                       .before = group.before[i],
                                       .after = group.after[j],
                                       .oldIndex = i,
                                       .newIndex = j});
            }
        }
    }

    /// Equal for values that are the same in the two models.
    std::uint64_t keyOf(Side side, Value value)
    {
        if (value.isObject()) {
            const ObjectId old = side == Side::Before ? value.toObject() : m_matching.beforeOf(value.toObject());
            return old == ObjectId::None ? value.key() | std::uint64_t(1) << 32 : Value::object(old).key();
        }
        if (value.is(Value::Kind::Entry))
            return m_entries.try_emplace({&value.entryFeature(), keyOf(side, value.entryValue())}, m_entries.size())
                .first->second;
        if (!value.isProxy())
            return m_pool.adopt(value).key();
        // Links are the same if they are written alike, as in a copied folder, or lead to the same object.
        const auto [link, isNew] = m_links.try_emplace(value.proxyUri(), m_pool.text(value.proxyUri()).key());
        if (const Object target =
                isNew ? m_resolver.resolve(side == Side::Before ? m_before : m_after, value) : Object())
            link->second = m_targets.try_emplace(target, link->second).first->second;
        return link->second;
    }

    std::vector<std::uint64_t> keysOf(Side side, std::span<const Value> values, const NumberList &list)
    {
        std::vector<std::uint64_t> keys;
        keys.reserve(values.size());
        for (const Value value : values) {
            const Object entry = list.entryFor(value);
            keys.push_back(keyOf(side, entry ? Value::object(entry.id()) : value));
        }
        return keys;
    }

    /// Children are compared as objects, and the far side of an opposite by the side that speaks.
    static bool isCoveredElsewhere(const Feature &feature, Value value)
    {
        return holdsChild(value) || (value.isObject() && (feature.containment || !speaksForItsOpposite(feature)));
    }

    void compareFeature(Difference difference)
    {
        const Feature &feature = *difference.feature;
        if (feature.many)
            return compareLists(difference);
        const auto valueIn = [&](const Model &model, ObjectId id) {
            const Value value = model.isSet(id, feature) ? model.get(id, feature) : Value();
            return isCoveredElsewhere(feature, value) ? Value() : value;
        };
        difference.oldValue = valueIn(m_before, difference.before);
        difference.newValue = valueIn(m_after, difference.after);
        if (keyOf(Side::Before, difference.oldValue) != keyOf(Side::After, difference.newValue))
            m_found.push_back(difference);
    }

    void compareLists(const Difference &about)
    {
        const Feature &feature = *about.feature;
        const std::span<const Value> before = m_before.list(about.before, feature);
        const std::span<const Value> after = m_after.list(about.after, feature);
        const auto add = [&](Kind kind, int i, int j) {
            m_found.push_back({kind, about.before, about.after, &feature, i == Nowhere ? Value() : before[i],
                               j == Nowhere ? Value() : after[j], i, j});
        };
        if (before.empty() && after.empty()) {
            if (const bool wasSet = m_before.isSet(about.before, feature);
                wasSet != m_after.isSet(about.after, feature))
                m_found.push_back({Kind::Changed, about.before, about.after, &feature, wasSet ? Value::null() : Value(),
                                   wasSet ? Value() : Value::null()});
            return;
        }
        const NumberList oldList(Object(m_before, about.before), feature);
        const NumberList newList(Object(m_after, about.after), feature);
        std::vector<std::uint64_t> olds = keysOf(Side::Before, before, oldList);
        const std::vector<std::uint64_t> news = keysOf(Side::After, after, newList);
        if (oldList.rowLength() > 0 && newList.rowLength() > 0)
            return compareGrids({olds, oldList}, {news, newList}, add);
        if (olds == news)
            return;

        // With keys that match nothing, indentation cannot make an element seem to have moved.
        const bool indented = feature.isFeatureMap() && textOnlyIndents(before, after);
        for (std::size_t i = 0; indented && i < before.size(); ++i)
            olds[i] = isText(before[i]) ? Value::null().key() : olds[i];
        const auto counts = [&](Value value) {
            return !isCoveredElsewhere(feature, value) && !(indented && isText(value));
        };

        const std::size_t earlier = m_found.size();
        const ListAlignment alignment = align(olds, news);
        for (int i = 0; i < std::ssize(before); ++i) {
            if (alignment.newIndexOf[i] == Nowhere && counts(before[i]))
                add(Kind::ValueRemoved, i, Nowhere);
        }
        for (int j = 0; j < std::ssize(after); ++j) {
            if (alignment.oldIndexOf[j] == Nowhere && counts(after[j]))
                add(Kind::ValueAdded, Nowhere, j);
            else if (alignment.moved[j] && feature.ordered && !(feature.containment && after[j].isObject()))
                add(Kind::ValueMoved, alignment.oldIndexOf[j], j);
        }

        // A row of numbers is edited in place, which may take fewer words than shifting it.
        if (feature.isReference() || feature.isFeatureMap() || !feature.ordered || before.size() != after.size())
            return;
        std::vector<int> edited;
        for (int i = 0; i < std::ssize(olds); ++i) {
            if (olds[i] != news[i])
                edited.push_back(i);
        }
        if (edited.size() <= m_found.size() - earlier) {
            m_found.resize(earlier);
            for (const int i : edited)
                add(Kind::Changed, i, i);
        }
    }

    const Model &m_before;
    const Model &m_after;
    const Matching &m_matching;
    LinkResolver &m_resolver;
    std::vector<Difference> m_found;
    ValuePool m_pool;
    std::map<std::pair<const Feature *, std::uint64_t>, std::uint64_t> m_entries;
    std::unordered_map<std::string_view, std::uint64_t> m_links;
    std::unordered_map<Object, std::uint64_t> m_targets;
};

} // namespace

std::vector<Difference> differences(const Model &before, const Model &after, const Matching &matching,
                                    LinkResolver &resolver)
{
    return Differ(before, after, matching, resolver).run();
}

} // namespace modelgrove
