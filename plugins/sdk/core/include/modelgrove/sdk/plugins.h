#pragma once

#include <modelgrove/search/strategy.h>

#include <QtPlugin>

// The number at the end of an interface's id is its version. A plugin built for another is refused with the reason.
#define MODELGROVE_STRATEGY_PLUGIN_IID "org.modelgrove.StrategyPlugin/1"
#define MODELGROVE_DOMAIN_PLUGIN_IID "org.modelgrove.DomainPlugin/1"
#define MODELGROVE_DOMAIN_UI_PLUGIN_IID "org.modelgrove.DomainUiPlugin/1"

namespace modelgrove {

/// Its metadata gives `id`, `name`, `description`, `view`, `parameters` and `presets`.
class StrategyPlugin
{
public:
    virtual ~StrategyPlugin() = default;
    virtual std::unique_ptr<Strategy> createStrategy() const = 0;
};

/// The headless half of a domain. Its metadata gives `id`, `name`, `description` and `nsUris`.
class DomainPlugin : public Domain
{
};

} // namespace modelgrove

Q_DECLARE_INTERFACE(modelgrove::StrategyPlugin, MODELGROVE_STRATEGY_PLUGIN_IID)
Q_DECLARE_INTERFACE(modelgrove::DomainPlugin, MODELGROVE_DOMAIN_PLUGIN_IID)
