#include "engine/obstacle.h"
#include "explorationstate.h"
#include "operators/operators.h"

#include <QScopeGuard>

#include <chrono>

namespace modelgrove {

namespace {

using Clock = std::chrono::steady_clock;

constexpr double ProgressInterval = 0.25;
constexpr double ClockInterval = 0.001;
constexpr std::uint64_t FewestTriesToGiveUp = 20;

/// Why a run has given nothing but the seed; empty if it has given more.
QString whyBarren(const Exploration &exploration, const ExplorationState &state, std::uint64_t evaluations,
                  bool sawValidVariant)
{
    const std::vector<Variant> results = exploration.results();
    if (std::ranges::any_of(
            results, [&](const Variant &variant) { return state.distance(*state.seed(), *variant.individual) > 0; }))
        return {};
    if (sawValidVariant)
        return Tr::tr("none of the %L1 variants that were tried is better than the seed").arg(evaluations);
    if (const QString inTheWay = state.infeasible.obstacleIn(std::nullopt); !inTheWay.isEmpty())
        return Tr::tr("no variant satisfies the constraints: %L1 were tried, and most were ruled out because %2")
            .arg(evaluations)
            .arg(obstacle::worded(inTheWay, exploration.space().language()));
    return Tr::tr("nothing could be varied in %L1 tries, within the locks, the multiplicities and the seed's habits")
        .arg(evaluations);
}

} // namespace

class Run
{
public:
    Run(ExplorationState &state, const Budget &budget, const RunOptions &options)
        : m_state(state), m_budget(budget), m_options(options)
    {
    }

    RunReport execute()
    {
        const bool mayPlan = m_budget.seconds || (m_budget.evaluations && m_options.isWhole);
        m_state.spent = mayPlan ? [this] { return spent(); } : std::function<double()>();
        const auto forget = qScopeGuard([this] { m_state.spent = {}; });
        m_report.reason = loop();
        m_report.seconds = elapsed();
        m_report.standing = standing();
        return m_report;
    }

    bool sawValidVariant() const { return m_sawValidVariant; }

private:
    double elapsed() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

    double spent() const
    {
        const bool counts = m_budget.evaluations && m_options.isWhole;
        return std::min(1.0, std::max(m_budget.seconds ? m_lastLook / std::max(*m_budget.seconds, ClockInterval) : 0,
                                      counts ? double(m_report.evaluations) / double(*m_budget.evaluations) : 0));
    }

    bool isCancelled() const { return m_options.cancel && m_options.cancel->load(std::memory_order_relaxed); }

    Standing standing() const
    {
        Standing now = m_state.strategy->standing();
        now.meanFitness = m_state.objectives->shown(now.meanFitness);
        return now;
    }

    void nextBatch()
    {
        std::vector<Proposal> &batch = m_state.batch;
        batch.clear();
        m_state.batchDone = 0;
        Random random(m_state.chanceSeed, 2 * m_state.evaluations);
        m_state.strategy->propose(batch, random);
        for (const Proposal &proposal : batch) {
            if (!proposal.parent || !proposal.variation) [[unlikely]]
                throw std::invalid_argument(Tr::tr("a proposal needs a parent and an operator").toStdString());
        }
        if (!m_state.infeasible.isEmpty() && !batch.empty()) [[unlikely]]
            m_state.infeasible.propose(batch, m_state.operatorNamed(operators::Mend), random);
    }

    void count()
    {
        ++m_state.batchDone;
        ++m_state.evaluations;
        ++m_report.evaluations;
    }

    /// Why the run ends at a candidate that has no scores. One that an objective failed on counts, so that the next
    /// run does not fail on it again.
    StopReason stopAt(std::span<const Candidate> rest)
    {
        const auto broken = std::ranges::find(rest, Candidate::State::Broken, &Candidate::m_state);
        if (isCancelled())
            return StopReason::Cancelled;
        if (broken == rest.end())
            return StopReason::Time;
        m_report.problem = broken->m_obstacle;
        if (broken == rest.begin())
            count();
        return StopReason::ObjectiveFailed;
    }

    /// Whether the strategy may be told of it.
    [[gnu::noinline]] bool passes(Candidate &candidate)
    {
        if (candidate.m_state == Candidate::State::Unchecked) {
            if (!m_state.strategy->wants(candidate))
                return true;
            m_state.evaluator->check(candidate);
        }
        m_state.infeasible.note(candidate, m_state.evaluations);
        return candidate.m_state == Candidate::State::Valid;
    }

    /// It leaves the candidate as unchecked as it was, so that the run is the same with and without an observer.
    [[gnu::noinline]] void show(Candidate &candidate)
    {
        using State = Candidate::State;
        const State before = candidate.m_state;
        if (before == State::Unchecked && m_options.observer->wants(candidate))
            m_state.evaluator->check(candidate);
        const State state = std::exchange(candidate.m_state, before);
        m_options.observer->see(candidate, state == State::Unchecked ? Observer::Verdict::Unchecked
                                           : state == State::Invalid ? Observer::Verdict::Invalid
                                                                     : Observer::Verdict::Valid);
    }

