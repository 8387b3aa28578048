#pragma once

#include <modelgrove/ecore-io/resource.h>

namespace modelgrove {

inline constexpr std::string_view XsiNsUri = "http://www.w3.org/2001/XMLSchema-instance";

bool isXmiNamespace(std::string_view uri);
/// The prefix, which may be empty, and the local name.
std::pair<std::string_view, std::string_view> splitPrefix(std::string_view name);

/// Chooses a prefix for each package that a file being written names, as EMF does.
class PrefixTable
{
public:
    explicit PrefixTable(const FileForm &form) : m_form(form), m_declared(form.keptNamespaces) {}

    const std::string &qualifiedName(const Class &type);
    /// By prefix, without xmi and xsi.
    const std::map<std::string, std::string> &declared() const { return m_declared; }

private:
    std::string prefixFor(const Package &package);

    const FileForm &m_form;
    std::map<std::string, std::string> m_declared;
    std::unordered_map<const Class *, std::string> m_names;
};

} // namespace modelgrove
