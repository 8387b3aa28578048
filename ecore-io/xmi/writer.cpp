#include "files/uris.h"
#include "schema/schemawriter.h"
#include "treewriter.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/metamodel/xmlschema.h>

#include <QBuffer>

namespace modelgrove {

namespace {

class XmiWriter : public TreeWriter
{
public:
    XmiWriter(const Resource &resource, const QString &destination)
        : TreeWriter(resource, destination), m_prefixes(resource.form)
    {
    }

private:
    void writeDocument() override
    {
        const bool wrapped = model().roots().size() != 1 || !form().unknownElements.empty();
        if (wrapped) {
            out().startElement("xmi:XMI");
            writeDeclarations();
        }
        for (const Value root : model().roots()) {
            const Value unknown = model().aside(root.toObject(), Aside::UnknownType);
            out().startElement(unknown.is(Value::Kind::Text) ? unknown.toText()
                                                             : qualifiedName(model().classOf(root.toObject())));
            if (!wrapped)
                writeDeclarations();
            writeTree(root.toObject());
        }
        if (wrapped) {
            if (!form().unknownElements.empty())
                out().rawElements(form().unknownElements);
            out().endElement();
        }
    }

    void writeDeclarations()
    {
        out().beginDeclarations();
        out().attribute("xmi:version", form().xmiVersion);
        out().attribute("xmlns:xmi", form().xmiNsUri);
        if (usesXsi() || form().keptNamespaces.contains("xsi"))
            out().attribute("xmlns:xsi", XsiNsUri);
        for (const auto &[prefix, uri] : m_prefixes.declared()) {
            if (prefix != "xmi" && prefix != "xsi")
                out().attribute(prefix.empty() ? "xmlns" : "xmlns:" + prefix, uri);
        }
        writeSchemaLocations();
        out().endDeclarations();
    }

    const std::string &qualifiedName(const Class &type) override
    {
        const auto [entry, isNew] = m_names.try_emplace(&type);
        if (isNew)
            entry->second = m_prefixes.qualified(type.package->nsUri, type.package->nsPrefix, type.name, false);
        return entry->second;
    }

    void writeAttributes(ObjectId id) override
    {
        if (const Value xmiId = model().aside(id, Aside::XmiId); xmiId.is(Value::Kind::Text))
            out().attribute("xmi:id", xmiId.toText());
        for (const Feature *feature : model().classOf(id).features) {
            // Of a single value, only a null needs a namespace.
            if (isSurveying() && !feature->isReference() && !feature->many && !feature->unsettable &&
                !model().get(id, *feature).isNull())
                continue;
            if (feature->isSaved() && model().isSet(id, *feature) && !writeAsXmiAttribute(id, *feature, feature->name))
                defer(*feature);
        }
        writeUnknownAttributes(id, m_prefixes);
    }

    ObjectId writeElement(const Feature &feature, Value value) override
    {
        if (&feature == &textFeature()) {
            out().text(value.toText());
            return ObjectId::None;
        }
        out().startElement(feature.name);
        if (value.isNull()) {
            writeXsi("xsi:nil", "true");
        } else if (!feature.isReference()) {
            out().text(textOf(feature, {&value, 1}, false));
        } else if (feature.containment && value.isObject()) {
            writeType(feature, value.toObject());
            return value.toObject();
        } else {
            writeHref(feature, value);
        }
        out().endElement();
        return ObjectId::None;
    }

    void writeType(const Feature &feature, ObjectId child)
    {
        if (const Value unknown = model().aside(child, Aside::UnknownType); unknown.is(Value::Kind::Text))
            writeXsi("xsi:type", unknown.toText());
        else if (&model().classOf(child) != feature.target)
            writeXsi("xsi:type", qualifiedName(model().classOf(child)));
    }

    PrefixTable m_prefixes;
    std::unordered_map<const Class *, std::string> m_names;
};

} // namespace

void rebaseSchemaLocations(FileForm &form, const QString &from, const QString &to)
{
    for (auto &[nsUri, location] : form.schemaLocations)
        location = rebasedUri(location, from, to);
}

void writeXmi(const Resource &resource, const QString &destination, QIODevice &device)
{
    if (resource.form.schemaDocument && resource.model.roots().size() == 1)
        writeSchemaDocument(resource, destination, device);
    else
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
    const Model &model = resource.model;
    if (resource.form.schemaDocument && model.roots().size() == 1) {
        if (const std::size_t count = topElementCountOf(model, model.root()).value_or(1); count != 1)
            return {failure(
                Tr::tr("nothing was saved, because an XML document has one top element, and this has %1").arg(count),
                destination)};
    }
    return writeFile(destination, [&](QIODevice &device) { writeXmi(resource, destination, device); });
}

} // namespace modelgrove
