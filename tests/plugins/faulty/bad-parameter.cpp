#include <modelgrove/sdk/plugins.h>

using namespace modelgrove;

class BadParameterPlugin : public QObject, public StrategyPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MODELGROVE_STRATEGY_PLUGIN_IID FILE "bad-parameter.json")
    Q_INTERFACES(modelgrove::StrategyPlugin)

public:
    std::unique_ptr<Strategy> createStrategy() const override { return nullptr; }
};

#include "bad-parameter.moc"
