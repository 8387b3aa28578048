#include "evaluator.h"

namespace modelgrove {

struct Evaluator::WorkingCopy
{
    std::weak_ptr<const Individual> original;
    Model model;
    std::shared_ptr<const Comparison> comparison;
    Comparison::Sums sums;
    std::vector<double> measures;
};

/// One thread's working copies, which it keeps between candidates so that a rejected one allocates nothing.
class Evaluator::Worker
{
public:
    explicit Worker(const Evaluator &evaluator) : sums(evaluator.m_references.size()), m_evaluator(evaluator) {}

    WorkingCopy &copyOf(const IndividualPointer &individual)
    {
        const Bucket &bucket = bucketOf(individual->serial);
        return bucket.copy ? *bucket.copy : add(individual);
    }

    void forget()
    {
        m_buckets = std::vector<Bucket>(SmallestTable);
        m_count = 0;
    }

    Comparison::Sums sums;

private:
    static constexpr std::size_t SmallestTable = 512;
    /// So sparse that nearly every search ends at its first bucket.
    static constexpr std::size_t BucketsPerCopy = 8;

    struct Bucket
    {
        std::uint64_t serial = 0;
        std::unique_ptr<WorkingCopy> copy;
    };

    Bucket &bucketOf(std::uint64_t serial)
    {
        for (std::uint64_t i = serial;; ++i) {
            Bucket &bucket = m_buckets[i & (m_buckets.size() - 1)];
            if (bucket.serial == serial || !bucket.copy)
                return bucket;
        }
    }

    [[gnu::noinline]] WorkingCopy &add(const IndividualPointer &individual)
    {
        if (++m_count * BucketsPerCopy > m_buckets.size())
            dropForgotten();
        auto copy = std::make_unique<WorkingCopy>(WorkingCopy{individual, individual->model});
        copy->comparison = m_shapes[individual->shape].lock();
        if (!copy->comparison)
            m_shapes[individual->shape] = copy->comparison = m_evaluator.comparisonFor(copy->model);
        copy->comparison->sum(copy->model, copy->sums);
        for (const auto &axis : m_evaluator.m_problem.axes)
            copy->measures.push_back(axis->measure(copy->model));
        return *(bucketOf(individual->serial) = {individual->serial, std::move(copy)}).copy;
    }

    void dropForgotten()
    {
        std::vector<Bucket> kept = std::move(m_buckets);
        std::erase_if(kept, [](const Bucket &bucket) { return !bucket.copy || bucket.copy->original.expired(); });
        std::erase_if(m_shapes, [](const auto &entry) { return entry.second.expired(); });
        m_count = kept.size() + 1;
        m_buckets = std::vector<Bucket>(std::max(SmallestTable, std::bit_ceil(m_count * BucketsPerCopy * 2)));
        for (Bucket &bucket : kept)
            bucketOf(bucket.serial) = std::move(bucket);
    }

