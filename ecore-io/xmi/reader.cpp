#include "reader.h"

#include "files/uris.h"
#include "links.h"
#include "namespaces.h"
#include "xmloutput.h"
#include "xmlparser.h"

#include <modelgrove/metamodel/metamodel.h>

namespace modelgrove {

namespace {

using Attributes = std::span<const XmlAttribute>;

/// The attributes of XMI and XML Schema on one element.
struct Markers
{
    std::optional<std::string_view> type;
    std::optional<std::string_view> id;
    std::optional<std::string_view> href;
    std::optional<std::string_view> idref;
    bool nil = false;
};

void appendAttribute(const XmlAttribute &attribute, std::string &out)
{
    out.append(" ").append(attribute.name).append("=\"");
    appendEscaped(attribute.value, true, out);
    out += '"';
}

class XmiReader : public XmlHandler
{
public:
    XmiReader(Resource &resource, const PackageFinder &findPackage)
        : m_model(resource.model),
          m_form(resource.form),
          m_findPackage(findPackage),
          m_editor(m_model),
          m_links(m_model)
    {
    }

    Diagnostics finish()
    {
        if (m_knownRoots == 0 && m_missingMetamodel)
            throw *m_missingMetamodel;
        append(m_problems, m_links.resolve());
        if (m_packages.contains(std::string(EcoreNsUri)))
            normaliseGenerics(m_model);
        if (m_keptUnknown)
            m_form.keptNamespaces = m_everDeclared;
        return std::move(m_problems);
    }

    void startElement(std::string_view name, Attributes attributes, int line) override
    {
        m_line = line;
        if (m_unknownDepth > 0)
            return startUnknown(name, attributes);
        const std::size_t scope = m_prefixes.size();
        const Markers markers = readMarkers(attributes);
        const Frame *parent = m_frames.empty() ? nullptr : &m_frames.back();
        Frame frame = !parent || parent->kind == Frame::Wrapper ? startRoot(name, attributes, markers)
                      : parent->kind == Frame::Object           ? startFeature(parent->object, name, markers)
                                                                : unexpected(parent->object, name);
        frame.scope = scope;
        m_frames.push_back(frame);
        if (frame.kind == Frame::Unknown) {
            m_text.clear();
            startUnknown(name, attributes);
        }
    }

    void endElement(std::string_view name) override
    {
        if (m_unknownDepth > 0) {
            m_text += std::exchange(m_unknownTagOpen, false) ? "/>" : "</" + std::string(name) + '>';
            if (--m_unknownDepth > 0)
                return;
        }
        const Frame frame = m_frames.back();
        m_frames.pop_back();
        m_prefixes.resize(frame.scope);
        if (frame.kind == Frame::Data)
            m_editor.addOneSide(frame.object, *frame.feature, frame.feature->dataType->parse(m_data, m_model.pool()));
        else if (frame.kind == Frame::Unknown)
            keepElements(frame.object, m_text);
        else if (frame.kind == Frame::Object && !m_unknownElements.empty())
            storeUnknownElements(frame.object);
    }

    bool wantsSpace() const override
    {
        return m_unknownDepth > 0 || (!m_frames.empty() && m_frames.back().kind == Frame::Data);
    }

    void text(std::string_view text) override
    {
        if (m_unknownDepth > 0) {
            closeUnknownTag();
            appendEscaped(text, false, m_text);
        } else if (m_frames.back().kind == Frame::Data) {
            m_data += text;
        } else {
            const QString stray = toQString(text).trimmed();
            report(Severity::Warning, Tr::tr("the text '%1' belongs to no feature; it is kept").arg(stray.left(40)));
            std::string xml;
            appendEscaped(stray.toStdString(), false, xml);
            keepElements(m_frames.back().object, xml);
        }
    }

    void comment(int line) override
    {
        if (!std::exchange(m_sawComment, true))
            m_problems.push_back(
                {Severity::Note, Tr::tr("as in Eclipse, saving this file leaves out its XML comments"), {}, line});
    }

private:
    struct Frame
    {
        enum Kind { Wrapper, Object, Data, Link, Unknown };

        Kind kind;
        ObjectId object = ObjectId::None; ///< The object itself, or the one that the element belongs to.
        const Feature *feature = nullptr;
        std::size_t scope = 0;
    };

    void report(Severity severity, const QString &message) { m_problems.push_back({severity, message, {}, m_line}); }

    std::optional<std::string_view> namespaceOf(std::string_view prefix) const
    {
        const auto found = std::find_if(m_prefixes.rbegin(), m_prefixes.rend(),
                                        [&](const auto &entry) { return entry.first == prefix; });
        return found == m_prefixes.rend() ? std::nullopt : std::optional<std::string_view>(found->second);
    }

