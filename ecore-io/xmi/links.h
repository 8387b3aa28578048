#pragma once

#include <modelgrove/metamodel/diagnostic.h>
#include <modelgrove/metamodel/editor.h>
#include <modelgrove/metamodel/paths.h>

#include <deque>
#include <memory_resource>

namespace modelgrove {

/// The references of a file being read, which wait until all its objects exist.
class PendingLinks
{
public:
    explicit PendingLinks(Model &model) : m_model(model), m_editor(model), m_fragments(model) {}

    /// `target` is a URI, or a bare fragment for an object in this file. `type` is the class to give a proxy.
    void add(ObjectId source, const Feature &feature, std::string_view target, const Class &type);
    /// Sets them all in order. What does not resolve stays as a proxy. Where the file gives only one side of a pair of
    /// opposites, the other is filled in.
    Diagnostics resolve();

private:
    struct Link
    {
        ObjectId source;
        std::uint32_t length;
        const char *target;
        const Feature *feature;
        const Class *type;
    };

    Value valueOf(std::string_view target, const Class &type);
    bool isThisFile(std::string_view file);
    void resolveEntries(ObjectId source, const Feature &group);
    void completeOpposite(ObjectId source, const Feature &feature, ObjectId target, Diagnostics &problems);
    bool listHolds(ObjectId owner, const Feature &feature, ObjectId wanted);

    Model &m_model;
    Editor m_editor;
    FragmentResolver m_fragments;
    std::deque<Link> m_links;
    std::pmr::monotonic_buffer_resource m_texts;
    std::vector<std::pair<ObjectId, const Feature *>> m_featureMaps;
    std::unordered_map<std::string, bool> m_files;
    std::map<std::pair<ObjectId, const Feature *>, std::vector<ObjectId>> m_sortedLists;
};

} // namespace modelgrove
