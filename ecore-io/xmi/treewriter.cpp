#include "treewriter.h"

#include "files/uris.h"
#include "keptprefixes.h"

namespace modelgrove {

namespace {

/// A link within the file that did not resolve when it was read does not.
bool leavesTheFile(Value value)
{
    return value.isProxy() && !value.proxyUri().starts_with('#');
}

/// The value of a single-valued feature is left in `single`.
std::span<const Value> valuesOf(const Model &model, ObjectId id, const Feature &feature, Value &single)
{
    if (feature.many)
        return model.list(id, feature);
    single = model.get(id, feature);
    return {&single, 1};
}

} // namespace

TreeWriter::TreeWriter(const Resource &resource, const QString &destination)
    : m_model(resource.model),
      m_form(resource.form),
      m_destination(destination),
      m_fragments(resource.model),
      m_ecoreLayout(!resource.form.schemaDocument && destination.endsWith(".ecore", Qt::CaseInsensitive)),
      m_usesXsi(!resource.form.schemaLocations.empty())
{
}

void TreeWriter::write(QIODevice &device)
{
    pass(nullptr);
    if (needsAnotherSurvey())
        pass(nullptr);
    pass(&device);
}

void TreeWriter::pass(QIODevice *device)
{
    m_surveying = !device;
    m_out.emplace(device, m_form, m_ecoreLayout);
    writeDocument();
    m_out->flush();
}

void TreeWriter::writeTree(ObjectId top)
{
    std::vector<OpenObject> open;
    for (ObjectId next = top; next != ObjectId::None || !open.empty();) {
        if (next != ObjectId::None) {
            open.push_back({next, m_deferred.size(), m_deferred.size()});
            writeAttributes(next);
        }
        next = writeUntilChild(open.back());
        if (next != ObjectId::None)
            continue;
        if (const Value unknown = m_model.aside(open.back().id, Aside::UnknownElements); unknown.is(Value::Kind::Text))
            m_out->rawElements(unknown.toText());
        m_out->endElement();
        m_deferred.resize(open.back().firstFeature);
        open.pop_back();
    }
}

ObjectId TreeWriter::writeUntilChild(OpenObject &object)
{
    for (; object.feature < m_deferred.size(); ++object.feature, object.item = 0) {
        const Feature &feature = *m_deferred[object.feature];
        Value single;
        const std::span<const Value> values = valuesOf(m_model, object.id, feature, single);
        while (object.item < values.size()) {
            const Value value = values[object.item++];
            const ObjectId child = value.is(Value::Kind::Entry) ? writeElement(value.entryFeature(), value.entryValue())
                                                                : writeElement(feature, value);
            if (child != ObjectId::None)
                return child;
        }
    }
    return ObjectId::None;
}

bool TreeWriter::writeAsXmiAttribute(ObjectId id, const Feature &feature, std::string_view name)
{
    Value single;
    const std::span<const Value> values = valuesOf(m_model, id, feature, single);
    if (single.isNull() || (!values.empty() && (feature.containment || (feature.many && !feature.isReference()))))
        return false;
    if (!m_ecoreLayout && feature.isReference() && std::ranges::any_of(values, leavesTheFile))
        return false;
    if (!m_surveying && feature.isReference())
        expectLinksAfter(id, feature);
    if (!m_surveying || m_ecoreLayout)
        m_out->attribute(name, textOf(feature, values, m_ecoreLayout));
    return true;
}

/// Objects are mostly written in the order of their ids, while their links lead all over the model.
void TreeWriter::expectLinksAfter(ObjectId id, const Feature &feature)
{
    constexpr std::uint32_t Lookahead = 3;
    const auto later = ObjectId(indexOf(id) + Lookahead);
    if (!m_model.exists(later) || &m_model.classOf(later) != &m_model.classOf(id))
        return;
    Value single;
    for (const Value value : valuesOf(m_model, later, feature, single))
        m_fragments.expect(value.toObject());
}

const std::string &TreeWriter::textOf(const Feature &feature, std::span<const Value> values, bool asUris)
{
    m_text.clear();
    for (const Value value : values) {
        if (value.isNull() || (m_surveying && !value.isProxy()))
            continue;
        if (!m_text.empty())
            m_text += ' ';
        if (feature.isReference())
            appendLink(feature, value, asUris);
        else
            feature.dataType->format(value, m_text);
    }
    return m_text;
}

void TreeWriter::appendLink(const Feature &feature, Value value, bool asUri)
{
    if (leavesTheFile(value)) {
        if (&value.proxyClass() != feature.target && feature.target->abstract)
            m_text.append(qualifiedName(value.proxyClass())).append(" ");
        m_text += rebased(value.proxyUri());
        return;
    }
    if (asUri)
        m_text += '#';
    if (value.isProxy())
        m_text += value.proxyUri().substr(1);
    else
        m_fragments.append(value.toObject(), m_text);
}

void TreeWriter::writeHref(const Feature &feature, Value value)
{
    writeLinkType(feature, value);
    m_out->attribute("href", uriOf(value));
}

void TreeWriter::writeLinkType(const Feature &feature, Value value)
{
    const Class &type = value.isProxy() ? value.proxyClass() : m_model.classOf(value.toObject());
    if (&type != feature.target && (feature.target->abstract || feature.typedByParameter))
        writeXsi("xsi:type", qualifiedName(type));
}

std::string TreeWriter::uriOf(Value value)
{
    return m_surveying       ? ""
           : value.isProxy() ? rebased(value.proxyUri())
                             : '#' + m_fragments.fragment(value.toObject());
}

void TreeWriter::writeXsi(std::string_view name, std::string_view value)
{
    m_usesXsi = true;
    m_out->attribute(name, value);
}

void TreeWriter::writeUnknownAttributes(ObjectId id, const PrefixTable &prefixes)
{
    if (m_model.aside(id, Aside::UnknownAttributes).is(Value::Kind::Text))
        m_out->rawAttributes(unknownAttributesOf(m_model, id, [&](const std::string &prefix) {
            return prefixes.declared().contains(prefix) || (prefix == "xsi" && m_usesXsi);
        }));
}

void TreeWriter::writeSchemaLocations()
{
    std::string pairs;
    std::optional<std::string> noNamespace;
    for (const auto &[nsUri, location] : m_form.schemaLocations) {
        if (nsUri.empty())
            noNamespace = noNamespace.value_or(rebased(location));
        else
            pairs += (pairs.empty() ? "" : " ") + nsUri + (location.empty() ? "" : ' ' + rebased(location));
    }
    if (!pairs.empty())
        m_out->attribute("xsi:schemaLocation", pairs);
    if (noNamespace)
        m_out->attribute("xsi:noNamespaceSchemaLocation", *noNamespace);
}

std::string TreeWriter::rebased(std::string_view uri)
{
    const std::string_view file = splitFragment(uri).first;
    const auto [entry, isNew] = m_rebasedFiles.try_emplace(std::string(file));
    if (isNew)
        entry->second = rebasedUri(file, m_model.location(), m_destination);
    return entry->second + std::string(uri.substr(file.size()));
}

} // namespace modelgrove