    bool isXmi(std::string_view prefix) const
    {
        return prefix == "xmi" || (!prefix.empty() && isXmiNamespace(namespaceOf(prefix).value_or("")));
    }
    bool isXsi(std::string_view prefix) const
    {
        return prefix == "xsi" || (!prefix.empty() && namespaceOf(prefix) == XsiNsUri);
    }

    /// Also leaves the attributes that remain, which should be features, in m_plain.
    Markers readMarkers(Attributes attributes)
    {
        for (const auto &[name, value] : attributes) {
            if (name == "xmlns" || name.starts_with("xmlns:")) {
                m_prefixes.emplace_back(name.substr(std::min<std::size_t>(name.size(), 6)), value);
                m_everDeclared.emplace(m_prefixes.back());
                if (isXmiNamespace(value))
                    m_form.xmiNsUri = value;
            }
        }
        Markers markers;
        m_plain.clear();
        for (const XmlAttribute &attribute : attributes) {
            const auto [prefix, local] = splitPrefix(attribute.name);
            if (prefix.empty() && local == "href")
                markers.href = attribute.value;
            if (prefix.empty() ? local != "xmlns"
                               : prefix != "xmlns" && !readMarker(prefix, local, attribute.value, markers))
                m_plain.push_back(attribute);
        }
        return markers;
    }

    bool readMarker(std::string_view prefix, std::string_view local, std::string_view value, Markers &markers)
    {
        const bool xsi = isXsi(prefix);
        if (!xsi && !isXmi(prefix))
            return false;
        if (local == "type") {
            markers.type = value;
        } else if (xsi && local == "nil") {
            markers.nil = value == "true" || value == "1";
        } else if (xsi && local == "schemaLocation") {
            const std::vector<std::string_view> words = wordsOf(value);
            for (std::size_t i = 0; i < words.size(); i += 2)
                m_form.schemaLocations.emplace_back(words[i], i + 1 < words.size() ? words[i + 1] : "");
        } else if (!xsi && local == "id") {
            markers.id = value;
        } else if (!xsi && local == "idref") {
            markers.idref = value;
        } else if (!xsi && local == "version") {
            m_form.xmiVersion = value;
        } else {
            return false;
        }
        return true;
    }

    /// Null if the namespace has no package, which is reported once.
    const Package *packageOf(std::string_view nsUri)
    {
        if (const auto known = m_packages.find(nsUri); known != m_packages.end())
            return known->second;
        const auto hint = std::ranges::find(m_form.schemaLocations, nsUri,
                                            [](const auto &pair) { return std::string_view(pair.first); });
        Result<const Package *> found = m_findPackage(nsUri, hint == m_form.schemaLocations.end() ? "" : hint->second);
        for (Diagnostic &problem : found.diagnostics) {
            if (problem.file.isEmpty())
                problem.line = m_line;
        }
        append(m_problems, found.diagnostics);
        if (!found && !m_missingMetamodel)
            m_missingMetamodel = found.diagnostics.back();
        if (found && (*found)->nsUri != nsUri)
            m_form.namespaceAliases[(*found)->nsUri] = nsUri;
        return m_packages[std::string(nsUri)] = found ? *found : nullptr;
    }

    /// Null, with a report, if there is no such class.
    const Class *classNamed(std::string_view name)
    {
        const auto [prefix, local] = splitPrefix(name);
        const auto nsUri = namespaceOf(prefix);
        if (!nsUri) {
            report(Severity::Error,
                   Tr::tr("'%1' is in no declared namespace, so its metamodel is unknown").arg(toQString(name)));
            if (!m_missingMetamodel)
                m_missingMetamodel =
                    failure(Tr::tr("this XML is not an XMI model: its element '%1' is in no declared namespace")
                                .arg(toQString(name)),
                            {}, m_line);
            return nullptr;
        }
        const Package *package = packageOf(*nsUri);
        const Class *type = package ? package->findClass(local) : nullptr;
        if (package && !type)
            report(Severity::Error, Tr::tr("the package '%1' has no class '%2'; the element is kept")
                                        .arg(toQString(package->nsUri), toQString(local)));
        return type;
    }

