#include "files/uris.h"
#include "namespaces.h"
#include "xmloutput.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/metamodel/paths.h>

#include <QBuffer>

namespace modelgrove {

namespace {

/// A link within the file that did not resolve when it was read.
bool isBrokenLocalLink(Value value)
{
    return value.isProxy() && value.proxyUri().starts_with('#');
}

bool leavesTheFile(Value value)
{
    return value.isProxy() && !isBrokenLocalLink(value);
}

/// The root declares the namespaces that the rest turns out to need, so the model is gone through twice: first
/// without output and without formatting any value.
class XmiWriter
{
public:
    XmiWriter(const Resource &resource, const QString &destination)
        : m_model(resource.model),
          m_form(resource.form),
          m_destination(destination),
          m_prefixes(resource.form),
          m_fragments(resource.model),
          m_ecoreLayout(destination.endsWith(".ecore", Qt::CaseInsensitive)),
          m_usesXsi(!resource.form.schemaLocations.empty())
    {
    }

    void write(QIODevice &device)
    {
        pass(nullptr);
        pass(&device);
    }

private:
    void pass(QIODevice *device)
    {
        m_surveying = !device;
        m_out.emplace(device, m_form, m_ecoreLayout && device);
        const bool wrapped = m_model.roots().size() != 1 || !m_form.unknownElements.empty();
        if (wrapped) {
            m_out->startElement("xmi:XMI");
            writeDeclarations();
        }
        for (const Value root : m_model.roots()) {
            const std::string name = typeName(root.toObject());
            m_out->startElement(name);
            if (!wrapped)
                writeDeclarations();
            writeContent(root.toObject());
            m_out->endElement(name);
        }
        if (wrapped) {
            if (!m_form.unknownElements.empty())
                m_out->rawElements(m_form.unknownElements);
            m_out->endElement("xmi:XMI");
        }
        m_out->flush();
    }

    void writeDeclarations()
    {
        m_out->beginDeclarations();
        m_out->attribute("xmi:version", m_form.xmiVersion);
        m_out->attribute("xmlns:xmi", m_form.xmiNsUri);
        if (m_usesXsi || m_form.keptNamespaces.contains("xsi"))
            m_out->attribute("xmlns:xsi", XsiNsUri);
        for (const auto &[prefix, uri] : m_prefixes.declared()) {
            if (prefix != "xmi" && prefix != "xsi")
                m_out->attribute(prefix.empty() ? "xmlns" : "xmlns:" + prefix, uri);
        }
        std::string locations;
        for (const auto &[nsUri, location] : m_form.schemaLocations)
            locations += (locations.empty() ? "" : " ") + nsUri + (location.empty() ? "" : ' ' + rebased(location));
        if (!locations.empty())
            m_out->attribute("xsi:schemaLocation", locations);
        m_out->endDeclarations();
    }

    std::string typeName(ObjectId id)
    {
        const Value unknown = m_model.aside(id, Aside::UnknownType);
        return unknown.is(Value::Kind::Text) ? std::string(unknown.toText())
                                             : m_prefixes.qualifiedName(m_model.classOf(id));
    }

    void writeXsi(std::string_view name, std::string_view value)
    {
        m_usesXsi = true;
        m_out->attribute(name, value);
    }

    void writeContent(ObjectId id)
    {
        if (const Value xmiId = m_model.aside(id, Aside::XmiId); xmiId.is(Value::Kind::Text))
            m_out->attribute("xmi:id", xmiId.toText());

        const std::size_t firstDeferred = m_deferred.size();
        for (const Feature *feature : m_model.classOf(id).features) {
            if (feature->isSaved() && m_model.isSet(id, *feature) && !writeAsAttribute(id, *feature))
                m_deferred.push_back(feature);
        }
        m_out->rawAttributes(m_model.aside(id, Aside::UnknownAttributes).toText());

        for (std::size_t i = firstDeferred; i < m_deferred.size(); ++i) {
            const Feature &feature = *m_deferred[i];
            if (!feature.many)
                writeElement(feature, m_model.get(id, feature));
            for (const Value value : m_model.list(id, feature))
                writeElement(feature, value);
        }
        m_deferred.resize(firstDeferred);
        if (const Value unknown = m_model.aside(id, Aside::UnknownElements); unknown.is(Value::Kind::Text))
            m_out->rawElements(unknown.toText());
    }

