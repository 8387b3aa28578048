#include "geneoperators.h"

namespace modelgrove {

namespace {

constexpr double MostGenesAtOnce = 12;
constexpr double RedrawShare = 0.55;
constexpr double SteerShare = 0.65;
constexpr double WakeShare = 0.6;
constexpr double SteerScatter = 0.08;
constexpr Range StepSizes{0.04, 0.4};

inline double uniformValue(const Gene &gene, Random &random)
{
    if (gene.isWhole())
        return gene.allowed.minimum + double(random.below(std::uint64_t(gene.allowed.span()) + 1));
    return random.between(gene.allowed.minimum, gene.allowed.maximum);
}

/// Chueca et al., section 4.1.4.
class RedrawGene : public Operator
{
public:
    QString id() const override { return operators::RedrawGene.toString(); }

    void apply(const Task &task) const override
    {
        const std::span<const std::uint32_t> unlocked = task.draft.table().unlocked();
        if (unlocked.empty())
            return;
        const std::uint32_t position = unlocked[task.random.below(unlocked.size())];
        const Gene &gene = task.draft.table().genes()[position];
        task.draft.set(position, gene.kind == Gene::Kind::Boolean ? 1 - task.draft.value(position)
                                                                  : uniformValue(gene, task.random));
    }
};

/// Keeps files readable: nobody sees a ten-thousandth of a range.
double tidied(double value, const Gene &gene)
{
    const double resolution =
        std::min(gene.allowed.span(), gene.fine > 0 ? std::max(gene.fine, std::abs(value)) * 10 : gene.allowed.span());
    const double digits = 3 - std::floor(std::log10(resolution));
    const double scale = std::pow(10.0, std::abs(digits));
    if (!std::isfinite(scale))
        return value;
    return (digits >= 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale) + 0.0;
}

double steppedValue(const Gene &gene, double current, double redrawShare, Random &random)
{
    if (gene.isCategorical()) {
        const auto others = std::uint64_t(gene.allowed.span());
        const double drawn = gene.allowed.minimum + double(random.below(others));
        return drawn >= current ? drawn + 1 : drawn;
    }
    const double low = gene.perceived(gene.allowed.minimum);
    const double high = gene.perceived(gene.allowed.maximum);
    if (high <= low)
        return uniformValue(gene, random);
    double position = random.unit();
    if (!random.chance(redrawShare)) {
        const double size = StepSizes.minimum * std::pow(StepSizes.maximum / StepSizes.minimum, random.unit());
        // Reflected at the ends, so that a value at a limit still moves.
        position =
            std::abs(std::remainder((gene.perceived(current) - low) / (high - low) + size * random.normal(), 2.0));
    }
    const double value = gene.fromPerceived(std::lerp(low, high, position));
    if (!gene.isWhole())
        return gene.allowed.clamp(tidied(value, gene));
    if (std::round(value) != current)
        return gene.allowed.clamp(std::round(value));
    const bool up = current <= gene.allowed.minimum || (current < gene.allowed.maximum && value > current);
    return gene.allowed.clamp(current + (up ? 1 : -1));
}

/// Nothing if no unlocked gene is switched on.
std::optional<std::uint32_t> pickActiveGene(Draft &draft, Random &random)
{
    constexpr int Tries = 64;
    const std::span<const std::uint32_t> unlocked = draft.table().unlocked();
    std::size_t index = 0;
    for (std::size_t attempt = 0; !unlocked.empty() && attempt < Tries + unlocked.size(); ++attempt) {
        index = attempt < Tries ? random.below(unlocked.size()) : (index + 1) % unlocked.size();
        if (const Gene &gene = draft.table().genes()[unlocked[index]];
            gene.condition < 0 || draft.table().isActive(draft.model(), gene))
            return unlocked[index];
    }
    return std::nullopt;
}

void step(Draft &draft, std::uint32_t position, double redrawShare, Random &random)
{
    const GeneTable &table = draft.table();
    const Gene &gene = table.genes()[position];
    std::vector<std::uint32_t> dormant;
    for (const std::uint32_t other : gene.isSwitch ? table.unlocked() : std::span<const std::uint32_t>()) {
        if (!table.isActive(draft.model(), table.genes()[other]))
            dormant.push_back(other);
    }
    draft.set(position, steppedValue(gene, draft.value(position), redrawShare, random));
    // What a mode switches on usually still has neutral values, so the new mode alone would not show.
    for (const std::uint32_t other : dormant) {
        const Gene &woken = table.genes()[other];
        if (!woken.isSwitch && table.isActive(draft.model(), woken) && random.chance(WakeShare))
            draft.set(other, steppedValue(woken, draft.value(other), RedrawShare, random));
    }
}

void varyGenes(const Operator::Task &task)
{
    for (auto left = 1 + task.random.below(1 + std::uint64_t(task.strength * MostGenesAtOnce)); left > 0; --left) {
        if (const auto position = pickActiveGene(task.draft, task.random))
            step(task.draft, *position, RedrawShare, task.random);
    }
}

void steer(const AxisGenes &genes, Draft &draft, Random &random)
{
    if (genes.axis->steer(draft, genes.positions, random))
        return;
    // Many genes that set one axis move together, or their mean would hardly move at all.
    const double place = random.unit();
    for (const std::uint32_t position : genes.positions) {
        const Gene &gene = draft.table().genes()[position];
        if (gene.condition >= 0 && !draft.table().isActive(draft.model(), gene))
            continue;
        if (gene.isCategorical()) {
            if (random.below(std::uint64_t(gene.allowed.span()) + 1) > 0)
                step(draft, position, 1, random);
            continue;
        }
        const double share = std::clamp(place + SteerScatter * random.normal(), 0.0, 1.0);
        const double value = gene.fromPerceived(
            std::lerp(gene.perceived(gene.allowed.minimum), gene.perceived(gene.allowed.maximum), share));
        draft.set(position, gene.allowed.clamp(gene.isWhole() ? value : tidied(value, gene)));
    }
}

class VaryGenes : public Operator
{
public:
    QString id() const override { return operators::VaryGenes.toString(); }
    void apply(const Task &task) const override { varyGenes(task); }
};

class Leap : public Operator
{
public:
    QString id() const override { return operators::Leap.toString(); }

