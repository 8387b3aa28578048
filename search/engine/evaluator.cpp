#include "evaluator.h"

namespace modelgrove {

/// What the models of one shape have in common.
struct Evaluator::Shape
{
    Comparison comparison;
    std::vector<std::uint8_t> needsModel; ///< For each gene, whether a change of it cannot be scored without the model.
    std::vector<AxisGenes> axes;
};

struct Evaluator::WorkingCopy
{
    std::shared_ptr<const Shape> shape;
    std::vector<double> values; ///< Of the genes.
    Comparison::Sums sums;
    std::vector<double> measures;
    std::uint64_t cell = 0;
    Model model;
    std::weak_ptr<const Individual> original;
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
        auto copy = std::make_unique<WorkingCopy>(WorkingCopy{
            .shape = m_shapes[individual->shape].lock(), .model = individual->model, .original = individual});
        if (!copy->shape)
            m_shapes[individual->shape] = copy->shape = m_evaluator.shapeOf(copy->model);
        const Comparison &comparison = copy->shape->comparison;
        comparison.sum(copy->model, copy->sums);
        copy->values.reserve(comparison.table().genes().size());
        for (const Gene &gene : comparison.table().genes())
            copy->values.push_back(gene.read(copy->model));
        for (const auto &axis : m_evaluator.m_problem.axes)
            copy->measures.push_back(axis->measure(copy->model));
        copy->cell = cellOf(m_evaluator.m_problem.axes, copy->measures);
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
    std::unordered_map<std::uint64_t, std::weak_ptr<const Shape>> m_shapes;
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

Comparison Evaluator::comparisonFor(const Model &model) const
{
    GeneTable table = genesOf(model);
    std::vector<bool> ignored;
    for (const Gene &gene : table.genes()) {
        const auto isSet = [&](const auto &axis) { return axis->isSetBy(model, gene); };
        ignored.push_back(m_problem.scoring == Scoring::Perceptual && std::ranges::any_of(m_problem.axes, isSet));
    }
    return {std::move(table), ignored, m_references, m_problem.favourites.size(), m_problem.scoring};
}

std::shared_ptr<const Evaluator::Shape> Evaluator::shapeOf(const Model &model) const
{
    auto shape = std::make_shared<Shape>(Shape{comparisonFor(model)});
    for (const Gene &gene : shape->comparison.table().genes()) {
        const Change change{.kind = gene.index < 0 ? Change::Kind::Set : Change::Kind::Replace,
                            .object = gene.object,
                            .feature = gene.feature};
        shape->needsModel.push_back(
            m_problem.scoring == Scoring::Perceptual ||
            std::ranges::any_of(m_problem.axes, [&](const auto &axis) { return axis->dependsOn(model, change); }));
    }
    const GeneTable &table = shape->comparison.table();
    for (const auto &axis : m_problem.axes) {
        std::ranges::copy_if(table.unlocked(),
                             std::back_inserter(shape->axes.emplace_back(AxisGenes{axis.get()}).positions),
                             [&](std::uint32_t position) { return axis->isSetBy(model, table.genes()[position]); });
    }
    return shape;
}

Scored Evaluator::adopt(const IndividualPointer &individual)
{
    if (const auto conformed = m_conformed.find(individual->serial); conformed != m_conformed.end())
        return adopt(conformed->second);
    const WorkingCopy &copy = m_workers.front()->copyOf(individual);

    std::shared_ptr<Individual> clamped;
    for (const Gene &gene : copy.shape->comparison.table().genes()) {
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

    Scored scored{individual, {.cell = copy.cell, .measures = copy.measures}};
    copy.shape->comparison.score(copy.sums, scored.scores);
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

[[gnu::always_inline]] inline void Evaluator::make(Worker &worker, const Proposal &proposal, std::uint64_t number,
                                                   Candidate &candidate) const
{
    WorkingCopy &copy = worker.copyOf(proposal.parent);
    const Shape &shape = *copy.shape;
    std::vector<GeneEdit> &edits = candidate.m_edits;
    candidate.m_proposal = &proposal;
    candidate.m_table = &shape.comparison.table();
    candidate.m_changes.clear();
    edits.clear();
    copy.model.setNextIdentity(firstIdentityOfCandidate(number));

    Draft draft(copy.model, shape.comparison.table(), copy.values, edits, candidate.m_changes);
    Random random(m_problem.randomSeed, 2 * number + 1);
    proposal.variation->apply(
        {draft, shape.axes, random, proposal.mate ? &proposal.mate->model : nullptr, proposal.strength});

    bool needsModel = draft.isInModel() || edits.empty();
    for (const GeneEdit &edit : std::views::reverse(edits)) {
        copy.values[edit.position] = edit.before;
        needsModel |= shape.needsModel[edit.position] != 0;
    }
    if (needsModel) {
        draft.editor();
        return scoreInModel(worker, copy, candidate);
    }
    shape.comparison.update(edits, copy.sums, worker.sums);
    shape.comparison.score(worker.sums, candidate.m_scores);
    candidate.m_scores.cell = copy.cell;
    for (std::size_t index = 0; index < copy.measures.size(); ++index)
        candidate.m_scores.measures[index] = copy.measures[index];
}

/// Scores a candidate whose changes are in the working copy, and rolls them back.
void Evaluator::scoreInModel(Worker &worker, WorkingCopy &copy, Candidate &candidate) const
{
    Model &model = copy.model;
    const ChangeLog &log = candidate.m_changes;
    Scores &scores = candidate.m_scores;
    const Comparison &comparison = copy.shape->comparison;
    const std::span<const Change> changes = log.changes();
    if (std::ranges::all_of(changes, &Change::keepsShape)) [[likely]] {
        worker.sums = copy.sums;
        comparison.update(model, log, worker.sums);
        comparison.score(worker.sums, scores);
    } else {
        const Comparison reshaped = comparisonFor(model);
        reshaped.sum(model, worker.sums);
        reshaped.score(worker.sums, scores);
    }
    for (std::size_t index = 0; index < scores.measures.size(); ++index) {
        const Dimension &axis = *m_problem.axes[index];
        bool affected = false;
        for (const Change &change : changes)
            affected = affected || axis.dependsOn(model, change);
        scores.measures[index] = affected ? axis.measure(model) : copy.measures[index];
    }
    scores.cell = cellOf(m_problem.axes, scores.measures);
    if (m_problem.scoring == Scoring::Perceptual)
        judge(model, scores);
    model.revert(log);
}

void Evaluator::evaluateInTeam(std::span<const Proposal> proposals, std::uint64_t firstNumber)
{
    if (!m_team)
        m_team = std::make_unique<WorkerTeam>(int(m_workers.size()));
    std::atomic<std::size_t> next = 0;
    m_team->run([&](int member) {
        for (std::size_t i = next++; i < proposals.size(); i = next++)
            make(*m_workers[member], proposals[i], firstNumber + i, m_candidates[i]);
    });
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
            evaluateInTeam(proposals, firstNumber);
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