    Frame startRoot(std::string_view name, Attributes attributes, const Markers &markers)
    {
        const bool hasOldVersion =
            std::ranges::any_of(attributes, [](const XmlAttribute &a) { return a.name == "xmi.version"; });
        if (m_frames.empty() && (hasOldVersion || m_form.xmiVersion.starts_with("1.")))
            throw failure(Tr::tr("this is XMI 1.x, which is not supported; export the model as XMI 2"), {}, m_line);
        const auto [prefix, local] = splitPrefix(name);
        if (isXmi(prefix) || (prefix.empty() && isXmiNamespace(namespaceOf("").value_or("")))) {
            if (m_frames.empty() && local == "XMI")
                return {Frame::Wrapper};
            if (!m_frames.empty())
                return extension(ObjectId::None, name);
        }
        const std::string_view typeName = markers.type.value_or(name);
        const Class *type = classNamed(typeName);
        if (!type && m_frames.empty() && m_missingMetamodel)
            throw *m_missingMetamodel;
        m_knownRoots += type ? 1 : 0;
        const ObjectId id = createObject(type ? *type : ecoreClass("EObject"), type ? "" : typeName, markers);
        m_editor.addRoot(id);
        return {Frame::Object, id};
    }

    Frame startFeature(ObjectId owner, std::string_view name, const Markers &markers)
    {
        const auto [prefix, local] = splitPrefix(name);
        if (isXmi(prefix))
            return extension(owner, name);
        const Feature *feature = m_model.classOf(owner).feature(local);
        if (!feature || feature->isFeatureMap())
            return unknownFeature(owner, name);
        if (feature->storage == Feature::Storage::Container)
            return {Frame::Unknown, owner};
        if (markers.nil) {
            if (!(feature->many && feature->isReference()))
                m_editor.addOneSide(owner, *feature, Value::null());
            return {Frame::Link, owner};
        }
        if (!feature->isReference()) {
            m_data.clear();
            return {Frame::Data, owner, feature};
        }

        const bool isLink = markers.href || markers.idref;
        if (isLink ? feature->containment && !markers.href : !feature->containment)
            return unexpected(owner, name);
        if (feature->containment && !feature->many && m_model.isSet(owner, *feature) &&
            !m_model.get(owner, *feature).isNull()) {
            report(Severity::Error,
                   Tr::tr("'%1' holds one object, but the file gives another; it is kept").arg(toQString(name)));
            return {Frame::Unknown, owner};
        }
        const Class *type = markers.type ? classNamed(*markers.type) : feature->target;
        if (isLink)
            return type ? startLink(owner, *feature, *type, markers) : Frame{Frame::Unknown, owner};
        // An object of an unknown class keeps its place in the list, so that paths to its siblings stay right.
        const ObjectId id = createObject(type ? *type : *feature->target, type ? "" : *markers.type, markers);
        m_editor.addOneSide(owner, *feature, Value::object(id));
        return {Frame::Object, id};
    }

    Frame startLink(ObjectId owner, const Feature &feature, const Class &type, const Markers &markers)
    {
        if (markers.href && (feature.containment || markers.href->find('#') == std::string_view::npos))
            m_editor.addOneSide(owner, feature, m_model.pool().proxy(type, *markers.href));
        else
            m_links.add(owner, feature, markers.href ? *markers.href : *markers.idref, type);
        return {Frame::Link, owner};
    }

    ObjectId createObject(const Class &type, std::string_view unknownType, const Markers &markers)
    {
        const ObjectId id = m_editor.create(type, m_line);
        if (markers.id)
            m_editor.setAside(id, Aside::XmiId, m_model.pool().text(*markers.id));
        if (!unknownType.empty())
            keep(id, Aside::UnknownType, unknownType);
        std::string unknown;
        for (const XmlAttribute &attribute : m_plain) {
            const auto [prefix, local] = splitPrefix(attribute.name);
            const bool foreign = isXmi(prefix) || isXsi(prefix) || prefix == "xml";
            const Feature *feature = foreign ? nullptr : type.feature(local);
            if (feature && readAttribute(id, *feature, attribute.value))
                continue;
            appendAttribute(attribute, unknown);
            if (!foreign)
                unknownFeature(id, attribute.name);
        }
        if (!unknown.empty())
            keep(id, Aside::UnknownAttributes, unknown);
        return id;
    }

    /// Returns false if the feature cannot be given as an attribute.
    bool readAttribute(ObjectId id, const Feature &feature, std::string_view text)
    {
        if (!feature.isReference() && !feature.many) {
            m_editor.addOneSide(id, feature, feature.dataType->parse(text, m_model.pool()));
            return true;
        }
        if (feature.storage == Feature::Storage::Container)
            return true;
        const std::vector<std::string_view> words = wordsOf(text);
        if (words.empty() && feature.storage == Feature::Storage::List)
            m_editor.clear(id, feature);
        if (!words.empty() && (feature.containment || feature.isFeatureMap()))
            return false;
        if (feature.isReference())
            return readLinks(id, feature, words);
        for (const std::string_view word : words)
            m_editor.addOneSide(id, feature, feature.dataType->parse(word, m_model.pool()));
        return true;
    }

