#pragma once

#include "links.h"
#include "reader.h"
#include "xml/xmlparser.h"

#include <set>
#include <unordered_set>

namespace modelgrove {

/// The element being opened.
struct Element
{
    std::string_view name;
    std::vector<XmlAttribute> attributes; ///< Without declarations, and without those of XMI and XML Schema below.
    std::optional<std::string_view> type;
    std::optional<std::string_view> id;
    std::optional<std::string_view> href; ///< It is among `attributes` too, since it may be a feature.
    std::optional<std::string_view> idref;
    bool nil = false;
};

/// What an open element stands for.
struct Frame
{
    enum Kind : std::uint8_t {
        Wrapper,
        Object,
        Mixed,  ///< An object whose text goes into the feature map `feature`.
        Simple, ///< An object whose text is the value of `feature`.
        Data,   ///< Its text is a value of `feature`.
        Link,
        Unknown
    };

    Kind kind;
    ObjectId object = ObjectId::None; ///< The object itself, or the one that the element belongs to.
    const Feature *feature = nullptr;
    const Feature *map = nullptr; ///< For Data, the feature map that takes it, if `feature` is of another class.
};

/// The model being built from a file, and the steps that XMI and the documents of a schema have in common.
class ReadContext
{
public:
    ReadContext(Resource &resource, const PackageFinder &findPackage);

    Model &model;
    FileForm &form;
    Editor editor;
    Element element;
    int line = 0;

    /// Fills `element`, and puts its namespaces in scope until close().
    void open(std::string_view name, std::span<const XmlAttribute> attributes);
    void close();
    std::size_t depth() const { return m_scopes.size(); }
    /// Resolves the links and returns all that was reported.
    Diagnostics finish();

    std::optional<std::string_view> namespaceOf(std::string_view prefix) const;
    bool isXmi(std::string_view prefix) const;
    bool isXsi(std::string_view prefix) const;
    /// Whether the file has shown any sign of XMI so far.
    bool declaresXmi() const { return m_declaresXmi; }

    /// Null if the namespace has no package, which is reported once unless it is `optional`.
    const Package *packageOf(std::string_view nsUri, bool optional = false);
    /// Null, with a report, if there is no such class.
    const Class *classNamed(std::string_view name);
    /// Throws why a package was not found, if one was not.
    void requireMetamodels() const;

    /// Creates the element's object. `unknownType` names the class that it stands in for, if any.
    ObjectId create(const Class &type, std::string_view unknownType);
    /// Gives the object a value. `map` is the feature map that takes it, if `feature` is of another class.
    void add(ObjectId id, const Feature &feature, const Feature *map, Value value);
    /// Likewise from a literal, or from the targets of a reference.
    void addText(ObjectId id, const Feature &feature, const Feature *map, std::string_view text);
    /// Returns false if the feature cannot be given as an XML attribute.
    bool readAttribute(ObjectId id, const Feature &feature, std::string_view text);
    /// For an element with an `href` or `xmi:idref`.
    Frame startLink(ObjectId owner, const Feature &feature, const Feature *map, const Class &type);
    /// Whether a containment holds its one object already, which is reported.
    bool isOccupied(ObjectId owner, const Feature &feature);

    void report(Severity severity, const QString &message);
    /// These report the element or attribute, and return the frame that keeps an element as it is.
    Frame unknownFeature(ObjectId owner, std::string_view name);
    Frame unexpected(ObjectId owner);
    Frame extension(ObjectId owner);
    void keep(ObjectId id, Aside which, std::string_view xml);
    /// The file's prefixes will be declared again on saving, since text that is kept may use them.
    void keepNamespaces() { m_keepsNamespaces = true; }

private:
    struct KnownPackage
    {
        Result<const Package *> found;
        bool reported = false;
    };

    void reportOnce(const Diagnostics &warnings);
    void declare(std::string_view prefix, std::string_view nsUri);
    bool readMarker(std::string_view prefix, std::string_view local, std::string_view value);
    bool readLinks(ObjectId id, const Feature &feature, const Feature *map, std::string_view text);
    Value parse(const Feature &feature, std::string_view literal);

    const PackageFinder &m_findPackage;
    PendingLinks m_links;
    Diagnostics m_problems;
    std::set<QString> m_warnedOf;
    std::optional<Diagnostic> m_missingMetamodel;
    std::vector<std::pair<std::string, std::string>> m_prefixes;
    std::vector<std::size_t> m_scopes;
    std::map<std::string, std::string> m_everDeclared;
    std::set<std::pair<std::string, std::string>> m_seenDeclarations;
    std::map<std::string, int> m_lastNumbers;
    std::map<std::string, KnownPackage, std::less<>> m_packages;
    std::unordered_set<const Feature *> m_lostInEmf;
    std::vector<std::pair<std::string_view, const Class *>> m_targets;
    std::set<ObjectId> m_keepers;
    bool m_declaresXmi = false;
    bool m_keepsNamespaces = false;
};

/// Knows what the elements of one kind of file stand for. Each call is about the context's `element`.
class Dialect
{
public:
    virtual ~Dialect() = default;
    virtual Frame startRoot() = 0;
    /// `parent` is an object.
    virtual Frame startChild(const Frame &parent) = 0;
};

void appendAttribute(const XmlAttribute &attribute, std::string &out);

} // namespace modelgrove
