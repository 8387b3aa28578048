#include "keptprefixes.h"

#include "readcontext.h"

namespace modelgrove {

namespace {

constexpr std::string_view DeclarationStart = "\n xmlns:";

/// Every word before a colon, since values and texts may hold qualified names too.
void addPrefixesIn(std::string_view xml, std::set<std::string> &prefixes)
{
    for (std::size_t colon = xml.find(':'); colon != std::string_view::npos; colon = xml.find(':')) {
        const std::string_view before = xml.substr(0, colon);
        prefixes.emplace(before.substr(before.find_last_of(" \t\n<>/\"") + 1));
        xml.remove_prefix(colon + 1);
    }
}

} // namespace

void attachDeclarations(Model &model, const std::set<ObjectId> &keepers,
                        const std::map<std::string, std::string> &namespaces)
{
    Editor editor(model);
    for (const ObjectId id : keepers) {
        if (!model.exists(id))
            continue;
        std::set<std::string> prefixes;
        for (const Aside aside : {Aside::UnknownType, Aside::UnknownAttributes, Aside::UnknownElements})
            addPrefixesIn(model.aside(id, aside).toText(), prefixes);
        std::string declarations;
        for (const std::string &prefix : prefixes) {
            const auto found = namespaces.find(prefix);
            if (found == namespaces.end() || prefix.empty() || prefix == "xmi")
                continue;
            const std::string name = "xmlns:" + prefix;
            appendAttribute({name, found->second}, declarations += '\n');
        }
        if (!declarations.empty())
            editor.setAside(
                id, Aside::UnknownAttributes,
                model.pool().text(std::string(model.aside(id, Aside::UnknownAttributes).toText()) + declarations));
    }
}

std::string unknownAttributesOf(const Model &model, ObjectId id,
                                const std::function<bool(const std::string &prefix)> &isDeclared)
{
    const std::string_view kept = model.aside(id, Aside::UnknownAttributes).toText();
    std::size_t start = kept.find(DeclarationStart);
    std::string xml(kept.substr(0, start));
    while (start != std::string_view::npos) {
        const std::size_t end = kept.find(DeclarationStart, start + 1);
        const std::string_view line = kept.substr(start, end - start);
        if (!isDeclared(std::string(line.substr(0, line.find('=')).substr(DeclarationStart.size()))))
            xml += line.substr(1);
        start = end;
    }
    return xml;
}

} // namespace modelgrove
