// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983). The temperature is a share of the mean loss of recent
// steps for the worse, so it suits objectives of any scale.

#include "movemix.h"

#include <modelgrove/sdk/plugins.h>

namespace modelgrove::annealing {

namespace {

constexpr std::int64_t FirstLength = 300;
constexpr std::int64_t LengthGrowth = 2;
/// In the last of a cooling it only climbs, from the best that it has found.
constexpr double QuenchShare = 0.03;
constexpr double LossMemory = 2000;
/// One ruinous step must not heat the search up.
constexpr double MostLossInMeans = 8;

class Annealing : public Strategy
{
public:
    Scoring configure(SearchContext &context, const QVariantMap &parameters) override
    {
        m_context = &context;
        m_start = parameters["start"].toDouble();
        m_logCooling = std::log(parameters["cooling"].toDouble());
        m_statedLength = parameters["length"].toLongLong();
        m_mostResults = parameters["results"].toUInt();
        m_hasObjectives = context.objectiveCount() > 0;
        m_moves.configure(context);
        return Scoring::Perceptual;
    }

    bool readsDistances() const override { return false; }

    void reconsider() override
    {
        const std::vector<IndividualPointer> &favourites = m_context->choices().favourites;
        m_current = m_context->adopt(favourites.empty() ? m_context->seed() : favourites.back());
        for (const Scored &earlier : std::exchange(m_best, {})) {
            if (!m_context->choices().isDisliked(earlier.individual))
                remember(m_context->adopt(earlier.individual));
        }
        remember(m_current);
        m_moves.forget();
        m_step = m_losses = 0;
        m_length = m_statedLength > 0 ? m_statedLength : FirstLength;
        m_meanLoss = 0;
        m_isQuenching = false;
    }

    void propose(std::vector<Proposal> &batch, Random &random) override
    {
        const std::optional<double> ofBudget = m_statedLength == 0 ? m_context->progress() : std::nullopt;
        if (!ofBudget && ++m_step > m_length) {
            m_step = 1;
            m_length *= m_statedLength > 0 ? 1 : LengthGrowth;
        }
        const double progress = ofBudget.value_or(double(m_step) / double(m_length));
        const bool quenches = progress > 1 - QuenchShare;
        if (std::exchange(m_isQuenching, quenches) != quenches && !m_best.empty())
            m_current = m_best.front();
        const double temperature = quenches ? 0 : m_start * m_meanLoss * std::exp(-m_logCooling * progress);
        // Drawing the tolerance first tells which candidates need no check.
        m_tolerance = -temperature * std::log(1 - random.unit());
        batch.push_back(m_moves.propose(m_current.individual, random));
    }

    bool wants(const Candidate &candidate) const override
    {
        return !candidate.isUnchanged() &&
               (!m_current.scores.valid || !isNews(m_current.scores) ||
                candidate.scores().merit >= m_current.scores.merit - m_tolerance) &&
               isNews(candidate.scores());
    }

    bool tell(const Candidate &candidate) override
    {
        const double loss = m_current.scores.merit - candidate.scores().merit;
        if (loss > 0 && m_current.scores.valid) {
            const double counted = m_meanLoss > 0 ? std::min(loss, MostLossInMeans * m_meanLoss) : loss;
            m_meanLoss += (counted - m_meanLoss) / std::min(LossMemory, double(++m_losses));
        }
        const bool moves = wants(candidate);
        m_moves.note(candidate.proposal(), moves && loss != 0);
        if (!moves)
            return false;
        m_current = candidate.succeed();
        return remember(m_current);
    }

    std::vector<Variant> results() const override
    {
        std::vector<Variant> variants;
        variants.reserve(m_best.size());
        for (const Scored &scored : m_best)
            variants.push_back(
                {scored.individual, scored.scores.merit, {}, scored.scores.measures, scored.scores.objectives});
        return variants;
    }

    Standing standing() const override
    {
        Standing standing{int(m_best.size()), int(m_mostResults)};
        for (const Scored &scored : m_best)
            standing.meanFitness += scored.scores.merit / standing.capacity;
        return standing;
    }

    QJsonObject save(StateCodec &codec) const override
    {
        return {{"current", codec.write(m_current)},
                {"best", codec.writeAll(m_best)},
                {"moves", m_moves.save()},
                {"step", qint64(m_step)},
                {"length", qint64(m_length)},
                {"losses", qint64(m_losses)},
                {"meanLoss", m_meanLoss},
                {"tolerance", m_tolerance},
                {"quenching", m_isQuenching}};
    }

    void restore(const QJsonObject &state, const StateCodec &codec) override
    {
        m_current = codec.readScored(state["current"]);
        m_best = codec.readAllScored(state["best"]);
        m_moves.restore(state["moves"].toArray());
        constexpr qint64 MostSteps = 1'000'000'000'000'000;
        m_step = std::clamp<qint64>(state["step"].toInteger(), 0, MostSteps);
        m_length = std::clamp<qint64>(state["length"].toInteger(), 1, MostSteps);
        m_losses = std::clamp<qint64>(state["losses"].toInteger(), 0, MostSteps);
        m_meanLoss = state["meanLoss"].toDouble();
        m_tolerance = state["tolerance"].toDouble();
        m_isQuenching = state["quenching"].toBool();
    }

private:
    /// Without objectives the merit is the similarity, and a favourite itself is no answer.
    bool isNews(const Scores &scores) const { return m_hasObjectives || scores.nearestFavourite > 0; }

    bool remember(const Scored &scored)
    {
        const auto equals = std::ranges::equal_range(m_best, scored.scores.merit, std::greater(),
                                                     [](const Scored &one) { return one.scores.merit; });
        if (!scored.scores.valid || !isNews(scored.scores) ||
            std::size_t(equals.end() - m_best.begin()) >= m_mostResults)
            return false;
        // Neighbours of one merit often differ only in order, so they serve just while there is nothing else.
        const auto isSame = [&](const Scored &other) {
            return m_context->distance(*other.individual, *scored.individual) <= 0;
        };
        if (!equals.empty() && (m_best.size() >= m_mostResults || std::ranges::any_of(equals, isSame)))
            return false;
        m_best.insert(equals.end(), scored);
        m_best.resize(std::min(m_best.size(), m_mostResults));
        return true;
    }

    SearchContext *m_context = nullptr;
    double m_start = 0;
    double m_logCooling = 0;
    std::int64_t m_statedLength = 0;
    std::size_t m_mostResults = 0;
    bool m_hasObjectives = false;

    MoveMix m_moves;
    Scored m_current;
    std::vector<Scored> m_best;
    std::int64_t m_step = 0;
    std::int64_t m_length = 0;
    std::int64_t m_losses = 0;
    double m_meanLoss = 0;
    double m_tolerance = 0; ///< How much worse the present proposal may be.
    bool m_isQuenching = false;
};

} // namespace

class Plugin : public QObject, public StrategyPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MODELGROVE_STRATEGY_PLUGIN_IID FILE "annealing.json")
    Q_INTERFACES(modelgrove::StrategyPlugin)

public:
    std::unique_ptr<Strategy> createStrategy() const override { return std::make_unique<Annealing>(); }
};

} // namespace modelgrove::annealing

#include "annealing.moc"
