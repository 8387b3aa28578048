#include "ecorerules.h"
#include "paths/ecoresegments.h"

#include <modelgrove/metamodel/paths.h>
#include <modelgrove/metamodel/validation.h>

#include <QFileInfo>

#include <unordered_set>

namespace modelgrove {

namespace {

/// A link that leads from another file back to this one must reach the model being checked, not the file's saved copy.
class HomeResolver : public LinkResolver
{
public:
    HomeResolver(const Model &home, LinkResolver &outside) : m_home(home), m_outside(outside), m_fragments(home) {}

    Object resolveUri(const Model &from, std::string_view uri) override
    {
        const Object found = m_outside.resolveUri(from, uri);
        if (!found)
            return found;
        const auto [entry, isNew] = m_isHome.try_emplace(&found.model());
        if (isNew)
            entry->second = QFileInfo(found.model().location()).absoluteFilePath() ==
                            QFileInfo(m_home.location()).absoluteFilePath();
        return entry->second ? Object(m_home, m_fragments.find(uri.substr(uri.find('#') + 1))) : found;
    }

private:
    const Model &m_home;
    LinkResolver &m_outside;
    FragmentResolver m_fragments;
    std::unordered_map<const Model *, bool> m_isHome;
};

class Validator
{
public:
    Validator(const Model &model, LinkResolver &resolver) : m_model(model), m_resolver(resolver), m_fragments(model) {}

    Diagnostics run()
    {
        for (const ObjectId id : m_model.allContents()) {
            m_object = Object(m_model, id);
            if (m_object.type().abstract && m_model.aside(id, Aside::UnknownType).is(Value::Kind::Unset))
                report(Tr::tr("its class is abstract"));
            for (const Feature *feature : m_object.type().features)
                checkFeature(*feature);
            checkId();
        }
        checkEcoreRules(m_model, m_resolver, [this](const Object &object, Severity severity, const QString &problem) {
            m_object = object;
            report(problem, severity);
        });
        std::ranges::stable_sort(m_findings, {}, &Diagnostic::line);
        return std::move(m_findings);
    }

private:
    void report(const QString &problem, Severity severity = Severity::Error)
    {
        m_findings.push_back({.severity = severity,
                              .message = Tr::tr("%1: %2").arg(describe(m_object), problem),
                              .file = m_model.location(),
                              .line = m_model.sourceLine(m_object.id()),
                              .element = toQString(m_fragments.fragment(m_object.id()))});
    }

    void checkFeature(const Feature &feature)
    {
        const std::vector<Value> values = m_model.values(m_object.id(), feature);
        checkMultiplicity(feature, int(values.size()));
        if (feature.storage == Feature::Storage::Container || feature.isFeatureMap() ||
            !m_model.isSet(m_object.id(), feature))
            return;
        for (const Value value : values) {
            if (feature.isReference()) {
                checkLink(feature, value);
            } else if (const QString problem = whyInvalid(*feature.dataType, value); !problem.isEmpty()) {
                report(Tr::tr("in '%1', %2").arg(toQString(feature.name), problem));
            }
        }
        if (feature.isReference() && feature.many)
            checkKeys(feature, values);
    }

    void checkMultiplicity(const Feature &feature, int count)
    {
        const auto name = [&] { return toQString(feature.name); };
        if (!feature.many) {
            if (feature.lowerBound > 0 && (feature.unsettable ? !m_model.isSet(m_object.id(), feature) : count == 0))
                report(Tr::tr("the required feature '%1' is not set").arg(name()));
        } else if (count < feature.lowerBound) {
            report(Tr::tr("'%1' has %n value(s) but needs at least %2", nullptr, count)
                       .arg(name(), QString::number(feature.lowerBound)));
        } else if (feature.upperBound > 0 && count > feature.upperBound) {
            report(Tr::tr("'%1' has %n value(s) but allows at most %2", nullptr, count)
                       .arg(name(), QString::number(feature.upperBound)));
        }
    }

    void checkLink(const Feature &feature, Value value)
    {
        const Object target = m_resolver.resolve(m_model, value);
        if (!target && value.isProxy()) {
            report(Tr::tr("'%1' refers to '%2', which cannot be found")
                       .arg(toQString(feature.name), toQString(value.proxyUri())));
        } else if (target && !target.type().isA(*feature.target)) {
            report(Tr::tr("'%1' holds %2, which is no %3")
                       .arg(toQString(feature.name), describe(target), toQString(feature.target->name)));
        }
    }

    void checkKeys(const Feature &feature, const std::vector<Value> &values)
    {
        std::vector<const Feature *> keys = feature.keys;
        if (const Feature *key = feature.target->feature("key");
            key && key->dataType && feature.containment &&
            (feature.target->instanceClassName == "java.util.Map$Entry" ||
             feature.target->instanceClassName == "java.util.Map.Entry"))
            keys = {key};
        if (keys.empty())
            return;
        std::unordered_set<std::string> seen;
        for (const Value value : values) {
            const Object target = m_resolver.resolve(m_model, value);
            if (!target)
                continue;
            std::string combined;
            for (const Feature *key : keys)
                combined +=
                    (combined.empty() ? "" : ", ") + key->name + '=' + keyLiteral(target.model(), target.id(), *key);
            if (!seen.insert(combined).second)
                report(
                    Tr::tr("'%1' has more than one entry with %2").arg(toQString(feature.name), toQString(combined)));
        }
    }

    void checkId()
    {
        const auto id = intrinsicIdOf(m_model, m_object.id());
        if (!id)
            return;
        if (const auto [first, isNew] = m_ids.try_emplace(*id, m_object.id()); !isNew)
            report(
                Tr::tr("its ID '%1' is also that of %2").arg(toQString(*id), describe(Object(m_model, first->second))));
    }

    const Model &m_model;
    LinkResolver &m_resolver;
    FragmentWriter m_fragments;
    Object m_object;
    std::unordered_map<std::string, ObjectId> m_ids;
    Diagnostics m_findings;
};

} // namespace

Diagnostics validate(const Model &model, LinkResolver &resolver)
{
    HomeResolver links(model, resolver);
    return Validator(model, links).run();
}

} // namespace modelgrove