    void apply(const Task &task) const override
    {
        if (task.mate)
            mix(task, *task.mate);
        varyGenes(task);
        for (const AxisGenes &genes : task.axes) {
            if (task.random.chance(SteerShare))
                steer(genes, task.draft, task.random);
        }
    }

private:
    static void mix(const Task &task, const Model &mate)
    {
        std::unordered_map<Identity, ObjectId> byIdentity;
        const auto counterpart = [&](const Gene &gene) {
            if (mate.exists(gene.object) && mate.identity(gene.object) == gene.identity)
                return gene.object;
            for (const ObjectId id : byIdentity.empty() ? mate.allContents() : std::vector<ObjectId>())
                byIdentity[mate.identity(id)] = id;
            const auto found = byIdentity.find(gene.identity);
            return found == byIdentity.end() ? ObjectId::None : found->second;
        };
        for (const std::uint32_t position : task.draft.table().unlocked()) {
            const Gene &gene = task.draft.table().genes()[position];
            const ObjectId other = task.random.chance(0.5) ? counterpart(gene) : ObjectId::None;
            if (other == ObjectId::None || !mate.classOf(other).has(*gene.feature))
                continue;
            const std::span<const Value> items = mate.list(other, *gene.feature);
            const Value value = gene.index < 0                   ? mate.get(other, *gene.feature)
                                : gene.index < int(items.size()) ? items[gene.index]
                                                                 : Value::null();
            const double number = value.toReal();
            if (value.kind() == gene.valueOf(0).kind() && gene.allowed.clamp(number) == number &&
                number != task.draft.value(position))
                task.draft.set(position, number);
        }
    }
};

} // namespace

std::vector<std::unique_ptr<const Operator>> makeGeneOperators()
{
    std::vector<std::unique_ptr<const Operator>> all;
    all.push_back(std::make_unique<RedrawGene>());
    all.push_back(std::make_unique<VaryGenes>());
    all.push_back(std::make_unique<Leap>());
    return all;
}

} // namespace modelgrove
