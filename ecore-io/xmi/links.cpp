#include "links.h"

#include "files/uris.h"

namespace modelgrove {

namespace {

/// Longer lists are searched through a sorted copy.
constexpr std::size_t ShortList = 32;

} // namespace

void PendingLinks::add(ObjectId source, const Feature &feature, std::string_view target, const Class &type)
{
    if (feature.storage == Feature::Storage::Grouped) {
        // The entry must keep its place among the others, so it goes in now and is resolved where it stands.
        const bool bare = target.find('#') == std::string_view::npos;
        m_editor.addOneSide(source, feature, m_model.pool().proxy(type, (bare ? "#" : "") + std::string(target)));
        if (m_featureMaps.empty() || m_featureMaps.back() != std::pair(source, feature.group))
            m_featureMaps.emplace_back(source, feature.group);
        return;
    }
    auto *copy = static_cast<char *>(m_texts.allocate(target.size() + 1, 1));
    std::ranges::copy(target, copy);
    m_links.push_back({source, std::uint32_t(target.size()), copy, &feature, &type});
}

Diagnostics PendingLinks::resolve()
{
    struct Pair
    {
        ObjectId source;
        ObjectId target;
        const Feature *feature;
    };
    std::deque<Pair> pairs;
    for (; !m_links.empty(); m_links.pop_front()) {
        const Link &link = m_links.front();
        const Value value = valueOf({link.target, link.length}, *link.type);
        m_editor.addOneSide(link.source, *link.feature, value);
        if (link.feature->opposite && value.isObject())
            pairs.push_back({link.source, value.toObject(), link.feature});
    }
    for (const auto &[source, group] : m_featureMaps)
        resolveEntries(source, *group);

    Diagnostics problems;
    for (const Pair &pair : pairs)
        completeOpposite(pair.source, *pair.feature, pair.target, problems);
    return problems;
}

Value PendingLinks::valueOf(std::string_view target, const Class &type)
{
    const bool bare = target.find('#') == std::string_view::npos;
    const auto [file, fragment] = bare ? std::pair(std::string_view(), target) : splitFragment(target);
    if (file.empty() || isThisFile(file)) {
        if (const ObjectId found = m_fragments.find(fragment); found != ObjectId::None)
            return Value::object(found);
    }
    return m_model.pool().proxy(type, (bare ? "#" : "") + std::string(target));
}

bool PendingLinks::isThisFile(std::string_view file)
{
    const auto [entry, isNew] = m_files.try_emplace(std::string(file));
    if (isNew)
        entry->second = localPathOf(file, m_model.location()) == normalPath(m_model.location());
    return entry->second;
}

void PendingLinks::resolveEntries(ObjectId source, const Feature &group)
{
    for (std::size_t i = 0; i < m_model.list(source, group).size(); ++i) {
        const Value entry = m_model.list(source, group)[i];
        if (!entry.is(Value::Kind::Entry) || !entry.entryValue().isProxy() || entry.entryFeature().containment)
            continue;
        const Value value = valueOf(entry.entryValue().proxyUri(), entry.entryValue().proxyClass());
        if (value.isObject() && m_model.classOf(value.toObject()).isA(*entry.entryFeature().target)) {
            m_editor.remove(source, group, i);
            m_editor.insert(source, group, i, m_model.pool().entry(entry.entryFeature(), value));
        }
    }
}

void PendingLinks::completeOpposite(ObjectId source, const Feature &feature, ObjectId target, Diagnostics &problems)
{
    const Feature &opposite = *feature.opposite;
    if (!m_model.classOf(target).has(opposite) || opposite.storage == Feature::Storage::Grouped)
        return;
    const Value back = opposite.many ? Value::null() : m_model.get(target, opposite);
    if (opposite.many ? listHolds(target, opposite, source) : back == Value::object(source))
        return;
    if (back.isNull()) {
        m_editor.addOneSide(target, opposite, Value::object(source));
        return;
    }
    problems.push_back({.severity = Severity::Warning,
                        .message = Tr::tr("%1: '%2' holds %3, but its opposite '%4' leads elsewhere")
                                       .arg(describe(Object(m_model, source)), toQString(feature.name),
                                            describe(Object(m_model, target)), toQString(opposite.name)),
                        .line = m_model.sourceLine(source)});
}

bool PendingLinks::listHolds(ObjectId owner, const Feature &feature, ObjectId wanted)
{
    const std::span<const Value> items = m_model.list(owner, feature);
    if (items.size() <= ShortList)
        return std::ranges::find(items, Value::object(wanted)) != items.end();
    // Each source is asked about once, so what is added after the copy was made need not be in it.
    const auto [entry, isNew] = m_sortedLists.try_emplace({owner, &feature});
    if (isNew) {
        std::ranges::transform(items, std::back_inserter(entry->second), &Value::toObject);
        std::ranges::sort(entry->second);
    }
    return std::ranges::binary_search(entry->second, wanted);
}

} // namespace modelgrove
