#pragma once

#include <modelgrove/search/strategy.h>

namespace modelgrove {

/// A favourite or a dislike, as values by gene.
struct Reference
{
    Reference(const Model &model, const GeneTable &table, Scoring scoring);

    std::map<GeneKey, double> values;
    std::vector<GeneKey> counted; ///< The genes that count under the scoring.
};

/// Measures how far the models of one shape are from the references. Distances are summed as whole numbers, so a sum
/// that is updated from a change equals the one worked out afresh, exactly.
class Comparison
{
public:
    using Sums = std::vector<std::int64_t>;

    /// The first `favourites` references are favourites, and the rest dislikes. `ignored` has a flag for each gene.
    Comparison(GeneTable table, const std::vector<bool> &ignored, std::span<const Reference> references,
               std::size_t favourites, Scoring scoring);

    const GeneTable &table() const { return m_table; }
    void sum(const Model &model, Sums &sums) const;

    /// Updates the parent's sums to those of `model`, which is the parent after `log`, of the same shape.
    void update(const Model &model, const ChangeLog &log, Sums &sums) const
    {
        for (const Change &change : log.changes()) {
            if (change.kind != Change::Kind::Set) {
                if (!updateRun(model, log, change, sums))
                    return sum(model, sums);
                continue;
            }
            const int position = m_table.positionAt(change.object, change.index);
            if (position < 0)
                continue;
            const auto number = [&](Value value) {
                return (value.is(Value::Kind::Unset) ? change.feature->defaultValue : value).toReal();
            };
            if (!replace(model, position, number(change.before), number(change.after), sums))
                return sum(model, sums);
        }
    }

    /// Likewise for edits that are not in a model, under literal scoring.
    void update(std::span<const GeneEdit> edits, const Sums &parent, Sums &sums) const
    {
        const std::size_t count = parent.size();
        for (std::size_t reference = 0; reference < count; ++reference) {
            std::int64_t total = parent[reference];
            for (const GeneEdit &edit : edits) {
                const double scale = m_scales[edit.position];
                const double target = m_coordinates[edit.position * count + reference];
                total += distance(edit.after * scale, target) - distance(edit.before * scale, target);
            }
            sums[reference] = total;
        }
    }

    void score(const Sums &sums, Scores &scores) const
    {
        double total = 0;
        double favourite = 1;
        double dislike = 1;
        for (std::size_t reference = 0; reference < m_favourites; ++reference) {
            const double distance = double(sums[reference]) * m_weights[reference];
            total += distance;
            favourite = std::min(favourite, distance);
        }
        for (std::size_t reference = m_favourites; reference < sums.size(); ++reference)
            dislike = std::min(dislike, double(sums[reference]) * m_weights[reference]);
        scores.nearestFavourite = favourite;
        scores.nearestDislike = dislike;
        scores.similarity = std::max(0.0, 1 - total * m_shareOfEach);
    }

private:
    /// The distance between two values that have nothing in common.
    static constexpr double Unit = 0x1p40;

    /// Scaled so that the distance is the difference, cut off at one Unit.
    double coordinate(int position, double number) const
    {
        const Gene &gene = m_table.genes()[position];
        return m_perceptual && gene.fine > 0 && m_scales[position] > 0 ? gene.perceived(number) * Unit
                                                                       : number * m_scales[position];
    }

    /// A reference that lacks the gene has NaN, which gives a whole Unit.
    static std::int64_t distance(double a, double b) { return std::int64_t(std::min(Unit, std::abs(a - b))); }

    /// Returns false if the sums must be worked out afresh.
    bool replace(const Model &model, int position, double before, double after, Sums &sums) const
    {
        if (m_perceptual) {
            const Gene &gene = m_table.genes()[position];
            if (gene.isSwitch)
                return false;
            if (!m_table.isActive(model, gene))
                return true;
        }
        const double from = coordinate(position, before);
        const double to = coordinate(position, after);
        const double *targets = &m_coordinates[position * sums.size()];
        for (std::size_t reference = 0; reference < sums.size(); ++reference)
            sums[reference] += distance(to, targets[reference]) - distance(from, targets[reference]);
        return true;
    }

    bool updateRun(const Model &model, const ChangeLog &log, const Change &change, Sums &sums) const;

    GeneTable m_table;
    std::vector<double> m_scales;
    std::vector<double> m_coordinates; ///< For each gene, that of each reference.
    Sums m_unmatched;
    std::vector<double> m_weights;
    std::size_t m_favourites;
    double m_shareOfEach;
    bool m_perceptual;
};

} // namespace modelgrove
