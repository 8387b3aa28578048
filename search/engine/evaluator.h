#pragma once

#include "comparison.h"
#include "workerteam.h"

namespace modelgrove {

/// All that scores depend on. Whenever it changes, there is a new Evaluator.
struct Problem
{
    const SearchSpace *space = nullptr;
    const Domain *domain = nullptr;
    GeneLimits limits;
    Dimensions axes;
    std::vector<IndividualPointer> favourites; ///< At least one.
    std::vector<IndividualPointer> dislikes;
    Scoring scoring = Scoring::Perceptual;
    std::uint64_t randomSeed = 0;
};

/// The first identity for the objects that a candidate creates, and for those of an imported model.
constexpr Identity firstIdentityOfCandidate(std::uint64_t number)
{
    return (2 * number + 2) << 26;
}
constexpr Identity firstIdentityOfImport(std::uint64_t serial)
{
    return (2 * serial + 1) << 26;
}

/// Carries out proposals: it applies each to a working copy of its parent, scores it from the changes, and rolls back.
class Evaluator
{
public:
    /// `nextSerial` numbers the individuals that are kept.
    Evaluator(Problem problem, std::uint64_t &nextSerial);
    ~Evaluator();

    Scoring scoring() const { return m_problem.scoring; }
    GeneTable genesOf(const Model &model) const;
    Scored adopt(const IndividualPointer &individual);

    /// With more than one, later batches are shared out; 1 ends the threads.
    void useThreads(int count);
    /// A candidate depends only on its proposal, the random seed and its number. They last until the next call.
    std::span<const Candidate> evaluate(std::span<const Proposal> proposals, std::uint64_t firstNumber);

private:
    struct Shape;
    struct WorkingCopy;
    class Worker;

    Comparison comparisonFor(const Model &model) const;
    std::shared_ptr<const Shape> shapeOf(const Model &model) const;
    void scoreInModel(Worker &worker, WorkingCopy &copy, Candidate &candidate) const;
    void evaluateInTeam(std::span<const Proposal> proposals, std::uint64_t firstNumber);
    void judge(const Model &model, Scores &scores) const;
    void make(Worker &worker, const Proposal &proposal, std::uint64_t number, Candidate &candidate) const;

    Problem m_problem;
    std::uint64_t &m_nextSerial;
    std::vector<Reference> m_references;
    std::unique_ptr<Objective> m_plausibility;
    std::map<std::uint64_t, IndividualPointer> m_conformed;
    std::vector<Candidate> m_candidates;
    std::vector<std::unique_ptr<Worker>> m_workers;
    std::unique_ptr<WorkerTeam> m_team;
};

} // namespace modelgrove