    /// In Ecore's layout a link may follow its class: `ecore:EClass other.ecore#//Book`.
    bool readLinks(ObjectId id, const Feature &feature, const std::vector<std::string_view> &words)
    {
        const auto has = [&](std::size_t i, char letter) { return words[i].find(letter) != std::string_view::npos; };
        m_targets.clear();
        for (std::size_t i = 0; i < words.size(); ++i) {
            const bool typed = i + 1 < words.size() && has(i + 1, '#') && has(i, ':') && !has(i, '#');
            const Class *type = typed ? classNamed(words[i++]) : feature.target;
            if (!type)
                return false;
            m_targets.emplace_back(words[i], type);
        }
        if (!feature.many && m_targets.size() > 1) {
            // One target whose ID has a space in it, or too many: either way it must be saved as it came.
            m_targets.assign(1, {std::string_view(words.front().begin(), words.back().end()), feature.target});
        }
        for (const auto &[target, type] : m_targets)
            m_links.add(id, feature, target, *type);
        return true;
    }

    Frame unknownFeature(ObjectId owner, std::string_view name)
    {
        // For an object of an unknown class, that class has been reported already.
        if (m_model.aside(owner, Aside::UnknownType).is(Value::Kind::Unset)) {
            const Class &type = m_model.classOf(owner);
            report(Severity::Error,
                   (type.feature(name) ? Tr::tr("%1 cannot take its feature '%2' in this form; it is kept")
                                       : Tr::tr("%1 has no feature '%2'; it is kept"))
                       .arg(toQString(type.name), toQString(name)));
        }
        return {Frame::Unknown, owner};
    }

    Frame unexpected(ObjectId owner, std::string_view name)
    {
        report(Severity::Error, Tr::tr("the element '%1' cannot stand here; it is kept").arg(toQString(name)));
        return {Frame::Unknown, owner};
    }

    Frame extension(ObjectId owner, std::string_view name)
    {
        report(Severity::Warning,
               Tr::tr("the content of '%1' is not part of the model; it is kept").arg(toQString(name)));
        return {Frame::Unknown, owner};
    }

    void startUnknown(std::string_view name, Attributes attributes)
    {
        closeUnknownTag();
        ++m_unknownDepth;
        m_text.append("<").append(name);
        for (const XmlAttribute &attribute : attributes)
            appendAttribute(attribute, m_text);
        m_unknownTagOpen = true;
    }

    void closeUnknownTag()
    {
        if (std::exchange(m_unknownTagOpen, false))
            m_text += '>';
    }

    void keepElements(ObjectId owner, std::string_view xml)
    {
        m_keptUnknown = true;
        std::string &kept = owner == ObjectId::None ? m_form.unknownElements : m_unknownElements[owner];
        if (!kept.empty())
            kept.append("\n").append(2 * m_frames.size(), ' ');
        kept += xml;
    }

    void storeUnknownElements(ObjectId id)
    {
        if (const auto node = m_unknownElements.extract(id))
            keep(id, Aside::UnknownElements, node.mapped());
    }

    void keep(ObjectId id, Aside which, std::string_view text)
    {
        m_keptUnknown = true;
        m_editor.setAside(id, which, m_model.pool().text(text));
    }

    Model &m_model;
    FileForm &m_form;
    const PackageFinder &m_findPackage;
    Editor m_editor;
    PendingLinks m_links;
    Diagnostics m_problems;
    std::optional<Diagnostic> m_missingMetamodel;
    std::vector<Frame> m_frames;
    std::vector<std::pair<std::string, std::string>> m_prefixes;
    std::map<std::string, std::string> m_everDeclared;
    std::map<std::string, const Package *, std::less<>> m_packages;
    std::unordered_map<ObjectId, std::string> m_unknownElements;
    std::vector<XmlAttribute> m_plain;
    std::vector<std::pair<std::string_view, const Class *>> m_targets;
    std::string m_data;
    std::string m_text;
    int m_line = 0;
    int m_unknownDepth = 0;
    int m_knownRoots = 0;
    bool m_unknownTagOpen = false;
    bool m_keptUnknown = false;
    bool m_sawComment = false;
};

Diagnostics placedIn(const QString &location, Diagnostics problems)
{
    for (Diagnostic &problem : problems) {
        if (problem.file.isEmpty())
            problem.file = location;
    }
    return problems;
}

} // namespace

Result<Resource> readXmi(QIODevice &device, const QString &location, const PackageFinder &findPackage)
{
    Resource resource;
    resource.model.setLocation(location);
    XmiReader reader(resource, findPackage);
    if (const auto fault = parseXml(device, reader, resource.form))
        return placedIn(location, {*fault});
    try {
        Diagnostics problems = placedIn(location, reader.finish());
        return {std::move(resource), std::move(problems)};
    } catch (const Diagnostic &fault) {
        return placedIn(location, {fault});
    }
}

} // namespace modelgrove
