#include "movemix.h"

namespace modelgrove::annealing {

namespace {

constexpr std::array OperatorIds{operators::VaryGenes, operators::Relink, operators::Resize, operators::Rearrange};
/// A step that adds, removes or moves objects takes many times as long to follow as one that does not.
constexpr std::array Priors{1.0, 1.0, 0.25, 0.25};
constexpr double Memory = 500;
/// Every kind keeps this share of the best one's weight, since what works changes as the model does.
constexpr double LeastShare = 0.03;
constexpr double LeastRate = 1e-6;

} // namespace

void MoveMix::configure(const SearchContext &context)
{
    std::ranges::transform(OperatorIds, m_operators.begin(),
                           [&](QStringView id) { return &context.operatorNamed(id); });
}

Proposal MoveMix::propose(const IndividualPointer &parent, Random &random) const
{
    std::array<double, Kinds> weights{};
    std::ranges::transform(m_rates, Priors, weights.begin(), std::multiplies());
    const double least = LeastShare * std::ranges::max(weights);
    double total = 0;
    for (double &weight : weights)
        weight = total += std::max(weight, least);
    const auto kind = std::size_t(std::ranges::lower_bound(weights, total * random.unit()) - weights.begin());
    return {.parent = parent, .variation = m_operators[kind], .tag = int(kind) + 1};
}

void MoveMix::note(const Proposal &proposal, bool hasMoved)
{
    if (const auto kind = std::size_t(proposal.tag) - 1; kind < Kinds)
        m_rates[kind] += ((hasMoved ? 1 : LeastRate) - m_rates[kind]) / Memory;
}

QJsonArray MoveMix::save() const
{
    QJsonArray json;
    std::ranges::copy(m_rates, std::back_inserter(json));
    return json;
}

void MoveMix::restore(const QJsonArray &json)
{
    for (std::size_t kind = 0; kind < Kinds; ++kind)
        m_rates[kind] = std::clamp(json.at(qsizetype(kind)).toDouble(FirstRate), 0.0, 1.0);
}

} // namespace modelgrove::annealing
