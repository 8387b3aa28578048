#pragma once

#include "textnumbers.h"

#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/editor.h>
#include <modelgrove/metamodel/paths.h>

#include <deque>
#include <map>
#include <memory_resource>

namespace modelgrove {

/// The references of a file being read, which wait until all its objects exist.
class PendingLinks
{
public:
    explicit PendingLinks(Model &model) : m_model(model), m_editor(model), m_fragments(model) {}

    /// `target` is a URI, or a bare fragment for an object in this file. `type` is the class to give a proxy. `map` is
    /// the feature map that takes the link, if `feature` is of another class.
    void add(ObjectId source, const Feature &feature, const Feature *map, std::string_view target, const Class &type);
    /// Sets them all in order. What does not resolve stays as a proxy. Where the file gives only one side of a pair of
    /// opposites, the other is filled in.
    Diagnostics resolve();

private:
    static constexpr std::uint32_t NoList = UINT32_MAX;

    /// Most links of a large file are a position in one of far fewer lists, so the path of each list is kept, and
    /// followed, only once.
    struct Link
    {
        ObjectId source;
        std::uint32_t use;      ///< Into m_uses.
        std::uint32_t list;     ///< Into m_lists.
        std::uint32_t position; ///< In that list; with NoList, into m_targets.
        ObjectId target = ObjectId::None;
    };
    using Use = std::pair<const Feature *, const Class *>;

    std::string_view stored(std::string_view text);
    void numberLists();
    void findListedTargets();
    std::span<const Value> listAt(std::string_view path);
    Value valueOf(const Link &link);
    Value valueOf(std::string_view target, const Class &type);
    bool isThisFile(std::string_view file);
    void resolveEntries(ObjectId source, const Feature &group);
    void completeOpposite(ObjectId source, const Feature &feature, ObjectId target, Diagnostics &problems);
    bool listHolds(ObjectId owner, const Feature &feature, ObjectId wanted);

    Model &m_model;
    Editor m_editor;
    FragmentResolver m_fragments;
    std::pmr::monotonic_buffer_resource m_texts;
    std::deque<Link> m_links;
    std::deque<std::string_view> m_targets;
    std::vector<Use> m_uses;
    std::map<Use, std::uint32_t> m_useNumbers;
    TextNumbers m_lists;
    /// The latest links into lists, which have no number for theirs yet, and the paths of those lists.
    std::vector<Link *> m_unnumbered;
    std::array<std::string, TextNumbers::Batch> m_unnumberedPaths;
    std::vector<std::pair<ObjectId, const Feature *>> m_featureMaps;
    std::unordered_map<std::string, bool> m_files;
    std::map<std::pair<ObjectId, const Feature *>, std::vector<ObjectId>> m_sortedLists;
};

} // namespace modelgrove
