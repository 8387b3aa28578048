#include <modelgrove/sdk/plugins.h>

using namespace modelgrove;

class NewerPlugin : public QObject, public StrategyPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.modelgrove.StrategyPlugin/99" FILE "newer.json")
    Q_INTERFACES(modelgrove::StrategyPlugin)

public:
    std::unique_ptr<Strategy> createStrategy() const override { return nullptr; }
};

#include "newer.moc"