    /// Returns false if the feature needs elements instead.
    bool writeAsAttribute(ObjectId id, const Feature &feature)
    {
        const Value single = feature.many ? Value() : m_model.get(id, feature);
        const std::span<const Value> values = feature.many ? m_model.list(id, feature) : std::span(&single, 1);
        if (single.isNull() || (!values.empty() && (feature.containment || (feature.many && !feature.isReference()))))
            return false;
        if (!m_ecoreLayout && feature.isReference() && std::ranges::any_of(values, leavesTheFile))
            return false;

        m_text.clear();
        for (const Value value : values) {
            if (m_surveying && !value.isProxy())
                continue;
            if (!m_text.empty())
                m_text += ' ';
            if (feature.isReference())
                appendLink(feature, value);
            else
                feature.dataType->format(value, m_text);
        }
        if (!m_surveying)
            m_out->attribute(feature.name, m_text);
        return true;
    }

    void appendLink(const Feature &feature, Value value)
    {
        if (leavesTheFile(value)) {
            if (&value.proxyClass() != feature.target && feature.target->abstract)
                m_text.append(m_prefixes.qualifiedName(value.proxyClass())).append(" ");
            m_text += rebased(value.proxyUri());
            return;
        }
        if (m_ecoreLayout)
            m_text += '#';
        if (value.isProxy())
            m_text += value.proxyUri().substr(1);
        else
            m_fragments.append(value.toObject(), m_text);
    }

    void writeElement(const Feature &feature, Value value)
    {
        if (value.is(Value::Kind::Entry))
            return writeElement(value.entryFeature(), value.entryValue());
        if (!feature.isReference() && !value.isNull()) {
            if (!m_surveying)
                m_out->textElement(feature.name, feature.dataType->format(value));
            return;
        }
        m_out->startElement(feature.name);
        if (value.isNull())
            writeXsi("xsi:nil", "true");
        else if (feature.containment && value.isObject())
            writeChild(feature, value.toObject());
        else
            writeHref(feature, value);
        m_out->endElement(feature.name);
    }

    void writeChild(const Feature &feature, ObjectId id)
    {
        if (const Value unknown = m_model.aside(id, Aside::UnknownType); unknown.is(Value::Kind::Text))
            writeXsi("xsi:type", unknown.toText());
        else if (&m_model.classOf(id) != feature.target)
            writeXsi("xsi:type", m_prefixes.qualifiedName(m_model.classOf(id)));
        writeContent(id);
    }

    void writeHref(const Feature &feature, Value value)
    {
        const Class &type = value.isProxy() ? value.proxyClass() : m_model.classOf(value.toObject());
        if (&type != feature.target && (feature.target->abstract || feature.typedByParameter))
            writeXsi("xsi:type", m_prefixes.qualifiedName(type));
        if (!m_surveying)
            m_out->attribute("href", value.isProxy() ? rebased(value.proxyUri())
                                                     : '#' + m_fragments.fragment(value.toObject()));
    }

    std::string rebased(std::string_view uri)
    {
        const std::string_view file = splitFragment(uri).first;
        const auto [entry, isNew] = m_rebasedFiles.try_emplace(std::string(file));
        if (isNew)
            entry->second = rebasedUri(file, m_model.location(), m_destination);
        return entry->second + std::string(uri.substr(file.size()));
    }

    const Model &m_model;
    const FileForm &m_form;
    const QString &m_destination;
    PrefixTable m_prefixes;
    FragmentWriter m_fragments;
    std::optional<XmlOutput> m_out;
    std::vector<const Feature *> m_deferred;
    std::unordered_map<std::string, std::string> m_rebasedFiles;
    std::string m_text;
    bool m_ecoreLayout;
    bool m_usesXsi;
    bool m_surveying = true;
};

} // namespace

void rebaseSchemaLocations(FileForm &form, const QString &from, const QString &to)
{
    for (auto &[nsUri, location] : form.schemaLocations)
        location = rebasedUri(location, from, to);
}

void writeXmi(const Resource &resource, const QString &destination, QIODevice &device)
{
    XmiWriter(resource, destination).write(device);
}

QByteArray toXmi(const Resource &resource, const QString &destination)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeXmi(resource, destination, buffer);
    return buffer.data();
}

Diagnostics saveXmi(const Resource &resource, const QString &destination)
{
    return writeFile(destination, [&](QIODevice &device) { writeXmi(resource, destination, device); });
}

} // namespace modelgrove
