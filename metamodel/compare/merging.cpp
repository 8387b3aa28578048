#include "reshaping.h"

#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/metamodel/copying.h>
#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/numberlist.h>
#include <modelgrove/metamodel/paths.h>

#include <array>
#include <stdexcept>

namespace modelgrove {

namespace {

[[noreturn]] void refuse(const QString &why)
{
    throw std::invalid_argument(why.toStdString());
}

/// Keeps numbers standing for the same objects while their legends change.
class Renumbering
{
public:
    /// `leaving` is about to go from its legend, if it is in one.
    void watch(const Object &owner, ObjectId leaving)
    {
        for (const Feature *feature : owner ? owner.type().features : std::vector<const Feature *>()) {
            const NumberList list(owner, *feature);
            if (list.legend().empty())
                continue;
            std::vector<ObjectId> entries;
            for (const Value number : owner.model().list(owner.id(), *feature))
                entries.push_back(list.entryFor(number).id());
            if (leaving != ObjectId::None && std::ranges::count(entries, leaving) > 0)
                refuse(Tr::tr("'%1' still uses %2, so those changes must be taken over first")
                           .arg(toQString(feature->name), describe(Object(owner.model(), leaving))));
            m_watched.push_back({owner, feature, std::move(entries)});
        }
    }

    void finish(Editor &editor) const
    {
        for (const auto &[owner, feature, entries] : m_watched) {
            const NumberList list(owner, *feature);
            std::unordered_map<ObjectId, Value> numberOf;
            for (const Value entry : list.legend())
                numberOf[entry.toObject()] = list.numberOf(entry.toObject());
            std::vector<Value> numbers = owner.model().values(owner.id(), *feature);
            for (std::size_t index = 0; index < numbers.size(); ++index)
                numbers[index] = entries[index] == ObjectId::None ? numbers[index] : numberOf[entries[index]];
            if (!std::ranges::equal(numbers, owner.model().list(owner.id(), *feature)))
                editor.replace(owner.id(), *feature, 0, numbers);
        }
    }

private:
    struct Watched
    {
        Object owner;
        const Feature *feature;
        std::vector<ObjectId> entries; ///< For each number.
    };
    std::vector<Watched> m_watched;
};

class Merger
{
public:
    Merger(Editor &editor, const Model &after, const Matching &matching, LinkResolver &resolver)
        : m_editor(editor),
          m_model(editor.model()),
          m_after(after),
          m_matching(matching),
          m_copier(editor, after, resolver)
    {
        m_copier.outside = [&matching](ObjectId id) { return Value::object(matching.beforeOf(id)); };
        m_copier.isLeftOut = [&matching](ObjectId id) { return matching.beforeOf(id) != ObjectId::None; };
    }

    void take(const Difference &difference)
    {
        using Kind = Difference::Kind;
        if (changesTheShapeOfAGrid(difference, m_after))
            return reshapeGrids(m_editor, difference, m_after,
                                [&](const Feature &list, Value value) { return ourListed(difference, list, value); });
        switch (difference.kind) {
        case Kind::Added:
        case Kind::Removed:
        case Kind::Moved:
            return takeObject(difference.before, difference.after);
        case Kind::AsideChanged:
            return m_editor.setAside(difference.before, difference.aside, difference.newValue);
        case Kind::ValueRemoved:
            return m_editor.remove(difference.before, *difference.feature, difference.oldIndex);
        case Kind::ValueAdded:
        case Kind::ValueMoved:
            return placeValue(difference);
        case Kind::Changed:
            return change(difference);
        }
    }

private:
    /// Adds, removes or moves it, by which of the two models have it.
    void takeObject(ObjectId ours, ObjectId theirs)
    {
        const Object oldHome = Object(m_model, ours).container();
        const Object theirHome = Object(m_after, theirs).container();
        const Object newHome(m_model, theirHome ? m_matching.beforeOf(theirHome.id()) : ObjectId::None);
        const bool staysInItsList =
            oldHome && oldHome == newHome && m_model.containingFeature(ours) == m_after.containingFeature(theirs);
        Renumbering renumbering;
        renumbering.watch(oldHome, staysInItsList ? ObjectId::None : ours);
        if (newHome != oldHome)
            renumbering.watch(newHome, ObjectId::None);

        if (ours == ObjectId::None) {
            ours = m_copier.copy(theirs);
            m_copier.link();
            wrapOccupant(theirs);
        }
        theirs == ObjectId::None ? m_editor.destroy(ours) : place(ours, theirs);
        renumbering.finish(m_editor);
    }

    /// A number for something that our legend lacks brings that along.
    Value ourListed(const Difference &about, const Feature &feature, Value value)
    {
        const Object entry = NumberList(Object(m_after, about.after), feature).entryFor(value);
        if (!entry)
            return ourValue(feature, value);
        const ObjectId copy = m_copier.copyOf(entry.id());
        const ObjectId ours = copy != ObjectId::None ? copy : m_matching.beforeOf(entry.id());
        if (NumberList(Object(m_model, about.before), feature).numberOf(ours).is(Value::Kind::Unset))
            takeObject(ours, entry.id());
        return NumberList(Object(m_model, about.before), feature).numberOf(partnerOf(entry.id()));
    }

    ObjectId partnerOf(ObjectId theirs) const
    {
        const ObjectId copy = m_copier.copyOf(theirs);
        const ObjectId ours = copy != ObjectId::None ? copy : m_matching.beforeOf(theirs);
        if (ours == ObjectId::None)
            refuse(Tr::tr("%1 must be taken over first").arg(describe(Object(m_after, theirs))));
        return ours;
    }

