#include "evaluator.h"

#include "conformance.h"
#include "obstacle.h"
#include "operators/xmiids.h"
#include "space/roles.h"

namespace modelgrove {

namespace {

constexpr std::size_t MostCopiesInCache = 1000;

GeneTable genesIn(const Problem &problem, const Model &model)
{
    return problem.space.genesOf(model, problem.limits, problem.scoring == Scoring::Literal, problem.locks);
}

Likeness likenessFor(const Problem &problem)
{
    std::vector<Likeness::Reference> references;
    for (const auto *group : {&problem.favourites, &problem.dislikes}) {
        for (const IndividualPointer &individual :
             problem.readsDistances ? *group : std::span<const IndividualPointer>())
            references.push_back({&individual->model, genesIn(problem, individual->model)});
    }
    const auto setsAnAxis = [&problem](const Model &model, const Gene &gene) {
        return std::ranges::any_of(problem.axes, [&](const auto &axis) { return axis->isSetBy(model, gene); });
    };
    return {problem.space.language(), references, problem.scoring,
            problem.scoring == Scoring::Perceptual ? Likeness::GeneTest(setsAnAxis) : nullptr};
}

/// Whether the change only gives a gene of the table another value.
bool changesGene(const Model &model, const GeneTable &table, const Change &change)
{
    if (change.kind == Change::Kind::Replace)
        return model.exists(change.object) && model.classOf(change.object).has(*change.feature) &&
               table.positionAt(change.object, model.classOf(change.object).slotOf(*change.feature)) >= 0;
    return change.kind == Change::Kind::Set && isGeneValue(change.after) &&
           table.positionAt(change.object, change.index) >= 0;
}

/// Whether the objects, their places and their names are as before, so that an Anatomy still fits.
bool keepsAnatomy(const Model &model, const GeneTable &table, const Change &change)
{
    const Feature *feature = change.feature;
    return feature && (feature->isReference() ? !feature->containment && feature->storage != Feature::Storage::Container
                                              : changesGene(model, table, change));
}

const IndividualPointer &baseOf(const Proposal &proposal)
{
    return proposal.detour ? proposal.detour : proposal.parent;
}

} // namespace

Evaluator::Evaluator(Problem problem, std::uint64_t &nextSerial)
    : m_problem(std::move(problem)),
      m_nextSerial(nextSerial),
      m_likeness(likenessFor(m_problem)),
      m_rulebook(m_problem.space.language(), *m_problem.resolver)
{
    m_rulebook.excuse(m_problem.seed->model);
    std::vector<const Model *> favourites;
    for (const IndividualPointer &favourite : m_problem.favourites) {
        favourites.push_back(&favourite->model);
        if (favourite != m_problem.seed)
            m_rulebook.dropHabitsBrokenBy(favourite->model);
    }
    const Craft *craft = m_problem.craft.get();
    if (m_problem.domain && m_problem.scoring == Scoring::Perceptual) {
        m_plausibility = craft ? craft->plausibility() : nullptr;
        if (!m_plausibility)
            m_plausibility = m_problem.domain->plausibility(favourites);
    }
    for (const auto *group : {&m_problem.favourites, &m_problem.dislikes}) {
        for (const IndividualPointer &individual : *group) {
            if (auto distance = craft && m_problem.readsDistances ? craft->distanceFrom(individual->model) : nullptr)
                m_distances.push_back(std::move(distance));
        }
    }
    useThreads(1);
}

Evaluator::~Evaluator() = default;

GeneTable Evaluator::genesOf(const Model &model) const
{
    return genesIn(m_problem, model);
}

Comparison Evaluator::comparisonFor(const Model &model) const
{
    return {model, genesOf(model), m_likeness, m_problem.readsDistances ? m_problem.favourites.size() : 0};
}

std::shared_ptr<Shape> Evaluator::shapeOf(const Model &model) const
{
    auto shape = std::make_shared<Shape>(Shape{comparisonFor(model)});
    const GeneTable &table = shape->comparison.table();
    for (const Gene &gene : table.genes()) {
        const Change change{.kind = gene.index < 0 ? Change::Kind::Set : Change::Kind::Replace,
                            .object = gene.object,
                            .feature = gene.feature};
        shape->needsModel.push_back(
            m_problem.scoring == Scoring::Perceptual || m_problem.objectives->count() > 0 ||
            std::ranges::any_of(m_problem.axes, [&](const auto &axis) { return axis->dependsOn(model, change); }));
    }
    for (const auto &axis : m_problem.axes) {
        std::ranges::copy_if(table.unlocked(),
                             std::back_inserter(shape->axes.emplace_back(AxisGenes{axis.get()}).positions),
                             [&](std::uint32_t position) { return axis->isSetBy(model, table.genes()[position]); });
    }
    const Language &language = m_problem.space.language();
    if (language.reshapes() || language.constrainsGenes())
        shape->anatomy = std::make_unique<Anatomy>(model, language, table, m_problem.locks, m_problem.limits);
    return shape;
}

WorkingCopy &Evaluator::addCopy(Worker &worker, const IndividualPointer &individual) const
{
    auto copy = std::make_unique<WorkingCopy>(WorkingCopy{
        .shape = worker.copies.shape(individual->shape).lock(), .model = individual->model, .original = individual});
    if (!copy->shape)
        worker.copies.shape(individual->shape) = copy->shape = shapeOf(copy->model);
    const std::optional<bool> known = m_validity.of(individual->serial);
    copy->isValid = known ? *known : faultsOf(*copy).empty();
    copy->objectiveTrackers = m_problem.objectives->track(copy->model);
    study(*copy);
    return worker.copies.add(individual->serial, std::move(copy));
}

void Evaluator::study(WorkingCopy &copy) const
{
    const Comparison &comparison = copy.shape->comparison;
    comparison.sum(copy.model, copy.sums);
    copy.values.resize(comparison.table().genes().size());
    std::ranges::transform(comparison.table().genes(), copy.values.begin(),
                           [&](const Gene &gene) { return gene.read(copy.model); });
    copy.measures.clear();
    copy.trackers.clear();
    for (const auto &axis : m_problem.axes) {
        copy.measures.push_back(axis->measure(copy.model));
        copy.trackers.push_back(axis->track(copy.model));
    }
    copy.cell = cellOf(m_problem.axes, copy.measures);
    const Language &language = m_problem.space.language();
    const bool isTrusted = m_problem.craft && m_problem.craft->keepsValid() && language.constraints().empty();
    copy.checksGenes =
        (language.constrainsGenes() && !isTrusted) || !copy.isValid || (m_problem.craft && m_problem.craft->hasRules());
}

/// The model must be as its individual has it.
const Validator &Evaluator::validatorOf(WorkingCopy &copy) const
{
    if (!copy.validator)
        copy.validator = m_rulebook.validatorFor(copy.model);
    return *copy.validator;
}

const std::vector<Fault> &Evaluator::faultsOf(WorkingCopy &copy) const
{
    if (!copy.faults)
        copy.faults = m_rulebook.faultsOf(copy.model, validatorOf(copy), true);
    return *copy.faults;
}

bool Evaluator::canVary(const IndividualPointer &individual)
{
    const Shape &shape = *copyOf(*m_workers.front(), individual).shape;
    return !shape.comparison.table().unlocked().empty() || (shape.anatomy && shape.anatomy->hasOpenings()) ||
           (m_problem.craft && m_problem.craft->canVary());
}

bool Evaluator::isValid(const IndividualPointer &individual)
{
    const std::optional<bool> known = m_validity.of(individual->serial);
    return known ? *known : m_validity.set(individual->serial, copyOf(*m_workers.front(), individual).isValid);
}

IndividualPointer Evaluator::conformed(const IndividualPointer &individual)
{
    IndividualPointer &result = m_conformed[individual->serial];
    if (result)
        return result;
    const Model &reference = (m_problem.lockedAs ? m_problem.lockedAs : m_problem.seed)->model;
    Model model = individual->model;
    model.setNextIdentity(firstIdentityOfImport(m_nextSerial));
    const bool changed = conform(model, reference, m_problem.space, m_problem.locks, m_problem.limits);
    if (std::optional<Model> fitted = m_problem.craft ? m_problem.craft->conformed(model) : std::nullopt)
        model = std::move(*fitted);
    else if (!changed)
        return result = individual;
    const std::uint64_t serial = m_nextSerial++;
    result = std::make_shared<Individual>(Individual{std::move(model), serial, individual->serial, serial});
    return m_conformed[serial] = result;
}

Scored Evaluator::adopt(const IndividualPointer &individual)
{
    Scored scored{conformed(individual)};
    const WorkingCopy &copy = copyOf(*m_workers.front(), scored.individual);
    Scores &scores = scored.scores;
    scores = {.cell = copy.cell, .measures = copy.measures};
    copy.shape->comparison.score(copy.sums, scores);
    placeByCraft(copy.model, scores);
    judge(copy.model, scores);
    m_problem.objectives->prepare();
    scores.valid = isValid(scored.individual) && objectionTo(copy.model).isEmpty();
    if (scores.valid) {
        m_problem.objectives->measure(copy.model, scores);
        scores.valid = !m_problem.objectives->combine(scores);
    }
    m_validity.set(scored.individual->serial, scores.valid);
    return scored;
}

QString Evaluator::objectionTo(const Model &model) const
{
    return m_problem.craft && m_problem.craft->hasRules() ? m_problem.craft->objectionTo(model) : QString();
}

void Evaluator::judge(const Model &model, Scores &scores) const
{
    if (m_problem.scoring != Scoring::Perceptual)
        return;
    scores.plausibility = m_plausibility ? m_plausibility->evaluate(model) : 1;
    for (const auto &axis : m_problem.axes)
        scores.plausibility *= axis->clarity(model);
}

void Evaluator::placeByCraft(const Model &model, Scores &scores) const
{
    if (m_distances.empty())
        return;
    const std::size_t favourites = m_problem.favourites.size();
    scores.nearestFavourite = scores.nearestDislike = 1;
    double total = 0;
    for (std::size_t index = 0; index < m_distances.size(); ++index) {
        const double distance = m_distances[index]->evaluate(model);
        double &nearest = index < favourites ? scores.nearestFavourite : scores.nearestDislike;
        nearest = std::min(nearest, distance);
        total += index < favourites ? distance : 0;
    }
    scores.merit = scores.similarity = 1 - total / double(favourites);
}

/// Whether the parent's genes and facts still stand after the change.
bool Evaluator::keepsShape(const Model &model, const GeneTable &table, const Change &change) const
{
    if (changesGene(model, table, change))
        return true;
    return m_problem.craft && change.keepsShape() && model.exists(change.object) &&
           model.classOf(change.object).has(*change.feature) &&
           m_problem.space.language().planOf(model, change.object).slot(*change.feature).role == Slot::Role::Fixed;
}

void Evaluator::useThreads(int count)
{
    m_team.reset();
    m_workers.resize(std::size_t(count));
    for (auto &worker : m_workers) {
        if (!worker)
            worker = std::make_unique<Worker>(Worker{.sums = Comparison::Sums(m_likeness.count())});
    }
}

[[gnu::always_inline]] inline void Evaluator::make(Worker &worker, const Proposal &proposal, std::uint64_t number,
                                                   Candidate &candidate) const
{
    WorkingCopy &copy = copyOf(worker, baseOf(proposal));
    const Shape &shape = *copy.shape;
    std::vector<GeneEdit> &edits = candidate.m_edits;
    candidate.m_proposal = &proposal;
    candidate.m_table = &shape.comparison.table();
    candidate.m_changes.clear();
    candidate.m_reshaped = false;
    candidate.m_state = copy.checksGenes ? Candidate::State::Unchecked : Candidate::State::Safe;
    edits.clear();
    copy.model.setNextIdentity(firstIdentityOfCandidate(number));

    Draft draft(copy.model, shape.comparison.table(), copy.values, edits, candidate.m_changes, shape.anatomy.get());
    Random random(m_problem.randomSeed, 2 * number + 1);
    const Operator::Task task{
        draft,         shape.axes,      random, proposal.mate ? &proposal.mate->model : nullptr, proposal.strength,
        copy.measures, proposal.numbers};
    if (!m_problem.craft) [[likely]] {
        proposal.variation->apply(task);
    } else if (!m_problem.craft->breed(proposal.variation->roles(), task)) {
        proposal.variation->apply(task);
        m_problem.craft->mend(task);
    }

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

/// For a candidate that is checked whether or not the strategy wants it: a mended one, and one that objectives read.
void Evaluator::makeWithCare(Worker &worker, const Proposal &proposal, std::uint64_t number, Candidate &candidate,
                             const std::function<bool()> &isOver)
{
    const bool readsModels = m_problem.objectives->needCare();
    if (readsModels && (m_objectiveFailed || (isOver && isOver()))) {
        candidate.m_state = Candidate::State::Skipped;
        return;
    }
    WorkingCopy &copy = copyOf(worker, baseOf(proposal));
    if (proposal.detour && copy.shape->anatomy)
        copy.shape->anatomy->faults = faultsOf(copy);
    make(worker, proposal, number, candidate);
    if (candidate.m_state != Candidate::State::Invalid)
        inspect(copy, candidate, readsModels);
    if (candidate.m_state == Candidate::State::Broken)
        m_objectiveFailed = true;
}

/// Scores a candidate whose changes are in the working copy, and rolls them back.
void Evaluator::scoreInModel(Worker &worker, WorkingCopy &copy, Candidate &candidate) const
{
    const Model &model = copy.model;
    const std::span<const Change> changes = candidate.m_changes.changes();
    Scores &scores = candidate.m_scores;
    const Comparison &comparison = copy.shape->comparison;
    const bool reshaped = !std::ranges::all_of(
        changes, [&](const Change &change) { return keepsShape(model, comparison.table(), change); });
    candidate.m_reshaped = reshaped;
    candidate.m_state = reshaped ? Candidate::State::Unchecked : candidate.m_state;

    for (std::size_t index = 0; index < scores.measures.size(); ++index) {
        const Dimension &axis = *m_problem.axes[index];
        const auto affects = [&](const Change &change) { return axis.dependsOn(model, change); };
        const bool isStale = !copy.trackers[index] && (reshaped || std::ranges::any_of(changes, affects));
        scores.measures[index] = isStale ? axis.measure(model) : copy.measures[index];
    }
    judge(model, scores);
    const bool hasQuickObjectives = m_problem.objectives->count() > 0 && !m_problem.objectives->needCare();
    if (hasQuickObjectives)
        m_problem.objectives->measure(model, scores, copy.objectiveTrackers, candidate.m_changes);

    worker.sums = copy.sums;
    if (!m_problem.readsDistances) {
        comparison.score(worker.sums, scores);
        rewind(worker, copy, candidate, false);
    } else if (!m_distances.empty()) {
        placeByCraft(model, scores);
        rewind(worker, copy, candidate, false);
    } else if (reshaped && !m_likeness.followsChanges()) {
        const Comparison own = comparisonFor(model);
        own.sum(model, worker.sums);
        own.score(worker.sums, scores);
        rewind(worker, copy, candidate, false);
    } else {
        if (!reshaped)
            comparison.update(model, candidate.m_changes, worker.sums);
        rewind(worker, copy, candidate, reshaped);
        comparison.score(worker.sums, scores);
    }
    scores.cell = cellOf(m_problem.axes, scores.measures);
    if (hasQuickObjectives)
        combineObjectives(candidate);
}

void Evaluator::combineObjectives(Candidate &candidate) const
{
    if (const QString *undefined = m_problem.objectives->combine(candidate.m_scores)) {
        candidate.m_state = Candidate::State::Invalid;
        candidate.m_shortfall = 0;
        candidate.m_obstacle = obstacle::ofUndefinedObjective(*undefined);
    }
}

/// Undoes the changes one by one. Each shows the model just as it found and left it, so it can be weighed on the way.
void Evaluator::rewind(Worker &worker, WorkingCopy &copy, Candidate &candidate, bool followsLikeness) const
{
    const ChangeLog &log = candidate.m_changes;
    if (!followsLikeness && std::ranges::none_of(copy.trackers, [](const auto &tracker) { return bool(tracker); }))
        return copy.model.revert(log);
    const auto weigh = [&](const Change &change, int sign) {
        if (followsLikeness)
            m_likeness.weigh(copy.model, change, sign, worker.sums);
        for (const auto &tracker : copy.trackers) {
            if (tracker)
                tracker->weigh(copy.model, change, sign);
        }
    };
    for (const Change &change : std::views::reverse(log.changes())) {
        weigh(change, 1);
        copy.model.undo(change, log);
        weigh(change, -1);
    }
    for (std::size_t index = 0; index < copy.trackers.size(); ++index) {
        if (copy.trackers[index])
            candidate.m_scores.measures[index] = copy.trackers[index]->take();
    }
}

void Evaluator::inspect(WorkingCopy &copy, Candidate &candidate, bool withObjectives) const
{
    using State = Candidate::State;
    ChangeLog &log = candidate.m_changes;
    const bool checks = candidate.m_state == State::Unchecked;
    if (checks)
        validatorOf(copy);
    if (log.isEmpty()) {
        Editor editor(copy.model, &log);
        for (const GeneEdit &edit : candidate.m_edits)
            candidate.m_table->genes()[edit.position].write(editor, edit.after);
    } else {
        copy.model.apply(log);
    }
    std::vector<Fault> faults;
    if (checks) {
        copy.validator->update(log);
        faults = m_rulebook.faultsOf(copy.model, *copy.validator, false, copy.isValid ? &log : nullptr);
    }
    candidate.m_shortfall = Rulebook::shortfallOf(faults);
    candidate.m_state = faults.empty() ? State::Valid : State::Invalid;
    if (!faults.empty())
        candidate.m_obstacle = obstacle::of(copy.model, faults.front());
    if (const QString objection = checks && faults.empty() ? objectionTo(copy.model) : QString();
        !objection.isEmpty()) {
        candidate.m_state = State::Invalid;
        candidate.m_obstacle = obstacle::ofObjection(objection);
    }
    try {
        if (withObjectives && candidate.m_state == State::Valid) {
            m_problem.objectives->measure(copy.model, candidate.m_scores);
            combineObjectives(candidate);
        }
    } catch (const ObjectiveFailure &failure) {
        candidate.m_state = State::Broken;
        candidate.m_obstacle = QString::fromUtf8(failure.what());
    }
    copy.model.revert(log);
    if (checks)
        copy.validator->update(log);
}

bool Evaluator::check(Candidate &candidate)
{
    inspect(copyOf(*m_workers.front(), baseOf(candidate.proposal())), candidate, false);
    return candidate.m_state == Candidate::State::Valid;
}

void Evaluator::redo(const Candidate &candidate, Model &model) const
{
    model.apply(candidate.m_changes);
    if (candidate.m_changes.isEmpty()) {
        Editor editor(model);
        for (const GeneEdit &edit : candidate.m_edits)
            candidate.m_table->genes()[edit.position].write(editor, edit.after);
    }
    giveXmiIds(model, candidate.m_changes, m_problem.space.language());
}

Model Evaluator::modelOf(const Candidate &candidate) const
{
    Model model = baseOf(candidate.proposal())->model;
    redo(candidate, model);
    return model;
}

Scored Evaluator::keep(const Candidate &candidate)
{
    if (candidate.m_state == Candidate::State::Unchecked)
        throw std::logic_error(Tr::tr("it kept a candidate that it had said it did not want").toStdString());
    const Proposal &proposal = candidate.proposal();
    const Individual &base = *baseOf(proposal);
    const std::uint64_t serial = m_nextSerial++;
    auto child = std::make_shared<Individual>(Individual{modelOf(candidate), serial, proposal.parent->serial,
                                                         candidate.m_reshaped ? serial : base.shape,
                                                         proposal.mate ? proposal.mate->serial : 0});
    m_validity.set(serial, candidate.m_state != Candidate::State::Invalid);
    return {std::move(child), candidate.m_scores};
}

Scored Evaluator::succeed(const Candidate &candidate)
{
    Scored child = keep(candidate);
    WorkingCopies &copies = m_workers.front()->copies;
    const ChangeLog &log = candidate.m_changes;
    // Without a log, there are only genes, and a fresh copy costs little.
    std::unique_ptr<WorkingCopy> copy = log.isEmpty() ? nullptr : copies.take(baseOf(candidate.proposal())->serial);
    if (!copy)
        return child;
    redo(candidate, copy->model);
    if (copy->validator)
        copy->validator->update(log);
    for (const auto &tracker : copy->objectiveTrackers) {
        if (tracker)
            tracker->moveTo(copy->model, log);
    }
    const auto fits = [&](const Change &change) {
        return keepsAnatomy(copy->model, copy->shape->comparison.table(), change);
    };
    if (candidate.m_reshaped && (m_problem.readsDistances || !std::ranges::all_of(log.changes(), fits)))
        m_retiredShapes.push_back(std::exchange(copy->shape, shapeOf(copy->model)));
    else if (copy->shape->anatomy)
        copy->shape->anatomy->faults = {};
    copy->original = child.individual;
    copy->isValid = true;
    copy->faults.reset();
    study(*copy);
    copies.add(child.individual->serial, std::move(copy));
    return child;
}

std::span<Candidate> Evaluator::evaluate(std::span<const Proposal> proposals, std::uint64_t firstNumber,
                                         const std::function<bool()> &isOver)
{
    while (m_candidates.size() < proposals.size()) {
        Candidate &candidate = m_candidates.emplace_back();
        candidate.m_evaluator = this;
        candidate.m_scores.measures.resize(m_problem.axes.size());
    }
    m_retiredShapes.clear();
    const bool readsModels = m_problem.objectives->needCare();
    if (m_problem.objectives->count() > 0) {
        m_objectiveFailed.store(false, std::memory_order_relaxed);
        m_problem.objectives->prepare();
    }
    const auto carryOut = [&](Worker &worker, std::size_t i) __attribute__((always_inline)) {
        if (readsModels || proposals[i].detour) [[unlikely]]
            makeWithCare(worker, proposals[i], firstNumber + i, m_candidates[i], isOver);
        else
            make(worker, proposals[i], firstNumber + i, m_candidates[i]);
    };
    try {
        if (m_workers.size() == 1 || proposals.size() == 1) {
            Worker &worker = *m_workers.front();
            const bool prefetches = worker.copies.count() > MostCopiesInCache;
            for (std::size_t i = 0; i < proposals.size(); ++i) {
                if (prefetches) [[unlikely]]
                    m_prefetcher.prepare(worker.copies, proposals, i);
                carryOut(worker, i);
            }
        } else {
            if (!m_team)
                m_team = std::make_unique<WorkerTeam>(int(m_workers.size()));
            std::atomic<std::size_t> next = 0;
            m_team->run([&](int member) {
                for (std::size_t i = next++; i < proposals.size(); i = next++)
                    carryOut(*m_workers[member], i);
            });
        }
    } catch (...) {
        // A candidate that was left half made has not been rolled back.
        for (const auto &worker : m_workers)
            worker->copies = {};
        throw;
    }
    return {m_candidates.data(), proposals.size()};
}

} // namespace modelgrove