    const Evaluator &m_evaluator;
    std::vector<Bucket> m_buckets = std::vector<Bucket>(SmallestTable);
    std::size_t m_count = 0;
    std::unordered_map<std::uint64_t, std::weak_ptr<const Comparison>> m_shapes;
};

Evaluator::Evaluator(Problem problem, std::uint64_t &nextSerial)
    : m_problem(std::move(problem)), m_nextSerial(nextSerial)
{
    std::vector<const Model *> favourites;
    for (const auto *group : {&m_problem.favourites, &m_problem.dislikes}) {
        for (const IndividualPointer &individual : *group) {
            m_references.emplace_back(individual->model, genesOf(individual->model), m_problem.scoring);
            if (group == &m_problem.favourites)
                favourites.push_back(&individual->model);
        }
    }
    if (m_problem.domain && m_problem.scoring == Scoring::Perceptual)
        m_plausibility = m_problem.domain->plausibility(favourites);
    useThreads(1);
}

Evaluator::~Evaluator() = default;

GeneTable Evaluator::genesOf(const Model &model) const
{
    return m_problem.space->genesOf(model, m_problem.limits, m_problem.scoring == Scoring::Literal);
}

std::shared_ptr<const Comparison> Evaluator::comparisonFor(const Model &model) const
{
    return std::make_shared<Comparison>(genesOf(model), m_references, m_problem.favourites.size(), m_problem.scoring);
}

Scored Evaluator::adopt(const IndividualPointer &individual)
{
    if (const auto conformed = m_conformed.find(individual->serial); conformed != m_conformed.end())
        return adopt(conformed->second);
    const WorkingCopy &copy = m_workers.front()->copyOf(individual);

    std::shared_ptr<Individual> clamped;
    for (const Gene &gene : copy.comparison->table().genes()) {
        const double value = gene.read(copy.model);
        if (!gene.clamped || gene.allowed.clamp(value) == value)
            continue;
        if (!clamped)
            clamped = std::make_shared<Individual>(
                Individual{individual->model, m_nextSerial++, individual->serial, individual->shape});
        Editor editor(clamped->model);
        gene.write(editor, gene.allowed.clamp(value));
    }
    if (clamped)
        return adopt(m_conformed[individual->serial] = clamped);

    Scored scored{individual, {.measures = copy.measures}};
    copy.comparison->score(copy.sums, scored.scores);
    if (m_problem.scoring == Scoring::Perceptual)
        judge(copy.model, scored.scores);
    return scored;
}

void Evaluator::judge(const Model &model, Scores &scores) const
{
    scores.plausibility = m_plausibility ? m_plausibility->evaluate(model) : 1;
    for (const auto &axis : m_problem.axes)
        scores.plausibility *= axis->clarity(model);
}

void Evaluator::useThreads(int count)
{
    m_team.reset();
    m_workers.resize(std::size_t(count));
    for (auto &worker : m_workers) {
        if (!worker)
            worker = std::make_unique<Worker>(*this);
    }
}

inline void Evaluator::make(Worker &worker, const Proposal &proposal, std::uint64_t number, Candidate &candidate) const
{
    WorkingCopy &copy = worker.copyOf(proposal.parent);
    Model &model = copy.model;
    ChangeLog &log = candidate.m_changes;
    Scores &scores = candidate.m_scores;
    candidate.m_proposal = &proposal;
    log.clear();
    model.setNextIdentity(firstIdentityOfCandidate(number));

    Editor editor(model, &log);
    Random random(m_problem.randomSeed, 2 * number + 1);
    const Comparison &comparison = *copy.comparison;
    proposal.variation->apply(
        {editor, comparison.table(), random, proposal.mate ? &proposal.mate->model : nullptr, proposal.strength});

    const std::span<const Change> changes = log.changes();
    if (std::ranges::all_of(changes, &Change::keepsShape)) [[likely]] {
        for (std::size_t reference = 0; reference < copy.sums.size(); ++reference)
            worker.sums[reference] = copy.sums[reference];
        comparison.update(model, log, worker.sums);
        comparison.score(worker.sums, scores);
    } else {
        const auto reshaped = comparisonFor(model);
        reshaped->sum(model, worker.sums);
        reshaped->score(worker.sums, scores);
    }
    for (std::size_t index = 0; index < scores.measures.size(); ++index) {
        const Dimension &axis = *m_problem.axes[index];
        bool affected = false;
        for (const Change &change : changes)
            affected = affected || axis.dependsOn(change);
        scores.measures[index] = affected ? axis.measure(model) : copy.measures[index];
    }
    if (m_problem.scoring == Scoring::Perceptual)
        judge(model, scores);
    model.revert(log);
}

std::span<const Candidate> Evaluator::evaluate(std::span<const Proposal> proposals, std::uint64_t firstNumber)
{
    while (m_candidates.size() < proposals.size()) {
        Candidate &candidate = m_candidates.emplace_back();
        candidate.m_nextSerial = &m_nextSerial;
        candidate.m_scores.measures.resize(m_problem.axes.size());
    }
    try {
        if (m_workers.size() == 1 || proposals.size() == 1) {
            for (std::size_t i = 0; i < proposals.size(); ++i)
                make(*m_workers.front(), proposals[i], firstNumber + i, m_candidates[i]);
        } else {
            if (!m_team)
                m_team = std::make_unique<WorkerTeam>(int(m_workers.size()));
            std::atomic<std::size_t> next = 0;
            m_team->run([&](int member) {
                for (std::size_t i = next++; i < proposals.size(); i = next++)
                    make(*m_workers[member], proposals[i], firstNumber + i, m_candidates[i]);
            });
        }
    } catch (...) {
        // A candidate that was left half made has not been rolled back.
        for (const auto &worker : m_workers)
            worker->forget();
        throw;
    }
    return {m_candidates.data(), proposals.size()};
}

} // namespace modelgrove
