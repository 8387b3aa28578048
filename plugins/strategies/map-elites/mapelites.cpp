// MAP-Elites (Mouret and Clune, 2015) steered by favourites, as Chueca et al. apply it to models. With the `paper`
// preset it is their algorithm. That one ends with every cell a copy of the favourites' median, so by default each
// cell instead seeks its own distance from the nearest favourite.

#include "archive.h"

#include <modelgrove/sdk/plugins.h>

#include <QJsonArray>

namespace modelgrove::mapelites {

namespace {

/// At full variety, the farthest cell differs from its favourite by this share of all that it could.
constexpr double FarthestDistance = 0.25;
constexpr double NearestShare = 0.35;
/// Within this share of its distance, and from this plausibility on, a cell is content. Its first good variant then
/// stays; polishing further would make all cells alike.
constexpr double Tolerance = 0.3;
constexpr double PlausibleEnough = 0.7;
/// Until something is starred, the seed says little of the user's taste: cells stray further, and must look good.
constexpr double OpeningBoldness = 2;
constexpr double OpeningPlausibleEnough = 0.93;
/// What is left of the fitness of a variant that the user has seen and passed over, and of one that only resembles a
/// neighbour.
constexpr double PassedOverFactor = 0.4;
constexpr double BorrowedFactor = 0.3;
constexpr double FavouriteParentShare = 0.85;
/// With objectives to climb, or with no favourite that is valid, the elites are the better parents.
constexpr double FavouriteParentShareOtherwise = 0.1;
constexpr double EliteLeapShare = 0.3;
constexpr double MixShare = 0.7;
/// Room for a full grid of each pair among nine dimensions.
constexpr std::size_t ReserveSize = 1000;
constexpr int RejectionsPerGuess = 16;
constexpr int MostRejectionsCounted = 15 * RejectionsPerGuess;

class MapElites : public Strategy
{
public:
    Scoring configure(SearchContext &context, const QVariantMap &parameters) override
    {
        m_context = &context;
        m_variety = parameters["variety"].toDouble();
        m_seeksVariety = parameters["fitness"] == "variety";
        m_takesSteps = parameters["mutation"] == "steps";
        m_hasObjectives = context.objectiveCount() > 0;
        m_seeksVariety = m_seeksVariety && !m_hasObjectives;
        const bool redraws = parameters["mutation"] == "redraw";
        m_batchSize = parameters["batch"].toInt();
        m_followsLine = parameters["mutation"] == "line";
        m_isGaussian = m_followsLine || parameters["mutation"] == "gaussian";
        m_sigma = parameters["sigma"].toDouble();
        m_lineSigma = parameters["line-sigma"].toDouble();
        m_mutate = &context.operatorNamed(m_takesSteps   ? operators::Vary
                                          : m_isGaussian ? operators::Gaussian
                                          : redraws      ? operators::RedrawGene
                                                         : operators::Reshape);
        m_leap = &context.operatorNamed(operators::Leap);
        return redraws && !m_seeksVariety ? Scoring::Literal : Scoring::Perceptual;
    }

    bool readsDistances() const override { return false; }

    void reconsider() override
    {
        std::vector<Known> pool;
        for (const Elite &elite : m_archive.elites())
            pool.push_back({elite.scored.individual, elite.round});
        if (pool.empty())
            pool.push_back({m_context->seed(), m_context->choices().round});
        if (axisIds() != m_axisIds) {
            // What the old axes showed is kept aside, so that it is there when the user returns to them.
            for (const Known &known : pool)
                reserve(known);
            pool.insert(pool.end(), m_reserve.rbegin(), m_reserve.rend());
            m_axisIds = axisIds();
        }

        m_archive.reset(m_context->axes());
        for (const Known &known : pool)
            place(m_context->adopt(known.individual), known.round);
        m_favourites.clear();
        m_hasValidFavourite = false;
        const Choices &choices = m_context->choices();
        for (const IndividualPointer &favourite :
             choices.favourites.empty() ? std::vector{m_context->seed()} : choices.favourites) {
            const Scored scored = m_context->adopt(favourite);
            m_favourites.push_back(scored.individual);
            m_hasValidFavourite = m_hasValidFavourite || scored.scores.valid;
            if ((m_seeksVariety || m_hasObjectives) && !choices.favourites.empty())
                place(scored, choices.round);
        }
    }

