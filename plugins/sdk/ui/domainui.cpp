#include <modelgrove/sdk/domainui.h>

namespace modelgrove {

Result<const DomainUiPlugin *> domainUiOf(const Model &model, PluginRegistry &plugins)
{
    const std::vector<PluginRecord> records = plugins.records();
    for (std::size_t position = 0; position < records.size(); ++position) {
        if (records[position].kind != PluginRecord::Kind::DomainUi ||
            !records[position].nsUris().contains(nsUriOf(model)))
            continue;
        const Result<QObject *> plugin = plugins.load(position);
        if (!plugin)
            return plugin.diagnostics;
        return qobject_cast<DomainUiPlugin *>(*plugin);
    }
    return Result<const DomainUiPlugin *>(nullptr);
}

} // namespace modelgrove
