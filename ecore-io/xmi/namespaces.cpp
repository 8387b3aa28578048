#include "namespaces.h"

namespace modelgrove {

namespace {

bool isUsablePrefix(std::string_view prefix)
{
    const auto isLetter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80);
    };
    const auto isNameCharacter = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '.' || c == '-'; };
    return prefix.empty() || (isLetter(prefix.front()) && std::ranges::all_of(prefix, isNameCharacter));
}

} // namespace

bool isXmiNamespace(std::string_view uri)
{
    return uri == "http://www.omg.org/XMI" || uri.starts_with("http://schema.omg.org/spec/XMI/") ||
           uri.starts_with("http://www.omg.org/spec/XMI/");
}

std::pair<std::string_view, std::string_view> splitPrefix(std::string_view name)
{
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos)
        return {{}, name};
    return {name.substr(0, colon), name.substr(colon + 1)};
}

const std::string &PrefixTable::qualifiedName(const Class &type)
{
    const auto [entry, isNew] = m_names.try_emplace(&type);
    if (isNew) {
        const std::string prefix = prefixFor(*type.package);
        entry->second = prefix.empty() ? type.name : prefix + ':' + type.name;
    }
    return entry->second;
}

std::string PrefixTable::prefixFor(const Package &package)
{
    const auto alias = m_form.namespaceAliases.find(package.nsUri);
    const std::string &uri = alias == m_form.namespaceAliases.end() ? package.nsUri : alias->second;
    for (const auto &[prefix, declaredUri] : m_declared) {
        if (declaredUri == uri)
            return prefix;
    }
    const std::string wanted = isUsablePrefix(package.nsPrefix) ? package.nsPrefix : "_";
    std::string prefix = wanted;
    for (int number = 1; m_declared.contains(prefix) || prefix == "xmi" || prefix == "xsi"; ++number)
        prefix = wanted + '_' + std::to_string(number);
    m_declared[prefix] = uri;
    return prefix;
}

} // namespace modelgrove