    void propose(std::vector<Proposal> &batch, Random &random) override
    {
        const std::vector<Elite> &elites = m_archive.elites();
        // The longer nothing has been kept, the less is wasted by proposing ahead.
        batch.resize(std::size_t(proposesAhead() ? 1 + m_rejectedInARow / RejectionsPerGuess : m_batchSize));
        const auto anyElite = [&]() -> const IndividualPointer & {
            return elites.empty() ? m_favourites[random.below(m_favourites.size())]
                                  : elites[random.below(elites.size())].scored.individual;
        };
        if (!m_takesSteps && m_isGaussian) [[unlikely]]
            return proposeGaussian(batch, anyElite);
        for (Proposal &proposal : batch) {
            proposal.variation = m_mutate;
            if (!m_takesSteps) {
                proposal.parent = anyElite();
                continue;
            }
            proposal.strength = random.unit() * (0.2 + 0.8 * m_variety);
            if (!random.chance(m_hasObjectives || !m_hasValidFavourite ? FavouriteParentShareOtherwise
                                                                       : FavouriteParentShare)) {
                proposal.parent = anyElite();
                proposal.strength /= 2;
                if ((m_hasObjectives || !m_hasValidFavourite) && random.chance(EliteLeapShare)) {
                    proposal.variation = m_leap;
                    proposal.mate = random.chance(0.5) ? anyElite() : nullptr;
                }
                continue;
            }
            const std::size_t count = m_favourites.size();
            const std::size_t first = random.below(count);
            proposal.parent = m_favourites[first];
            proposal.variation = m_leap;
            if (count > 1 && random.chance(MixShare))
                proposal.mate = m_favourites[(first + 1 + random.below(count - 1)) % count];
        }
    }

    bool wants(const Candidate &candidate) const override
    {
        return m_archive.wouldTake(candidate.scores().cell, fitnessOf(candidate));
    }

    bool tell(const Candidate &candidate) override
    {
        const double fitness = fitnessOf(candidate);
        if (!m_archive.wouldTake(candidate.scores().cell, fitness)) {
            m_rejectedInARow = std::min(m_rejectedInARow + 1, MostRejectionsCounted);
            return false;
        }
        keep(candidate, fitness);
        return true;
    }

    bool proposesAhead() const override { return m_batchSize == 1; }

    std::vector<Variant> results() const override
    {
        std::vector<Variant> variants;
        for (const Elite &elite : m_archive.elites())
            variants.push_back({elite.scored.individual, elite.fitness,
                                binsOf(m_context->axes(), elite.scored.scores.cell), elite.scored.scores.measures,
                                elite.scored.scores.objectives});
        std::ranges::sort(variants, {}, &Variant::cell);
        return variants;
    }

    Standing standing() const override
    {
        double total = 0;
        for (const Elite &elite : m_archive.elites())
            total += elite.fitness;
        return {int(m_archive.elites().size()), m_archive.capacity(), total / m_archive.capacity()};
    }

    QJsonObject save(StateCodec &codec) const override
    {
        QJsonArray elites;
        for (const Elite &elite : m_archive.elites())
            elites.append(QJsonObject{{"scored", codec.write(elite.scored)},
                                      {"fitness", elite.fitness},
                                      {"round", elite.round},
                                      {"borrowed", elite.borrowed}});
        QJsonArray reserve;
        for (const Known &known : m_reserve)
            reserve.append(QJsonArray{codec.write(known.individual), known.round});
        return {{"elites", elites},
                {"reserve", reserve},
                {"parents", codec.writeAll(m_favourites)},
                {"rejected", m_rejectedInARow},
                {"hasValidParent", m_hasValidFavourite}};
    }

    void restore(const QJsonObject &state, const StateCodec &codec) override
    {
        m_axisIds = axisIds();
        m_archive.reset(m_context->axes());
        for (const auto &entry : state["elites"].toArray()) {
            const QJsonObject json = entry.toObject();
            Scored scored = codec.readScored(json["scored"]);
            scored.scores.cell = cellOf(m_context->axes(), scored.scores.measures);
            m_archive.put(
                {std::move(scored), json["fitness"].toDouble(), json["round"].toInt(), json["borrowed"].toBool()});
        }
        for (const auto &entry : state["reserve"].toArray())
            m_reserve.push_back({codec.readIndividual(entry.toArray().at(0)), entry.toArray().at(1).toInt()});
        m_favourites = codec.readAllIndividuals(state["parents"]);
        m_rejectedInARow = std::clamp(state["rejected"].toInt(), 0, MostRejectionsCounted);
        m_hasValidFavourite = state["hasValidParent"].toBool(true);
        if (m_favourites.empty())
            reconsider();
    }

private:
    struct Known
    {
        IndividualPointer individual;
        int round;
    };

