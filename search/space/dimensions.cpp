#include <modelgrove/metamodel/paths.h>
#include <modelgrove/search/domain.h>

#include <QLocale>

namespace modelgrove {

namespace {

constexpr int MostCategoryBins = 8;

/// The mean of an attribute over the objects of a class; for enums and booleans, the commonest value.
class AttributeDimension : public Dimension
{
public:
    AttributeDimension(Info info, const Class &type, const Feature &feature)
        : Dimension(std::move(info)), m_type(type), m_feature(feature)
    {
    }

    bool dependsOn(const Model &, const Change &change) const override
    {
        return change.feature == &m_feature || !change.keepsShape();
    }
    bool isSetBy(const Model &model, const Gene &gene) const override
    {
        return gene.feature == &m_feature && model.classOf(gene.object).isA(m_type);
    }

    double measure(const Model &model) const override
    {
        // Whole multiples of a small step add up alike in any order, so the order of the store does not matter.
        const double low = info().edges.front();
        const double step = std::exp2(std::ceil(std::log2(info().edges.back() - low)) - 60);
        __int128 sum = 0;
        std::int64_t count = 0;
        double last = low;
        std::vector<int> votes(info().valueNames.size());
        const auto add = [&](Value value) {
            last = value.toReal();
            if (value.isNull() || !std::isfinite(last))
                return;
            if (votes.empty())
                sum += std::int64_t(std::clamp((last - low) / step, -0x1p62, 0x1p62));
            else
                ++votes[std::size_t(value.toInteger())];
            ++count;
        };
        for (std::uint32_t index = 0; index < model.objectLimit(); ++index) {
            const auto id = ObjectId(index);
            if (!model.exists(id) || !model.classOf(id).isA(m_type))
                continue;
            if (m_feature.many)
                std::ranges::for_each(model.list(id, m_feature), add);
            else
                add(model.get(id, m_feature));
        }
        if (!votes.empty())
            return double(std::ranges::max_element(votes) - votes.begin());
        return count == 0 ? low : count == 1 ? last : low + double(sum) / double(count) * step;
    }

private:
    const Class &m_type;
    const Feature &m_feature;
};

Dimension::Info infoFor(const Class &type, const Gene &gene, Range range)
{
    const Feature &feature = *gene.feature;
    Dimension::Info info{.id = toQString(type.name + '.' + feature.name),
                         .name = Tr::tr("%1: %2").arg(humanised(type.name), labelOf(feature)),
                         .description = documentationOf(feature)};
    if (!gene.isWhole()) {
        info.edges = Dimension::evenEdges(range);
        return info;
    }
    const double values = range.span() + 1;
    const int bins = values <= (gene.isCategorical() ? MostCategoryBins : Dimension::DefaultBins)
                         ? int(values)
                         : Dimension::DefaultBins;
    info.edges = Dimension::evenEdges({range.minimum, range.maximum + 1}, bins);
    for (double &edge : info.edges)
        edge = std::ceil(edge);
    for (int bin = 0; bin < bins; ++bin) {
        const QString first = gene.text(info.edges[bin]);
        const QString last = gene.text(info.edges[bin + 1] - 1);
        info.binNames << (first == last ? first : Tr::tr("%1 to %2").arg(first, last));
    }
    for (int value = 0; gene.isCategorical() && value < int(values); ++value)
        info.valueNames << gene.text(value);
    return info;
}

/// One for each pair of a class and an attribute that has genes, under the object's own class and the declaring one.
Dimensions attributeDimensions(const Model &seed, const SearchSpace &space, bool withDeclaringClasses)
{
    struct Entry
    {
        const Class *type;
        const Gene *gene;
        Range range;
        int genes = 0;
    };
    const GeneTable table = space.genesOf(seed);
    std::vector<Entry> entries;
    for (const std::uint32_t position : table.unlocked()) {
        const Gene &gene = table.genes()[position];
        const Class *own = &seed.classOf(gene.object);
        for (const Class *type : {own, withDeclaringClasses ? gene.feature->owner : own}) {
            auto entry = std::ranges::find_if(
                entries, [&](const Entry &e) { return e.type == type && e.gene->feature == gene.feature; });
            if (entry == entries.end())
                entry = entries.insert(entry, {type, &gene, gene.allowed});
            entry->range = {std::min(entry->range.minimum, gene.allowed.minimum),
                            std::max(entry->range.maximum, gene.allowed.maximum)};
            ++entry->genes;
        }
    }
    // A mean over many objects hardly leaves the middle bin, and a boolean has only two.
    std::ranges::stable_sort(
        entries, {}, [](const Entry &e) { return std::pair(e.gene->isWhole() && e.range.span() < 2, e.genes); });

    Dimensions dimensions;
    for (const Entry &entry : entries)
        dimensions.push_back(std::make_shared<AttributeDimension>(infoFor(*entry.type, *entry.gene, entry.range),
                                                                  *entry.type, *entry.gene->feature));
    return dimensions;
}

QString shortNumber(double value)
{
    return std::abs(value) >= 1000 && std::abs(value) < 1e9 ? QLocale().toString(qint64(std::llround(value)))
                                                            : QLocale().toString(value, 'g', 3);
}

} // namespace

std::vector<double> Dimension::evenEdges(Range range, int bins)
{
    std::vector<double> edges(bins + 1);
    for (int edge = 0; edge <= bins; ++edge)
        edges[edge] = range.minimum + range.span() * edge / bins;
    return edges;
}

QString Dimension::binLabel(int bin) const
{
    if (bin < m_info.binNames.size())
        return m_info.binNames[bin];
    return Tr::tr("%1 to %2").arg(shortNumber(m_info.edges[bin]), valueText(m_info.edges[bin + 1]));
}

QString Dimension::valueText(double value) const
{
    if (value >= 0 && value < double(m_info.valueNames.size()))
        return m_info.valueNames[qsizetype(value)];
    return m_info.unit.isEmpty() ? shortNumber(value)
                                 : Tr::tr("%1 %2", "a number and its unit").arg(shortNumber(value), m_info.unit);
}

std::uint64_t cellOf(const Dimensions &axes, std::span<const double> measures)
{
    std::uint64_t cell = 0;
    for (std::size_t axis = 0; axis < std::min(axes.size(), measures.size()); ++axis)
        cell = cell * std::uint64_t(axes[axis]->binCount()) + std::uint64_t(axes[axis]->binOf(measures[axis]));
    return cell;
}

Dimensions dimensionsFor(const Model &seed, const SearchSpace &space, const Domain *domain)
{
    Dimensions dimensions = domain ? domain->dimensions() : Dimensions();
    return dimensions.empty() ? attributeDimensions(seed, space, false) : dimensions;
}

Result<std::shared_ptr<const Dimension>> findDimension(const QString &id, const Model &seed, const SearchSpace &space,
                                                       const Domain *domain)
{
    constexpr qsizetype MostListed = 12;
    QStringList ids;
    for (const Dimensions &group :
         {domain ? domain->dimensions() : Dimensions(), attributeDimensions(seed, space, true)}) {
        for (const auto &dimension : group) {
            if (dimension->info().id == id)
                return dimension;
            ids << dimension->info().id;
        }
    }
    if (const QString nearest = nearestName(id, ids); !nearest.isEmpty())
        return failure(Tr::tr("there is no axis '%1'; did you mean '%2'?").arg(id, nearest), seed.location());
    ids.clear();
    for (const auto &dimension : dimensionsFor(seed, space, domain))
        ids << dimension->info().id;
    const QString listed = ids.mid(0, MostListed).join(", ") + (ids.size() > MostListed ? ", …" : "");
    return failure(Tr::tr("there is no axis '%1'; this model has: %2").arg(id, listed), seed.location());
}

} // namespace modelgrove
