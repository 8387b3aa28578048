#pragma once

#include <modelgrove/metamodel/model.h>

// Names for objects. The two classes index their model as they go, so the model must not change while they are in use.

namespace modelgrove {

/// Gives the URI fragments that EMF writes: an xmi:id, else an ID attribute, else a path.
class FragmentWriter
{
public:
    explicit FragmentWriter(const Model &model) : m_model(model) {}

    void append(ObjectId id, std::string &out);
    std::string fragment(ObjectId id);
    /// A hint that the object will soon be asked for, which spares a large model a wait for memory.
    void expect(ObjectId id) const
    {
        if (indexOf(id) < m_places.size())
            __builtin_prefetch(&m_places[indexOf(id)]);
    }
    /// The path alone, such as `//@books.3` or `//Book/title`.
    void appendPath(ObjectId id, std::string &out);

private:
    /// For an object that is named by its position in a list: the path of that list, and the position.
    struct Place
    {
        std::uint32_t list = 0; ///< Into m_listEnds, whose first entry is no list.
        std::uint32_t position = 0;
    };

    void notePlacesBeside(ObjectId id, std::string_view path);
    void appendSegment(ObjectId id, std::string &out);
    void appendKeys(ObjectId id, const Feature &feature, std::string &out) const;
    bool appendEcoreSegment(ObjectId id, std::string &out);
    std::uint32_t positionOf(ObjectId id);

    const Model &m_model;
    std::vector<std::uint32_t> m_positions;
    std::vector<ObjectId> m_ancestors;
    std::vector<Place> m_places;
    std::string m_listPaths;
    std::vector<std::size_t> m_listEnds{0};
    std::unordered_map<ObjectId, std::string> m_ecoreSegments;
};

/// Finds the object that a URI fragment names.
class FragmentResolver
{
public:
    explicit FragmentResolver(const Model &model) : m_model(model) {}

    /// None if there is no such object.
    ObjectId find(std::string_view fragment);

private:
    using Index = std::unordered_map<std::string, ObjectId>;

    struct IdBucket
    {
        std::uint32_t hash = 0;
        ObjectId object = ObjectId::None;
        Value id;
    };

    ObjectId findById(std::string_view id);
    void indexIds();
    IdBucket &bucketOf(std::string_view id, std::uint32_t hash);
    ObjectId findChild(ObjectId parent, std::string_view segment);
    ObjectId findByKeys(ObjectId parent, const Feature &feature, std::string_view predicate);
    ObjectId findEcoreChild(ObjectId parent, std::string_view segment);

    const Model &m_model;
    std::vector<IdBucket> m_ids; ///< Open-addressed, since a node for each of a million IDs is slow.
    std::unordered_map<ObjectId, Index> m_namedChildren;
    std::unordered_map<std::string, Index> m_keyedChildren;
};

/// The literal of the object's ID attribute, if it has one that is set.
std::optional<std::string> intrinsicIdOf(const Model &model, ObjectId id);
/// The attributes that nameOf() tries, in that order.
std::vector<const Feature *> namingFeaturesOf(const Class &type);
/// What the object calls itself: its `name`, `title` or `label`, else its ID; empty if it has neither.
QString nameOf(const Object &object);
/// For messages: the class, and the name in quotes if there is one.
QString describe(const Object &object);
/// "Page count" for `pageCount`.
QString humanised(std::string_view identifier);

} // namespace modelgrove
