#pragma once

#include <modelgrove/search/strategy.h>

namespace modelgrove {

/// The second population: for each cell that no valid candidate has reached, and for all while valid ones are rare, the
/// invalid candidate that is nearest to being valid. Those are mended in proposals of the engine's own, so every
/// strategy can get through invalid models without knowing of them.
class InfeasiblePopulation
{
public:
    /// For each candidate that was checked, in order. `number` is its own.
    void note(const Candidate &candidate, std::uint64_t number);
    /// Adds to a strategy's batch.
    void propose(std::vector<Proposal> &batch, const Operator &mend, Random &random);
    bool isEmpty() const { return m_entries.empty(); }

    /// The obstacle that has most often ruled out the candidates in a cell, or in any. Empty if none has.
    QString obstacleIn(std::optional<std::uint64_t> cell) const;

    QJsonObject save(StateCodec &codec) const;
    void restore(const QJsonObject &state, const StateCodec &codec);

private:
    struct Entry
    {
        IndividualPointer individual;
        IndividualPointer origin; ///< The parent that the strategy named.
        double shortfall = 0;
        double bestShortfall = 0;
        int triesSinceProgress = 0;
        int triesSinceBest = 0;
    };

    struct Tally
    {
        int count = 0;
        QString latest; ///< With its detail, which is not stored.
    };

    bool areValidOnesRare() const;

    std::map<std::uint64_t, Entry> m_entries;
    std::set<std::uint64_t> m_reached;
    int m_refusalLevel = 0; ///< A running share of invalid candidates, in thousandths.
    std::map<std::uint64_t, std::map<QString, Tally>> m_obstacles; ///< By cell and key.
};

} // namespace modelgrove
