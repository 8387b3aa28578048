#pragma once

#include "objectives.h"
#include "prefetcher.h"
#include "rulebook.h"
#include "workerteam.h"
#include "workingcopies.h"

#include <atomic>
#include <bitset>

namespace modelgrove {

/// All that scores depend on. Whenever it changes, there is a new Evaluator.
struct Problem
{
    SearchSpace space;
    LinkResolver *resolver = nullptr;
    const Domain *domain = nullptr;
    std::shared_ptr<const Craft> craft; ///< May be null.
    IndividualPointer seed;
    GeneLimits limits;
    Locks locks;
    IndividualPointer lockedAs; ///< Null for the seed.
    Dimensions axes;
    std::shared_ptr<Objectives> objectives = std::make_shared<Objectives>();
    std::vector<IndividualPointer> favourites; ///< At least one.
    std::vector<IndividualPointer> dislikes;
    Scoring scoring = Scoring::Perceptual;
    std::uint64_t randomSeed = 0;
    bool readsDistances = true;
};

/// The first identity for the objects that a candidate creates, and for those of an imported or conformed model.
constexpr Identity firstIdentityOfCandidate(std::uint64_t number)
{
    return (2 * number + 2) << 26;
}
constexpr Identity firstIdentityOfImport(std::uint64_t serial)
{
    return (2 * serial + 1) << 26;
}

/// Whether individuals are valid, by serial. A long run keeps millions, so each takes two bits.
class Verdicts
{
public:
    std::optional<bool> of(std::uint64_t serial) const
    {
        const auto page = m_pages.find(serial / PageSize);
        const std::size_t bit = 2 * (serial % PageSize);
        return page != m_pages.end() && page->second[bit] ? std::optional(page->second[bit + 1]) : std::nullopt;
    }
    bool set(std::uint64_t serial, bool isValid)
    {
        std::bitset<2 * PageSize> &page = m_pages[serial / PageSize];
        page[2 * (serial % PageSize)] = true;
        return page[2 * (serial % PageSize) + 1] = isValid;
    }

private:
    static constexpr std::size_t PageSize = 4096;
    std::unordered_map<std::uint64_t, std::bitset<2 * PageSize>> m_pages;
};

/// Carries out proposals: it applies each to a working copy of its parent, scores it from the changes, and rolls back.
class Evaluator
{
public:
    /// `nextSerial` numbers the individuals that are kept.
    Evaluator(Problem problem, std::uint64_t &nextSerial);
    ~Evaluator();

    const Problem &problem() const { return m_problem; }
    GeneTable genesOf(const Model &model) const;
    /// Whether an operator would find anything to change in it.
    bool canVary(const IndividualPointer &individual);
    bool isValid(const IndividualPointer &individual);
    /// The individual, or a new one that keeps the user's clamps and locks where it does not.
    IndividualPointer conformed(const IndividualPointer &individual);
    Scored adopt(const IndividualPointer &individual);

    /// With more than one, later batches are shared out; 1 ends the threads.
    void useThreads(int count);
    /// A candidate depends only on its proposal, the random seed and its number. They last until the next call. Where
    /// objectives may be slow, those after `isOver` holds are skipped.
    std::span<Candidate> evaluate(std::span<const Proposal> proposals, std::uint64_t firstNumber,
                                  const std::function<bool()> &isOver = {});
    /// Finds out whether a candidate is valid.
    bool check(Candidate &candidate);
    Model modelOf(const Candidate &candidate) const;
    Scored keep(const Candidate &candidate);
    /// Also turns the first worker's copy of the parent into one of the child.
    Scored succeed(const Candidate &candidate);

private:
    struct Worker
    {
        WorkingCopies copies;
        Comparison::Sums sums;
    };

    WorkingCopy &copyOf(Worker &worker, const IndividualPointer &individual) const
    {
        WorkingCopy *copy = worker.copies.find(individual->serial);
        return copy ? *copy : addCopy(worker, individual);
    }
    WorkingCopy &addCopy(Worker &worker, const IndividualPointer &individual) const;
    /// Works out what a copy holds besides its model, its shape and its trackers of objectives.
    void study(WorkingCopy &copy) const;
    Comparison comparisonFor(const Model &model) const;
    std::shared_ptr<Shape> shapeOf(const Model &model) const;
    const Validator &validatorOf(WorkingCopy &copy) const;
    const std::vector<Fault> &faultsOf(WorkingCopy &copy) const;

    void make(Worker &worker, const Proposal &proposal, std::uint64_t number, Candidate &candidate) const;
    void makeWithCare(Worker &worker, const Proposal &proposal, std::uint64_t number, Candidate &candidate,
                      const std::function<bool()> &isOver);
    void scoreInModel(Worker &worker, WorkingCopy &copy, Candidate &candidate) const;
    void rewind(Worker &worker, WorkingCopy &copy, Candidate &candidate, bool followsLikeness) const;
    void inspect(WorkingCopy &copy, Candidate &candidate, bool withObjectives) const;
    /// The model must be as the candidate's parent.
    void redo(const Candidate &candidate, Model &model) const;
    void combineObjectives(Candidate &candidate) const;
    void judge(const Model &model, Scores &scores) const;
    QString objectionTo(const Model &model) const;
    /// If the craft measures distances: sets all scores that depend on them.
    void placeByCraft(const Model &model, Scores &scores) const;
    bool keepsShape(const Model &model, const GeneTable &table, const Change &change) const;

    Problem m_problem;
    std::uint64_t &m_nextSerial;
    Likeness m_likeness;
    Rulebook m_rulebook;
    std::unique_ptr<Objective> m_plausibility;
    std::vector<std::unique_ptr<Objective>> m_distances; ///< The craft's, from each favourite and then each dislike.
    std::map<std::uint64_t, IndividualPointer> m_conformed;
    Verdicts m_validity; ///< It changes only between batches.
    std::vector<Candidate> m_candidates;
    std::vector<std::unique_ptr<Worker>> m_workers;
    std::vector<std::shared_ptr<Shape>> m_retiredShapes; ///< The batch's candidates may still refer to them.
    std::unique_ptr<WorkerTeam> m_team;
    Prefetcher m_prefetcher;
    std::atomic<bool> m_objectiveFailed = false;
};

} // namespace modelgrove
