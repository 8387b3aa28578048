#include "explorationstate.h"

#include <QScopeGuard>

#include <chrono>

namespace modelgrove {

namespace {

using Clock = std::chrono::steady_clock;

constexpr double ProgressInterval = 0.25;
constexpr double ClockInterval = 0.001;

class Run
{
public:
    Run(ExplorationState &state, const Budget &budget, const RunOptions &options)
        : m_state(state), m_budget(budget), m_options(options)
    {
    }

    RunReport execute()
    {
        m_report.reason = loop();
        m_report.seconds = elapsed();
        m_report.standing = m_state.strategy->standing();
        return m_report;
    }

private:
    double elapsed() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

    StopReason loop()
    {
        const std::uint64_t limit = m_budget.evaluations.value_or(UINT64_MAX);
        Strategy &strategy = *m_state.strategy;
        std::vector<Proposal> &batch = m_state.batch;
        if (const auto reason = goalReached())
            return *reason;
        while (m_report.evaluations < limit) {
            if (m_report.evaluations >= m_nextLook) [[unlikely]] {
                if (const auto reason = lookAround())
                    return *reason;
            }
            // A batch that a run leaves unfinished is finished by the next, so cutting a run in two changes nothing.
            if (m_state.batchDone == batch.size()) {
                batch.clear();
                m_state.batchDone = 0;
                Random random(m_state.chanceSeed, 2 * m_state.evaluations);
                strategy.propose(batch, random);
                if (batch.empty())
                    return StopReason::NothingProposed;
                for (const Proposal &proposal : batch) {
                    if (!proposal.parent || !proposal.variation) [[unlikely]]
                        throw std::invalid_argument(Tr::tr("a proposal needs a parent and an operator").toStdString());
                }
            }
            const std::size_t count =
                std::min<std::uint64_t>(batch.size() - m_state.batchDone, limit - m_report.evaluations);
            for (const Candidate &candidate :
                 m_state.evaluator->evaluate({&batch[m_state.batchDone], count}, m_state.evaluations)) {
                ++m_state.batchDone;
                ++m_state.evaluations;
                ++m_report.evaluations;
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
        const Standing standing = m_state.strategy->standing();
        if (m_budget.untilFull && standing.filled >= standing.capacity)
            return StopReason::Full;
        if (m_budget.meanFitness && standing.meanFitness >= *m_budget.meanFitness)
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
        if (m_options.cancel && m_options.cancel->load(std::memory_order_relaxed))
            return StopReason::Cancelled;
        if (m_budget.seconds && now >= *m_budget.seconds)
            return StopReason::Time;
        if (m_options.progress && now - m_report.seconds >= ProgressInterval) {
            m_report.seconds = now;
            m_report.standing = m_state.strategy->standing();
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
};

} // namespace

Result<RunReport> Exploration::run(const Budget &budget, const RunOptions &options)
{
    ExplorationState &state = *m_state;
    if (genesOf(seed()->model).unlocked().empty())
        return failure(Tr::tr("nothing can vary, because every value is locked"));
    RunReport report;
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
        report = Run(state, budget, options).execute();
        if (report.evaluations > 0 || options.newRound)
            state.record(Step::Action::Evolve, report.evaluations, options.extendsStep);
        return Diagnostics();
    });
    if (!problems.empty())
        return problems;
    return report;
}

} // namespace modelgrove
