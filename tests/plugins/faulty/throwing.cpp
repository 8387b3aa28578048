#include <modelgrove/sdk/plugins.h>

using namespace modelgrove;

class ThrowingStrategy : public Strategy
{
public:
    Scoring configure(SearchContext &, const QVariantMap &) override { return Scoring::Literal; }
    void reconsider() override {}
    void propose(std::vector<Proposal> &, Random &) override { throw std::runtime_error("out of ideas"); }
    bool tell(const Candidate &) override { return false; }
    std::vector<Variant> results() const override { return {}; }
    QJsonObject save(StateCodec &) const override { return {}; }
    void restore(const QJsonObject &, const StateCodec &) override {}
};

class ThrowingPlugin : public QObject, public StrategyPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MODELGROVE_STRATEGY_PLUGIN_IID FILE "throwing.json")
    Q_INTERFACES(modelgrove::StrategyPlugin)

public:
    std::unique_ptr<Strategy> createStrategy() const override { return std::make_unique<ThrowingStrategy>(); }
};

#include "throwing.moc"
