#include "links.h"

#include "files/uris.h"

namespace modelgrove {

namespace {

/// Longer lists are searched through a sorted copy.
constexpr std::size_t ShortList = 32;

/// Splits `//@shelves.2/@books.17` into the path of the list and the position, if it has that form.
std::optional<std::pair<std::string_view, std::uint32_t>> splitPosition(std::string_view target)
{
    constexpr std::size_t MostDigits = 9;
    std::size_t start = target.size();
    std::uint32_t position = 0;
    for (std::uint32_t weight = 1; start > 0 && target[start - 1] >= '0' && target[start - 1] <= '9'; weight *= 10)
        position += std::uint32_t(target[--start] - '0') * weight;
    const std::size_t digits = target.size() - start;
    if (!target.starts_with('/') || digits == 0 || digits > MostDigits || target[start - 1] != '.' ||
        (digits > 1 && target[start] == '0'))
        return std::nullopt;
    return std::pair(target.substr(0, start - 1), position);
}

/// SplitMix64's finaliser.
std::uint64_t mixed(std::uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

std::uint64_t hashOf(ObjectId source, const Feature &feature, ObjectId target)
{
    return mixed(mixed(std::uint64_t(indexOf(source)) << 32 | indexOf(target)) +
                 reinterpret_cast<std::uintptr_t>(&feature));
}

} // namespace

void PendingLinks::add(ObjectId source, const Feature &feature, const Feature *map, std::string_view target,
                       const Class &type)
{
    if (const Feature *group = map ? map : feature.group) {
        // The entry must keep its place among the others, so it goes in now and is resolved where it stands.
        const bool bare = target.find('#') == std::string_view::npos;
        const Value proxy = m_model.pool().proxy(type, (bare ? "#" : "") + std::string(target));
        m_editor.addOneSide(source, *group, m_model.pool().entry(feature, proxy));
        m_featureMaps.emplace_back(source, group);
        return;
    }
    const auto [use, isNewUse] = m_useNumbers.try_emplace({&feature, &type}, std::uint32_t(m_uses.size()));
    if (isNewUse)
        m_uses.push_back(use->first);
    const auto listed = splitPosition(target.starts_with("#/") ? target.substr(1) : target);
    if (!listed) {
        m_links.push_back({source, use->second, NoList, std::uint32_t(m_targets.size())});
        m_targets.push_back(stored(target));
        return;
    }
    m_links.push_back({source, use->second, NoList, listed->second});
    m_unnumberedPaths[m_unnumbered.size()] = listed->first;
    m_unnumbered.push_back(&m_links.back());
    if (m_unnumbered.size() == TextNumbers::Batch)
        numberLists();
}

void PendingLinks::numberLists()
{
    std::array<std::string_view, TextNumbers::Batch> paths;
    std::ranges::copy(m_unnumberedPaths, paths.begin());
    const auto numbers = m_lists.numbersOf(std::span(paths).first(m_unnumbered.size()));
    for (std::size_t i = 0; i < m_unnumbered.size(); ++i)
        m_unnumbered[i]->list = numbers[i];
    m_unnumbered.clear();
}

std::string_view PendingLinks::stored(std::string_view text)
{
    auto *copy = static_cast<char *>(m_texts.allocate(text.size() + 1, 1));
    std::ranges::copy(text, copy);
    return {copy, text.size()};
}

Diagnostics PendingLinks::resolve()
{
    numberLists();
    findListedTargets();
    // Each link of a pair of opposites cancels its reverse in this sum. Only if some remain is every link looked at.
    std::uint64_t unmatched = 0;
    for (Link &link : m_links) {
        const Feature &feature = *m_uses[link.use].first;
        const Value value = valueOf(link);
        m_editor.addOneSide(link.source, feature, value);
        link.target = value.toObject();
        if (feature.opposite && value.isObject())
            unmatched +=
                hashOf(link.source, feature, link.target) - hashOf(link.target, *feature.opposite, link.source);
    }
    std::ranges::sort(m_featureMaps);
    m_featureMaps.erase(std::unique(m_featureMaps.begin(), m_featureMaps.end()), m_featureMaps.end());
    for (const auto &[source, group] : m_featureMaps)
        resolveEntries(source, *group);

    Diagnostics problems;
    if (unmatched != 0) {
        for (const Link &link : m_links) {
            if (const Feature &feature = *m_uses[link.use].first; feature.opposite && link.target != ObjectId::None)
                completeOpposite(link.source, feature, link.target, problems);
        }
    }
    return problems;
}

void PendingLinks::findListedTargets()
{
    std::vector<std::span<const Value>> lists;
    lists.reserve(m_lists.size());
    for (std::uint32_t number = 0; number < m_lists.size(); ++number)
        lists.push_back(listAt(m_lists.text(number)));
    for (Link &link : m_links) {
        if (link.list != NoList && link.position < lists[link.list].size())
            link.target = lists[link.list][link.position].toObject();
    }
}

/// Empty unless the path names a plain list of children.
std::span<const Value> PendingLinks::listAt(std::string_view path)
{
    const std::size_t last = path.rfind('/');
    if (last == 0 || !path.substr(last).starts_with("/@") || path.find('#') != std::string_view::npos)
        return {};
    const Object owner(m_model, m_fragments.find(path.substr(0, last)));
    const Feature *feature = owner.feature(path.substr(last + 2));
    return feature && feature->containment && feature->storage == Feature::Storage::List
               ? m_model.list(owner.id(), *feature)
               : std::span<const Value>();
}

Value PendingLinks::valueOf(const Link &link)
{
    if (link.target != ObjectId::None)
        return Value::object(link.target);
    const Class &type = *m_uses[link.use].second;
    return link.list == NoList
               ? valueOf(m_targets[link.position], type)
               : valueOf(std::string(m_lists.text(link.list)) + '.' + std::to_string(link.position), type);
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
    // Taken out and put back as a whole, since changing entries one by one would move all that follow each time.
    std::vector<Value> resolved = m_model.values(source, group);
    for (Value &entry : resolved) {
        if (!entry.is(Value::Kind::Entry) || !entry.entryValue().isProxy() || entry.entryFeature().containment)
            continue;
        const Value value = valueOf(entry.entryValue().proxyUri(), entry.entryValue().proxyClass());
        if (value.isObject())
            entry = m_model.pool().entry(entry.entryFeature(), value);
    }
    for (std::size_t left = resolved.size(); left > 0; --left)
        m_editor.remove(source, group, left - 1);
    for (const Value entry : resolved)
        m_editor.addOneSide(source, group, entry);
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
