#include "schemawriter.h"

#include "xmi/treewriter.h"

#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/metamodel/xmlschema.h>

namespace modelgrove {

namespace {

using Kind = XmlMapping::Kind;

bool isElement(const Feature *feature)
{
    return feature->xml.kind == Kind::Element || feature->xml.kind == Kind::ElementWildcard ||
           feature->xml.kind == Kind::Group;
}

class SchemaWriter : public TreeWriter
{
public:
    SchemaWriter(const Resource &resource, const QString &destination)
        : TreeWriter(resource, destination), m_prefixes(resource.form)
    {
    }

private:
    /// The features that are saved, in the order of writing.
    struct Layout
    {
        XmlContent content = XmlContent::Elements;
        std::vector<const Feature *> features;
    };

    void writeDocument() override
    {
        const Class &type = model().classOf(model().root());
        m_declared = false;
        if (&type == documentRootOf(*type.package))
            out().startElement({});
        else
            startElement(qualifiedName(type));
        writeTree(model().root());
    }

    /// A name in no namespace cannot be written while there is a default namespace.
    bool needsAnotherSurvey() override
    {
        if (!m_hasUnqualifiedName || !m_prefixes.giveUpDefault())
            return false;
        m_names.clear();
        return true;
    }

    void startElement(std::string_view name)
    {
        out().startElement(name);
        if (std::exchange(m_declared, true))
            return;
        if (usesXsi())
            out().attribute("xmlns:xsi", XsiNsUri);
        if (m_usesXmi && !m_prefixes.declared().contains("xmi"))
            out().attribute("xmlns:xmi", form().xmiNsUri);
        for (const auto &[prefix, nsUri] : m_prefixes.declared()) {
            if (prefix != "xsi" || !usesXsi())
                out().attribute(prefix.empty() ? "xmlns" : "xmlns:" + prefix, nsUri);
        }
        writeSchemaLocations();
    }

    template <typename Make>
    const std::string &cachedName(const void *descriptor, Make make)
    {
        const auto found = m_names.find(descriptor);
        return found != m_names.end() ? found->second : m_names.emplace(descriptor, make()).first->second;
    }

    const std::string &qualifiedName(const Class &type) override
    {
        return cachedName(&type,
                          [&] { return nameIn(xmlNamespaceOf(*type.package), *type.package, xmlNameOf(type), false); });
    }

    const std::string &nameOf(const Feature &feature)
    {
        return cachedName(&feature, [&] {
            return nameIn(feature.xml.nsUri, *feature.owner->package,
                          feature.xml.name.empty() ? feature.name : feature.xml.name,
                          feature.xml.kind == Kind::Attribute);
        });
    }

    std::string nameIn(std::string_view nsUri, const Package &home, std::string_view local, bool isAttribute)
    {
        m_hasUnqualifiedName = m_hasUnqualifiedName || (nsUri.empty() && !isAttribute);
        if (nsUri.empty())
            return std::string(local);
        const Package *package = nsUri == home.nsUri ? &home : home.metamodel->package(nsUri);
        return m_prefixes.qualified(nsUri, package ? package->nsPrefix : "_", local, isAttribute);
    }

    const Layout &layoutOf(const Class &type)
    {
        const auto [entry, isNew] = m_layouts.try_emplace(&type);
        Layout &layout = entry->second;
        if (isNew) {
            layout.content = xmlContentOf(type);
            std::ranges::copy_if(type.features, std::back_inserter(layout.features), &Feature::isSaved);
            std::ranges::stable_partition(layout.features, std::not_fn(isElement));
        }
        return layout;
    }

    void writeAttributes(ObjectId id) override
    {
        const Layout &layout = layoutOf(model().classOf(id));
        if (const Value xmiId = model().aside(id, Aside::XmiId); xmiId.is(Value::Kind::Text)) {
            m_usesXmi = true;
            out().attribute("xmi:id", xmiId.toText());
        }
        const Feature *simple = nullptr;
        for (const Feature *feature : layout.features) {
            if (!model().isSet(id, *feature))
                continue;
            if (feature->xml.kind == Kind::Simple && !feature->containment && !feature->isFeatureMap())
                simple = feature;
            else if (!writeAsAttribute(id, *feature))
                defer(*feature);
        }
        writeUnknownAttributes(id, m_prefixes);
        if (layout.content != XmlContent::Elements)
            out().holdText();
        if (simple)
            out().text(textOf(*simple, model().values(id, *simple), simple->resolveProxies));
    }

    bool writeAsAttribute(ObjectId id, const Feature &feature)
    {
        if (feature.isFeatureMap()) {
            if (feature.xml.kind != Kind::AttributeWildcard && &feature != anyType().feature("anyAttribute"))
                return false;
            for (const Value entry : model().list(id, feature)) {
                const Feature &member = entry.entryFeature();
                out().attribute(nameOf(member), textOf(member, std::array{entry.entryValue()}, member.resolveProxies));
            }
            return true;
        }
        if (feature.xml.kind == Kind::Unspecified)
            return writeAsXmiAttribute(id, feature, nameOf(feature));
        if (feature.xml.kind != Kind::Attribute || feature.containment)
            return false;
        if (const std::vector<Value> values = model().values(id, feature); feature.many || !values.empty())
            out().attribute(nameOf(feature), textOf(feature, values, feature.resolveProxies));
        return true;
    }

    ObjectId writeElement(const Feature &feature, Value value) override
    {
        if (&feature == &textFeature()) {
            out().text(value.toText());
            return ObjectId::None;
        }
        if (feature.xml.kind == Kind::Instruction) {
            out().instruction(feature.name, value.toText(), !m_declared);
            return ObjectId::None;
        }
        startElement(nameOf(feature));
        if (value.isNull()) {
            writeXsi("xsi:nil", "true");
        } else if (feature.containment && value.isObject()) {
            writeType(feature, value.toObject());
            return value.toObject();
        } else if (feature.isReference() && (feature.containment || feature.xml.kind == Kind::Unspecified)) {
            writeHref(feature, value);
        } else if (feature.isReference() && feature.resolveProxies) {
            writeLinkType(feature, value);
            out().text(uriOf(value));
        } else {
            out().text(textOf(feature, {&value, 1}, false));
        }
        out().endElement();
        return ObjectId::None;
    }

    void writeType(const Feature &feature, ObjectId child)
    {
        const Class &type = model().classOf(child);
        if (const Value unknown = model().aside(child, Aside::UnknownType); unknown.is(Value::Kind::Text))
            writeXsi("xsi:type", unknown.toText());
        else if (&type != feature.target && &type != &anyType())
            writeXsi("xsi:type", qualifiedName(type));
    }

    PrefixTable m_prefixes;
    std::unordered_map<const void *, std::string> m_names;
    std::unordered_map<const Class *, Layout> m_layouts;
    bool m_declared = false;
    bool m_usesXmi = false;
    bool m_hasUnqualifiedName = false;
};

} // namespace

void writeSchemaDocument(const Resource &resource, const QString &destination, QIODevice &device)
{
    SchemaWriter(resource, destination).write(device);
}

} // namespace modelgrove
