#pragma once

#include <modelgrove/sdk/registry.h>

namespace modelgrove::workbench {

struct Example
{
    QString name;
    QString description;
    QString path;
    QString modelPath; ///< Another file, if the example is no model itself.
};

/// Those that the plugins list, and one of a language without a plugin. The first ones are each of another domain.
std::vector<Example> examplesIn(const QString &folder, const PluginRegistry &plugins);

} // namespace modelgrove::workbench