    /// All are drawn and fetched first, since counting a reference to each would wait for memory one by one.
    template <typename Draw>
    [[gnu::noinline]] void proposeGaussian(std::vector<Proposal> &batch, Draw anyElite) const
    {
        std::vector<const IndividualPointer *> drawn(batch.size() * (m_followsLine ? 2 : 1));
        std::ranges::generate(drawn, [&] { return &anyElite(); });
        for (const IndividualPointer *elite : drawn)
            __builtin_prefetch(elite->get());
        for (auto next = drawn.begin(); Proposal & proposal : batch) {
            proposal.variation = m_mutate;
            proposal.parent = **next++;
            proposal.strength = m_sigma;
            proposal.mate = m_followsLine ? **next++ : nullptr;
            proposal.numbers = {&m_lineSigma, 1};
        }
    }

    double fitnessOf(const Candidate &candidate) const
    {
        const Scores &scores = candidate.scores();
        return m_seeksVariety ? varietyFitness(scores) * (isBorrowed(candidate) ? BorrowedFactor : 1) : scores.merit;
    }

    [[gnu::noinline]] void keep(const Candidate &candidate, double fitness)
    {
        m_archive.put({candidate.keep(), fitness, m_context->choices().round, m_seeksVariety && isBorrowed(candidate)});
        m_rejectedInARow = 0;
    }

    /// Whether it descends from another cell's elite, or from one that was passed over, and so looks much like that.
    bool isBorrowed(const Candidate &candidate) const
    {
        const IndividualPointer &parent = candidate.proposal().parent;
        if (!m_takesSteps || std::ranges::count(m_favourites, parent) > 0)
            return false;
        const Elite *rival = m_archive.eliteOf(candidate.scores().cell);
        return !rival || rival->scored.individual != parent || rival->borrowed ||
               rival->round < m_context->choices().round;
    }

    QStringList axisIds() const
    {
        QStringList ids;
        for (const auto &axis : m_context->axes())
            ids << axis->info().id;
        return ids;
    }

    void reserve(const Known &known)
    {
        std::erase_if(m_reserve, [&](const Known &other) { return other.individual == known.individual; });
        if (m_reserve.size() >= std::max(ReserveSize, 2 * m_archive.elites().size()))
            m_reserve.erase(m_reserve.begin());
        m_reserve.push_back(known);
    }

    void place(Scored scored, int round)
    {
        const Choices &choices = m_context->choices();
        double fitness = scored.scores.merit;
        if (m_seeksVariety && choices.isFavourite(scored.individual))
            fitness = 1;
        else if (m_seeksVariety)
            fitness = varietyFitness(scored.scores) * (round < choices.round ? PassedOverFactor : 1);
        if (scored.scores.valid && m_archive.wouldTake(scored.scores.cell, fitness))
            m_archive.put({std::move(scored), fitness, round});
    }

    /// Below 1, which only favourites have, so that they keep their cells.
    double varietyFitness(const Scores &scores) const
    {
        // Steps of the golden ratio spread the shares evenly and keep neighbours apart.
        const double offset = Random(m_context->randomSeed(), ~std::uint64_t(m_context->choices().round)).unit();
        const double share = std::fmod(offset + double(scores.cell) * 0.6180339887498949, 1.0);
        const bool opening = m_context->choices().favourites.empty();
        const double wanted =
            m_variety * FarthestDistance * (opening ? OpeningBoldness : 1) * std::lerp(NearestShare, 1.0, share);
        const double miss = std::max(0.0, std::abs(scores.nearestFavourite - wanted) - Tolerance * wanted);
        const double closeness = 1 / (1 + miss / (wanted + 0.02));
        const double aversion = std::min(1.0, scores.nearestDislike / (scores.nearestFavourite + wanted / 2 + 0.02));
        return 0.99 * closeness * aversion *
               std::min(1.0, scores.plausibility / (opening ? OpeningPlausibleEnough : PlausibleEnough));
    }

    SearchContext *m_context = nullptr;
    const Operator *m_mutate = nullptr;
    const Operator *m_leap = nullptr;
    double m_variety = 0;
    double m_sigma = 0;
    double m_lineSigma = 0;
    bool m_isGaussian = false;
    bool m_followsLine = false;
    int m_batchSize = 1;
    int m_rejectedInARow = 0;
    bool m_seeksVariety = true;
    bool m_takesSteps = true;
    bool m_hasObjectives = false;
    bool m_hasValidFavourite = true;
    QStringList m_axisIds;
    Archive m_archive;
    std::vector<Known> m_reserve;
    std::vector<IndividualPointer> m_favourites;
};

} // namespace

class Plugin : public QObject, public StrategyPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MODELGROVE_STRATEGY_PLUGIN_IID FILE "map-elites.json")
    Q_INTERFACES(modelgrove::StrategyPlugin)

public:
    std::unique_ptr<Strategy> createStrategy() const override { return std::make_unique<MapElites>(); }
};

} // namespace modelgrove::mapelites

#include "mapelites.moc"