    StopReason loop()
    {
        const std::uint64_t limit = m_budget.evaluations.value_or(UINT64_MAX);
        Strategy &strategy = *m_state.strategy;
        std::vector<Proposal> &batch = m_state.batch;
        const std::function<bool()> isOver = [this] {
            return isCancelled() || (m_budget.seconds && elapsed() >= *m_budget.seconds);
        };
        if (const auto reason = goalReached())
            return *reason;
        while (m_report.evaluations < limit) {
            if (m_report.evaluations >= m_nextLook) [[unlikely]] {
                if (const auto reason = lookAround())
                    return *reason;
            }
            // A batch that a run leaves unfinished is finished by the next, so cutting a run in two changes nothing.
            if (m_state.batchDone == batch.size()) {
                nextBatch();
                if (batch.empty())
                    return StopReason::NothingProposed;
            }
            const std::size_t due =
                std::min<std::uint64_t>(batch.size() - m_state.batchDone, limit - m_report.evaluations);
            const std::span<Candidate> candidates =
                m_state.evaluator->evaluate({&batch[m_state.batchDone], due}, m_state.evaluations, isOver);
            for (Candidate &candidate : candidates) {
                const bool isSafe = candidate.m_state == Candidate::State::Safe;
                if (!isSafe && candidate.m_state >= Candidate::State::Skipped) [[unlikely]]
                    return stopAt({&candidate, std::to_address(candidates.end())});
                count();
                const bool mayTell = isSafe || passes(candidate);
                if (m_options.observer) [[unlikely]]
                    show(candidate);
                if (!mayTell)
                    continue;
                if (!m_sawValidVariant) [[unlikely]]
                    m_sawValidVariant = candidate.m_state != Candidate::State::Unchecked && !candidate.isUnchanged();
                if (strategy.tell(candidate)) [[unlikely]] {
                    ++m_report.newResults;
                    if (strategy.proposesAhead())
                        m_state.batchDone = batch.size();
                    if (const auto reason = goalReached())
                        return *reason;
                    if (m_state.batchDone == batch.size())
                        break;
                }
            }
        }
        return StopReason::Evaluations;
    }

    std::optional<StopReason> goalReached() const
    {
        if (m_budget.newResults && m_report.newResults >= *m_budget.newResults)
            return StopReason::NewResults;
        if (!m_budget.untilFull && !m_budget.meanFitness)
            return std::nullopt;
        const Standing now = m_state.strategy->standing();
        if (m_budget.untilFull && now.filled >= now.capacity)
            return StopReason::Full;
        if (m_budget.meanFitness && now.meanFitness >= m_state.objectives->shown(*m_budget.meanFitness))
            return StopReason::MeanFitness;
        return std::nullopt;
    }

    /// Reading the clock costs as much as a fast evaluation, so it is read about once a millisecond.
    std::optional<StopReason> lookAround()
    {
        const double now = elapsed();
        m_stride = now - m_lastLook < ClockInterval ? m_stride * 2 : std::max<std::uint64_t>(1, m_stride / 2);
        m_lastLook = now;
        m_nextLook = m_report.evaluations + m_stride;
        if (isCancelled())
            return StopReason::Cancelled;
        if (m_budget.seconds && now >= *m_budget.seconds)
            return StopReason::Time;
        if (m_options.progress && now - m_report.seconds >= ProgressInterval) {
            m_report.seconds = now;
            m_report.standing = standing();
            m_options.progress(m_report);
        }
        return std::nullopt;
    }

    ExplorationState &m_state;
    const Budget &m_budget;
    const RunOptions &m_options;
    const Clock::time_point m_start = Clock::now();
    RunReport m_report;
    double m_lastLook = 0;
    std::uint64_t m_nextLook = 0;
    std::uint64_t m_stride = 1;
    bool m_sawValidVariant = false;
};

Result<RunReport> Exploration::run(const Budget &budget, const RunOptions &options)
{
    ExplorationState &state = *m_state;
    if (std::ranges::none_of(state.evaluator->problem().favourites,
                             [&](const auto &parent) { return state.evaluator->canVary(parent); }))
        return failure(Tr::tr("nothing can vary, because every value is locked"));
    RunReport report;
    state.cancel = options.cancel;
    const auto forgetCancel = qScopeGuard([&] { state.cancel = nullptr; });
    Diagnostics problems = state.guarded([&] {
        if (options.newRound) {
            Settings next = state.settings;
            // Past every round so far, so that trying again after going back gives something else.
            for (const Snapshot &snapshot : state.snapshots)
                next.choices.round = std::max(next.choices.round, snapshot.step.settings.choices.round + 1);
            state.install(next, false);
            state.strategy->reconsider();
        }
        state.evaluator->useThreads(std::max(1, options.threads));
        const auto endThreads = qScopeGuard([&] { state.evaluator->useThreads(1); });
        Run run(state, budget, options);
        report = run.execute();
        if (report.evaluations > 0 || options.newRound)
            state.record(Step::Action::Evolve, report.evaluations, options.extendsStep);
        const bool ranItsCourse =
            report.reason != StopReason::Cancelled && report.reason != StopReason::ObjectiveFailed;
        if (ranItsCourse && (report.newResults == 0 || report.standing.filled <= 1) &&
            report.evaluations >= FewestTriesToGiveUp)
            report.problem = whyBarren(*this, state, report.evaluations, run.sawValidVariant());
        return Diagnostics();
    });
    if (!problems.empty())
        return problems;
    return report;
}

} // namespace modelgrove
