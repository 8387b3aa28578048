#include "comparison.h"

#include <set>

namespace modelgrove {

Reference::Reference(const Model &model, const GeneTable &table, Scoring scoring)
{
    for (const Gene &gene : table.genes()) {
        values[gene.key()] = gene.read(model);
        if (scoring == Scoring::Literal || table.isActive(model, gene))
            counted.push_back(gene.key());
    }
}

Comparison::Comparison(GeneTable table, const std::vector<bool> &ignored, std::span<const Reference> references,
                       std::size_t favourites, Scoring scoring)
    : m_table(std::move(table)),
      m_favourites(favourites),
      m_shareOfEach(1 / double(favourites)),
      m_perceptual(scoring == Scoring::Perceptual)
{
    std::set<GeneKey> own;
    std::vector<int> lacking(references.size());
    for (const Gene &gene : m_table.genes()) {
        const int position = int(m_scales.size());
        const double span = gene.stated.range.span();
        m_scales.push_back(ignored[position] ? 0 : gene.isCategorical() || span <= 0 ? Unit : Unit / span);
        const GeneKey &key = *own.insert(gene.key()).first;
        for (std::size_t reference = 0; reference < references.size(); ++reference) {
            const auto found = references[reference].values.find(key);
            const bool lacks = found == references[reference].values.end();
            m_coordinates.push_back(lacks ? NAN : coordinate(position, found->second));
            lacking[reference] += lacks ? 1 : 0;
        }
    }
    for (std::size_t reference = 0; reference < references.size(); ++reference) {
        const std::vector<GeneKey> &counted = references[reference].counted;
        const auto unmatched = std::ranges::count_if(counted, [&](const GeneKey &key) { return !own.contains(key); });
        m_unmatched.push_back(unmatched * std::int64_t(Unit));
        const std::size_t genes = counted.size() + (m_perceptual ? 0 : lacking[reference]);
        m_weights.push_back(1 / (Unit * double(std::max<std::size_t>(1, genes))));
    }
}

void Comparison::sum(const Model &model, Sums &sums) const
{
    sums = m_unmatched;
    for (int position = 0; position < int(m_table.genes().size()); ++position) {
        const Gene &gene = m_table.genes()[position];
        if (m_perceptual && !m_table.isActive(model, gene))
            continue;
        const double own = coordinate(position, gene.read(model));
        for (std::size_t reference = 0; reference < sums.size(); ++reference)
            sums[reference] += distance(own, m_coordinates[position * sums.size() + reference]);
    }
}

bool Comparison::updateRun(const Model &model, const ChangeLog &log, const Change &change, Sums &sums) const
{
    const int first = m_table.positionAt(change.object, model.classOf(change.object).slotOf(*change.feature));
    for (std::uint32_t i = 0; first >= 0 && i < change.count; ++i) {
        if (!replace(model, first + int(change.index + i), log.valuesBefore(change)[i].toReal(),
                     log.valuesAfter(change)[i].toReal(), sums))
            return false;
    }
    return true;
}

} // namespace modelgrove