    Value ourValue(const Feature &feature, Value value)
    {
        if (value.is(Value::Kind::Entry))
            return m_model.pool().entry(value.entryFeature(), ourValue(value.entryFeature(), value.entryValue()));
        return value.isObject() ? Value::object(partnerOf(value.toObject()))
                                : m_copier.translated(feature, feature, value);
    }

    /// Just behind the nearest of the objects before `position` in their list that ours holds too, not counting
    /// `moving`.
    std::size_t indexBehindNeighbour(std::span<const Value> ours, std::span<const Value> theirs, std::size_t position,
                                     Value moving) const
    {
        for (const Value neighbour : std::views::reverse(theirs.first(position))) {
            const auto found = neighbour.isObject()
                                   ? std::ranges::find(ours, Value::object(m_matching.beforeOf(neighbour.toObject())))
                                   : ours.end();
            if (found != ours.end())
                return std::size_t(found + 1 - ours.begin() - std::count(ours.begin(), found, moving));
        }
        return 0;
    }

    void place(ObjectId ours, ObjectId theirs)
    {
        const Feature *feature = m_after.containingFeature(theirs);
        if (!feature)
            return placeRoot(ours, theirs);
        const ObjectId parent = partnerOf(m_after.container(theirs));
        if (isWithin(Object(m_model, parent), Object(m_model, ours)))
            refuse(Tr::tr("the move of %1 must be taken over first").arg(describe(Object(m_model, parent))));
        const std::vector<Value> siblings = m_after.values(m_after.container(theirs), *feature);
        const auto held = std::ranges::find_if(siblings, [&](Value value) {
            return (value.is(Value::Kind::Entry) ? value.entryValue() : value).toObject() == theirs;
        });
        if (held->is(Value::Kind::Entry))
            return m_editor.add(parent, *feature, m_model.pool().entry(held->entryFeature(), Value::object(ours)));
        if (const Object occupant(m_model, feature->many ? ObjectId::None : m_model.get(parent, *feature).toObject());
            occupant) {
            if (m_matching.afterOf(occupant.id()) != ObjectId::None || isWithin(Object(m_model, ours), occupant))
                refuse(Tr::tr("%1 is in the way, so its change must be taken over first").arg(describe(occupant)));
            m_editor.destroy(occupant.id());
        }
        if (feature->storage != Feature::Storage::List)
            return m_editor.add(parent, *feature, Value::object(ours));
        const std::size_t index = indexBehindNeighbour(m_model.list(parent, *feature), siblings,
                                                       held - siblings.begin(), Value::object(ours));
        m_editor.insert(parent, *feature, index, Value::object(ours));
    }

    /// What is in the way of a new object may belong inside it. Then each of the two would wait for the other.
    void wrapOccupant(ObjectId added)
    {
        const Feature *feature = m_after.containingFeature(added);
        if (!feature || feature->many)
            return;
        const ObjectId occupant = m_model.get(partnerOf(m_after.container(added)), *feature).toObject();
        const ObjectId theirs = occupant == ObjectId::None ? occupant : m_matching.afterOf(occupant);
        if (theirs != ObjectId::None && m_copier.copyOf(m_after.container(theirs)) != ObjectId::None)
            place(occupant, theirs);
    }

    /// Roots can only be appended, so those that belong behind it follow.
    void placeRoot(ObjectId ours, ObjectId theirs)
    {
        m_editor.addRoot(ours);
        for (const Value later :
             std::span(std::ranges::find(m_after.roots(), Value::object(theirs)) + 1, m_after.roots().end())) {
            if (const ObjectId root = m_matching.beforeOf(later.toObject());
                root != ObjectId::None && m_model.isRoot(root))
                m_editor.addRoot(root);
        }
    }

    void placeValue(const Difference &difference)
    {
        const Feature &feature = *difference.feature;
        const Value value = ourListed(difference, feature, difference.newValue);
        const std::span<const Value> ours = m_model.list(difference.before, feature);
        const std::size_t index = value.isObject() ? indexBehindNeighbour(ours, m_after.list(difference.after, feature),
                                                                          difference.newIndex, value)
                                                   : std::size_t(difference.newIndex);
        if (difference.oldIndex >= 0)
            m_editor.move(difference.before, feature, difference.oldIndex, std::min(index, ours.size() - 1));
        else
            m_editor.insert(difference.before, feature, std::min(index, ours.size()), value);
    }

    void change(const Difference &difference)
    {
        const Feature &feature = *difference.feature;
        if (difference.newValue.is(Value::Kind::Unset))
            m_editor.unset(difference.before, feature);
        else if (difference.oldIndex >= 0)
            m_editor.replace(difference.before, feature, difference.oldIndex,
                             std::array{ourListed(difference, feature, difference.newValue)});
        else if (feature.many)
            m_editor.clear(difference.before, feature);
        else
            m_editor.set(difference.before, feature, ourValue(feature, difference.newValue));
    }

    Editor &m_editor;
    const Model &m_model;
    const Model &m_after;
    const Matching &m_matching;
    Copier m_copier;
};

} // namespace

void takeOver(Editor &editor, const Difference &difference, const Model &after, const Matching &matching,
              LinkResolver &resolver)
{
    Merger(editor, after, matching, resolver).take(difference);
}

} // namespace modelgrove
