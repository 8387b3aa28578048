#include "readcontext.h"

#include "files/uris.h"
#include "keptprefixes.h"
#include "namespaces.h"
#include "xml/xmloutput.h"

#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/metamodel/xmlschema.h>

namespace modelgrove {

void appendAttribute(const XmlAttribute &attribute, std::string &out)
{
    out.append(" ").append(attribute.name).append("=\"");
    appendEscapedForXml11(attribute.value, true, out);
    out += '"';
}

ReadContext::ReadContext(Resource &resource, const PackageFinder &findPackage)
    : model(resource.model), form(resource.form), editor(model), m_findPackage(findPackage), m_links(model)
{
}

void ReadContext::open(std::string_view name, std::span<const XmlAttribute> attributes)
{
    m_scopes.push_back(m_prefixes.size());
    element.name = name;
    element.type = element.id = element.href = element.idref = std::nullopt;
    element.nil = false;
    element.attributes.clear();
    for (const auto &[attribute, value] : attributes) {
        if (attribute == "xmlns" || attribute.starts_with("xmlns:"))
            declare(attribute.substr(std::min<std::size_t>(attribute.size(), 6)), value);
    }
    for (const XmlAttribute &attribute : attributes) {
        const auto [prefix, local] = splitPrefix(attribute.name);
        if (prefix.empty() && local == "href")
            element.href = attribute.value;
        if (prefix.empty() ? attribute.name != "xmlns"
                           : prefix != "xmlns" && !readMarker(prefix, local, attribute.value))
            element.attributes.push_back(attribute);
    }
}

void ReadContext::close()
{
    m_prefixes.resize(m_scopes.back());
    m_scopes.pop_back();
}

/// On saving, all declarations move to the root; a prefix that is taken there gets a number, as in EMF.
void ReadContext::declare(std::string_view prefix, std::string_view nsUri)
{
    m_prefixes.emplace_back(prefix, nsUri);
    if (isXmiNamespace(nsUri)) {
        form.xmiNsUri = nsUri;
        m_declaresXmi = true;
    }
    if (nsUri.empty() || !m_seenDeclarations.insert(m_prefixes.back()).second)
        return;
    std::string unique(prefix);
    while (m_everDeclared.emplace(unique, nsUri).first->second != nsUri)
        unique = std::string(prefix) + '_' + std::to_string(++m_lastNumbers[std::string(prefix)]);
}

bool ReadContext::readMarker(std::string_view prefix, std::string_view local, std::string_view value)
{
    const bool xsi = isXsi(prefix);
    if (!xsi && !isXmi(prefix))
        return false;
    if (local == "type") {
        element.type = value;
    } else if (xsi && local == "nil") {
        element.nil = value == "true" || value == "1";
    } else if (xsi && local == "schemaLocation") {
        for (std::string_view nsUri; !(nsUri = takeWord(value)).empty();)
            form.schemaLocations.emplace_back(nsUri, takeWord(value));
    } else if (xsi && local == "noNamespaceSchemaLocation") {
        form.schemaLocations.emplace_back("", value);
    } else if (!xsi && local == "id") {
        element.id = value;
    } else if (!xsi && local == "idref") {
        element.idref = value;
    } else if (!xsi && local == "version" && depth() == 1) {
        form.xmiVersion = value;
        m_declaresXmi = true;
    } else {
        return !xsi && local == "version";
    }
    return true;
}

Diagnostics ReadContext::finish()
{
    append(m_problems, m_links.resolve());
    if (m_packages.contains(EcoreNsUri))
        normaliseGenerics(model);
    if (m_keepsNamespaces) {
        form.keptNamespaces = m_everDeclared;
        attachDeclarations(model, m_keepers, m_everDeclared);
    }
    return std::move(m_problems);
}

std::optional<std::string_view> ReadContext::namespaceOf(std::string_view prefix) const
{
    for (const auto &[declared, nsUri] : std::views::reverse(m_prefixes)) {
        if (declared == prefix)
            return nsUri;
    }
    return prefix == "xml" ? std::optional(XmlNsUri) : std::nullopt;
}

bool ReadContext::isXmi(std::string_view prefix) const
{
    return !prefix.empty() && (prefix == "xmi" || isXmiNamespace(namespaceOf(prefix).value_or("")));
}

bool ReadContext::isXsi(std::string_view prefix) const
{
    return !prefix.empty() && prefix != "xmi" && (prefix == "xsi" || namespaceOf(prefix) == XsiNsUri);
}

const Package *ReadContext::packageOf(std::string_view nsUri, bool optional)
{
    auto known = m_packages.find(nsUri);
    if (known == m_packages.end()) {
        PackageQuery query{.nsUri = nsUri};
        for (const auto &[located, location] : std::views::reverse(form.schemaLocations))
            query.schemaLocation = located == nsUri ? location : query.schemaLocation;
        if (nsUri.empty())
            query.rootElement = splitPrefix(element.type.value_or(element.name)).second;
        known = m_packages.emplace(nsUri, KnownPackage{m_findPackage(query)}).first;
        if (const auto &found = known->second.found; found && (*found)->nsUri != nsUri)
            form.namespaceAliases[(*found)->nsUri] = nsUri;
        if (known->second.found)
            reportOnce(known->second.found.diagnostics);
    }
    Result<const Package *> &found = known->second.found;
    if (found)
        return *found;
    if (!optional && !std::exchange(known->second.reported, true)) {
        found.diagnostics.back().line = line;
        append(m_problems, found.diagnostics);
        if (!m_missingMetamodel)
            m_missingMetamodel = found.diagnostics.back();
    }
    return nullptr;
}

/// Several packages may share the metamodel that a warning is about.
void ReadContext::reportOnce(const Diagnostics &warnings)
{
    for (Diagnostic warning : warnings) {
        if (warning.file.isEmpty())
            warning.line = line;
        if (m_warnedOf.insert(warning.message).second)
            m_problems.push_back(std::move(warning));
    }
}

const Class *ReadContext::classNamed(std::string_view name)
{
    const auto [prefix, local] = splitPrefix(name);
    const auto nsUri = namespaceOf(prefix);
    if (!nsUri && !prefix.empty()) {
        report(Severity::Error,
               Tr::tr("'%1' is in no declared namespace, so its metamodel is unknown").arg(toQString(name)));
        if (!m_missingMetamodel)
            m_missingMetamodel = m_problems.back();
        return nullptr;
    }
    // Elsewhere, a name in no namespace suggests that the whole file is of another kind.
    const bool lacksPrefix =
        nsUri.value_or("").empty() && name != element.name && (depth() > 1 || !splitPrefix(element.name).first.empty());
    const Package *package = packageOf(nsUri.value_or(""), lacksPrefix);
    if (!package && lacksPrefix) {
        report(
            Severity::Error,
            Tr::tr("the type '%1' is in no namespace; write it with the prefix of its package").arg(toQString(name)));
        if (!m_missingMetamodel)
            m_missingMetamodel = m_problems.back();
    }
    if (!package)
        return nullptr;
    const Class *type = form.schemaDocument && !local.empty() ? classWithXmlName(*package, local) : nullptr;
    if (!type)
        type = package->findClass(local);
    if (!type)
        report(Severity::Error, Tr::tr("the package '%1' has no class '%2'; the element is kept")
                                    .arg(toQString(package->nsUri), toQString(local)));
    return type;
}

void ReadContext::requireMetamodels() const
{
    if (m_missingMetamodel)
        throw Diagnostic(*m_missingMetamodel);
}

ObjectId ReadContext::create(const Class &type, std::string_view unknownType)
{
    const ObjectId id = editor.create(type, line);
    if (element.id)
        editor.setAside(id, Aside::XmiId, model.pool().text(*element.id));
    if (!unknownType.empty())
        keep(id, Aside::UnknownType, unknownType);
    return id;
}

void ReadContext::add(ObjectId id, const Feature &feature, const Feature *map, Value value)
{
    editor.addOneSide(id, map ? *map : feature, map ? model.pool().entry(feature, value) : value);
}

void ReadContext::addText(ObjectId id, const Feature &feature, const Feature *map, std::string_view text)
{
    if (!feature.isReference())
        add(id, feature, map, parse(feature, text));
    else if (!readLinks(id, feature, map, text))
        m_links.add(id, feature, map, text, *feature.target);
}

Value ReadContext::parse(const Feature &feature, std::string_view literal)
{
    if (feature.dataType->isLostInEmf() && m_lostInEmf.insert(&feature).second) [[unlikely]] {
        // EMF then finds a required value missing.
        report(feature.lowerBound > 0 && !feature.many ? Severity::Error : Severity::Warning,
               Tr::tr("Eclipse drops every value of %1, because its type '%2' has no instanceClassName; here they "
                      "are kept")
                   .arg(toQString(feature.qualifiedName()), toQString(feature.dataType->name)));
    }
    return feature.dataType->parse(literal, model.pool());
}

bool ReadContext::readAttribute(ObjectId id, const Feature &feature, std::string_view text)
{
    if (!feature.isReference() && !feature.many) {
        editor.addOneSide(id, feature, parse(feature, text));
        return true;
    }
    if (feature.storage == Feature::Storage::Container)
        return true;
    if (std::string_view rest = text; takeWord(rest).empty()) {
        if (feature.storage == Feature::Storage::List && model.list(id, feature).empty())
            editor.clear(id, feature);
        return true;
    }
    if (feature.containment || feature.isFeatureMap())
        return false;
    if (feature.isReference())
        return readLinks(id, feature, nullptr, text);
    for (std::string_view word; !(word = takeWord(text)).empty();)
        editor.addOneSide(id, feature, parse(feature, word));
    return true;
}

/// In Ecore's layout a link may follow its class: `ecore:EClass other.ecore#//Book`.
bool ReadContext::readLinks(ObjectId id, const Feature &feature, const Feature *map, std::string_view text)
{
    const auto has = [](std::string_view word, char letter) { return word.find(letter) != std::string_view::npos; };
    m_targets.clear();
    const std::string_view first = takeWord(text);
    for (std::string_view word = first, next; !word.empty(); word = next) {
        next = takeWord(text);
        const Class *type = feature.target;
        if (!next.empty() && has(word, ':') && !has(word, '#') &&
            (has(next, '#') || namespaceOf(splitPrefix(word).first))) {
            type = classNamed(word);
            word = std::exchange(next, takeWord(text));
        }
        if (!type)
            return false;
        m_targets.emplace_back(word, type);
    }
    if (!feature.many && m_targets.size() > 1) {
        // One target whose ID has a space in it, or too many: either way it must be saved as it came.
        m_targets.assign(1, {std::string_view(first.begin(), m_targets.back().first.end()), feature.target});
    }
    for (const auto &[target, type] : m_targets)
        m_links.add(id, feature, map, target, *type);
    return true;
}

Frame ReadContext::startLink(ObjectId owner, const Feature &feature, const Feature *map, const Class &type)
{
    if (element.href && (feature.containment || element.href->find('#') == std::string_view::npos))
        add(owner, feature, map, model.pool().proxy(type, *element.href));
    else
        m_links.add(owner, feature, map, element.href ? *element.href : *element.idref, type);
    return {Frame::Link, owner};
}

bool ReadContext::isOccupied(ObjectId owner, const Feature &feature)
{
    if (!feature.containment || feature.storage != Feature::Storage::Single || model.get(owner, feature).isNull())
        return false;
    report(Severity::Error,
           Tr::tr("'%1' holds one object, but the file gives another; it is kept").arg(toQString(element.name)));
    return true;
}

void ReadContext::report(Severity severity, const QString &message)
{
    m_problems.push_back({severity, message, {}, line});
}

Frame ReadContext::unknownFeature(ObjectId owner, std::string_view name)
{
    // For an object of an unknown class, that class has been reported already.
    if (model.aside(owner, Aside::UnknownType).is(Value::Kind::Unset)) {
        const Class &type = model.classOf(owner);
        report(Severity::Error, (type.feature(name) ? Tr::tr("%1 cannot take its feature '%2' in this form; it is kept")
                                                    : Tr::tr("%1 has no feature '%2'; it is kept"))
                                    .arg(toQString(type.name), toQString(name)));
    }
    return {Frame::Unknown, owner};
}

Frame ReadContext::unexpected(ObjectId owner)
{
    report(Severity::Error, Tr::tr("the element '%1' cannot stand here; it is kept").arg(toQString(element.name)));
    return {Frame::Unknown, owner};
}

Frame ReadContext::extension(ObjectId owner)
{
    report(Severity::Warning,
           Tr::tr("the content of '%1' is not part of the model; it is kept").arg(toQString(element.name)));
    return {Frame::Unknown, owner};
}

void ReadContext::keep(ObjectId id, Aside which, std::string_view xml)
{
    keepNamespaces();
    m_keepers.insert(id);
    editor.setAside(id, which, model.pool().text(xml));
}

} // namespace modelgrove
