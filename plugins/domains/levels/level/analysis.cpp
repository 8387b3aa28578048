#include "analysis.h"

#include "ways.h"

#include <boost/pending/disjoint_sets.hpp>
// These come after it, since they hide the get() that it calls.
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range_core.hpp>

namespace modelgrove::levels {

namespace {

using Graph = boost::compressed_sparse_row_graph<boost::directedS>;
using Hazards = Ways::Hazards;

constexpr int Unreached = -1;

QPoint cellAt(const Level &level, std::size_t index)
{
    return {int(index) % level.size.width(), int(index) / level.size.width()};
}

/// It has a vertex for each cell.
Graph graphOf(const Level &level, Hazards hazards)
{
    const Ways ways(level);
    const BitGrid floor = level.floor();
    std::vector<std::pair<std::size_t, std::size_t>> edges;
    floor.forEach([&](QPoint from) {
        ways.forEachStep(floor, from, hazards,
                         [&](QPoint to) { edges.emplace_back(level.indexOf(from), level.indexOf(to)); });
    });
    return {boost::edges_are_sorted, edges.begin(), edges.end(), level.cells.size()};
}

struct Walk
{
    Walk(const Graph &graph, std::size_t start) : steps(num_vertices(graph), Unreached), previous(num_vertices(graph))
    {
        steps[start] = 0;
        boost::breadth_first_search(graph, start,
                                    boost::visitor(boost::make_bfs_visitor(std::pair(
                                        boost::record_distances(steps.data(), boost::on_tree_edge()),
                                        boost::record_predecessors(previous.data(), boost::on_tree_edge())))));
    }

    std::size_t farthest() const { return std::size_t(std::ranges::max_element(steps) - steps.begin()); }

    std::vector<int> steps;
    std::vector<std::size_t> previous;
};

void findRegions(const Level &level, const Graph &graph, Analysis &analysis)
{
    boost::disjoint_sets_with_storage<> joined(level.cells.size());
    for (const auto edge : boost::make_iterator_range(edges(graph)))
        joined.union_set(source(edge, graph), target(edge, graph));
    std::vector<int> regionOfSet(level.cells.size(), -1);
    analysis.regionOf.assign(level.cells.size(), -1);
    level.floor().forEach([&](QPoint cell) {
        int &region = regionOfSet[joined.find_set(level.indexOf(cell))];
        region = region < 0 ? analysis.regions++ : region;
        analysis.regionOf[level.indexOf(cell)] = region;
    });
}

std::optional<std::size_t> cellOfLargestRegion(const Level &level, const Graph &graph)
{
    Analysis analysis;
    findRegions(level, graph, analysis);
    if (analysis.regions == 0)
        return std::nullopt;
    std::vector<int> sizes(std::size_t(analysis.regions));
    level.floor().forEach([&](QPoint cell) { ++sizes[std::size_t(analysis.regionOf[level.indexOf(cell)])]; });
    const auto largest = int(std::ranges::max_element(sizes) - sizes.begin());
    return std::size_t(std::ranges::find(analysis.regionOf, largest) - analysis.regionOf.begin());
}

QPoint cornerFarthestFrom(const Level &level, QPoint cell)
{
    const auto far = [](int position, int length) {
        const int margin = length > 3 ? 1 : 0;
        return 2 * position < length ? length - 1 - margin : margin;
    };
    return {far(cell.x(), level.size.width()), far(cell.y(), level.size.height())};
}

} // namespace

Analysis analyse(const Level &level)
{
    Analysis analysis{.reachable = BitGrid(level.size)};
    const Graph daring = graphOf(level, Hazards::Crossed);
    findRegions(level, daring, analysis);
    const BitGrid floor = level.floor();
    if (level.entry && floor.has(level.entry->cell)) {
        const std::size_t start = level.indexOf(level.entry->cell);
        const Walk all(daring, start);
        floor.forEach([&](QPoint cell) { analysis.reachable.set(cell, all.steps[level.indexOf(cell)] != Unreached); });
        if (level.exit && analysis.reachable.has(level.exit->cell)) {
            const Walk safe = Ways(level).isPlain() ? all : Walk(graphOf(level, Hazards::Avoided), start);
            std::size_t index = level.indexOf(level.exit->cell);
            analysis.pathCrossesHazards = safe.steps[index] == Unreached;
            for (; index != start; index = (analysis.pathCrossesHazards ? all : safe).previous[index])
                analysis.path.push_back(cellAt(level, index));
            analysis.path.push_back(level.entry->cell);
            std::ranges::reverse(analysis.path);
        }
    }
    for (std::size_t position = 0; position < level.things.size(); ++position) {
        const QRect area = level.things[position].area();
        if (floor.hasAny(area) && !analysis.reachable.hasAny(area))
            analysis.cutOffThings.push_back(position);
    }
    return analysis;
}

Level withEnds(Level level)
{
    const BitGrid floor = level.floor();
    for (std::optional<End> *end : {&level.entry, &level.exit}) {
        if (*end && (*end)->proposed && !floor.has((*end)->cell))
            end->reset();
    }
    if (level.entry && level.exit)
        return level;
    const Graph graph = graphOf(level, Hazards::Crossed);
    const auto farFrom = [&](QPoint cell) {
        const QPoint far = floor.has(cell) ? cellAt(level, Walk(graph, level.indexOf(cell)).farthest()) : cell;
        return End{far == cell ? cornerFarthestFrom(level, cell) : far, true};
    };
    if (!level.entry && level.exit) {
        level.entry = farFrom(level.exit->cell);
    } else if (!level.entry) {
        const std::optional<std::size_t> any = cellOfLargestRegion(level, graph);
        // Twice, which leads back to the side where the region starts.
        level.entry = any ? End{cellAt(level, Walk(graph, Walk(graph, *any).farthest()).farthest()), true}
                          : End{cornerFarthestFrom(level, level.rect().bottomRight()), true};
    }
    if (!level.exit)
        level.exit = farFrom(level.entry->cell);
    return level;
}

} // namespace modelgrove::levels
