#pragma once

#include "namespaces.h"
#include "xml/xmloutput.h"

#include <modelgrove/metamodel/paths.h>

namespace modelgrove {

/// What writing XMI and writing the documents of a schema have in common: the walk, and links.
/// The root declares the namespaces that the rest turns out to need, so the model is gone through twice: first as a
/// survey, without output and without formatting any value.
class TreeWriter
{
public:
    TreeWriter(const Resource &resource, const QString &destination);
    virtual ~TreeWriter() = default;

    void write(QIODevice &device);

protected:
    virtual void writeDocument() = 0;
    /// Writes the attributes of an object whose element is open, and calls defer() for features that need elements.
    virtual void writeAttributes(ObjectId id) = 0;
    /// Writes one value of a deferred feature. For a child it only opens the element, and returns the child.
    virtual ObjectId writeElement(const Feature &feature, Value value) = 0;
    virtual const std::string &qualifiedName(const Class &type) = 0;
    /// Whether the survey has found that it must be made again, with other prefixes.
    virtual bool needsAnotherSurvey() { return false; }

    /// Writes an object whose element is open and all below it, and ends the element. It does not recurse, since a
    /// thread's stack may be small.
    void writeTree(ObjectId top);
    void defer(const Feature &feature) { m_deferred.push_back(&feature); }

    /// Writes a feature that is set as XMI does, under `name`. Returns false if it needs elements instead.
    bool writeAsXmiAttribute(ObjectId id, const Feature &feature, std::string_view name);
    /// The literals or links of a feature's values, with spaces between. With `asUris`, links are as in `.ecore` files.
    const std::string &textOf(const Feature &feature, std::span<const Value> values, bool asUris);
    /// The attributes that make the open element a link.
    void writeHref(const Feature &feature, Value value);
    void writeLinkType(const Feature &feature, Value value);
    std::string uriOf(Value value);
    void writeXsi(std::string_view name, std::string_view value);
    void writeSchemaLocations();
    void writeUnknownAttributes(ObjectId id, const PrefixTable &prefixes);

    const Model &model() const { return m_model; }
    const FileForm &form() const { return m_form; }
    XmlOutput &out() { return *m_out; }
    bool isSurveying() const { return m_surveying; }
    bool usesXsi() const { return m_usesXsi; }

private:
    /// An object whose element is open, and how far its deferred features have been written.
    struct OpenObject
    {
        ObjectId id;
        std::size_t firstFeature;
        std::size_t feature;
        std::size_t item = 0;
    };

    void pass(QIODevice *device);
    ObjectId writeUntilChild(OpenObject &object);
    void expectLinksAfter(ObjectId id, const Feature &feature);
    void appendLink(const Feature &feature, Value value, bool asUri);
    std::string rebased(std::string_view uri);

    const Model &m_model;
    const FileForm &m_form;
    const QString &m_destination;
    FragmentWriter m_fragments;
    std::optional<XmlOutput> m_out;
    std::vector<const Feature *> m_deferred;
    std::unordered_map<std::string, std::string> m_rebasedFiles;
    std::string m_text;
    bool m_ecoreLayout;
    bool m_usesXsi;
    bool m_surveying = true;
};

} // namespace modelgrove
