#include "site.h"

#include "level/stubs.h"

#include <set>

namespace modelgrove::levels {

namespace {

constexpr int None = -1;
/// A separate region smaller than this, and than a quarter of the floor, is a vault or the like, and stays as it is.
constexpr int SmallestMajorRegion = 40;

BitGrid lastOfEachRun(const Level &level, const std::vector<int> &labels)
{
    BitGrid last(level.size);
    for (int y = 0; y < level.size.height(); ++y) {
        for (int x = 0; x + 1 < level.size.width(); ++x)
            last.set({x, y}, labels[level.indexOf({x, y})] != labels[level.indexOf({x + 1, y})]);
    }
    return last;
}

BitGrid withSides(const BitGrid &cells)
{
    return cells | cells.beside(1, 0) | cells.beside(-1, 0) | cells.beside(0, 1) | cells.beside(0, -1);
}

class SiteReader
{
public:
    SiteReader(const Level &level, const BitGrid &changeable)
        : m_level(level),
          m_changeable(changeable),
          m_floor(level.floor()),
          m_ways(analyse(level)),
          m_zoneOf(level.cells.size(), None),
          m_regionSizes(std::size_t(m_ways.regions))
    {
        m_floor.forEach([&](QPoint cell) { ++m_regionSizes[std::size_t(regionAt(cell))]; });
        m_anchors = m_floor - changeable;
        for (const End &end : {*level.entry, *level.exit})
            m_anchors.set(end.cell, m_floor.has(end.cell));
        findGates();
        findZones();
        m_joined = m_ways.reachable;
    }

    void join(Site::Joining joining)
    {
        const QPoint entry = m_level.entry->cell;
        const QPoint exit = m_level.exit->cell;
        if (!m_floor.has(entry))
            return;
        std::set<int> wanted;
        for (int region = 0; joining == Site::Joining::All && region < m_ways.regions; ++region)
            wanted.insert(region);
        if (m_floor.has(exit) &&
            (joining == Site::Joining::Ends || liesInStub(m_level, m_ways, entry) || liesInStub(m_level, m_ways, exit)))
            wanted.insert(regionAt(exit));
        wanted.erase(regionAt(entry));
        while (!wanted.empty()) {
            const int region = reserveRouteTo(wanted);
            if (region == None)
                return;
            wanted.erase(region);
            m_level.floor().forEach([&](QPoint cell) {
                if (regionAt(cell) == region)
                    m_joined.set(cell);
            });
        }
    }

    void describe(Site &site)
    {
        const BitGrid barriers = shareOutRock();
        site.drawn = m_level.floor();
        site.anchors = m_anchors;
        site.free = m_changeable - m_anchors - barriers;
        site.isDetached = (withSides(m_changeable) & m_floor).isEmpty();
        if (site.isDetached) {
            site.free = m_changeable;
            m_changeable.forEach([&](QPoint cell) { zoneAt(cell) = int(m_elevations.size()); });
        }
        const BitGrid outerWall = ~BitGrid(m_level.size, m_level.rect().adjusted(1, 1, -1, -1)) - site.drawn;
        site.diggable = (site.free - outerWall).isEmpty() ? site.free : site.free - outerWall;
        site.area = site.free.bounds();
        std::set<int> anchored;
        m_anchors.forEach([&](QPoint cell) { anchored.insert(zoneAt(cell)); });
        site.zones = anchored.size();
        site.lastOfZone = lastOfEachRun(m_level, m_zoneOf);
        site.zoneOf = std::move(m_zoneOf);
    }

private:
    int &zoneAt(QPoint cell) { return m_zoneOf[m_level.indexOf(cell)]; }
    int regionAt(QPoint cell) const { return m_ways.regionOf[m_level.indexOf(cell)]; }
    int regionSizeAt(QPoint cell) const { return m_regionSizes[std::size_t(regionAt(cell))]; }
    bool isLevelWith(QPoint cell, int zone) const
    {
        return m_level.elevationAt(cell) == m_elevations[std::size_t(zone)];
    }

    /// The cells that one cannot just walk over. Each is a zone of its own.
    void findGates()
    {
        m_gates = BitGrid(m_level.size);
        for (const Thing &thing : m_level.things) {
            if (thing.role != Thing::Role::Item && thing.role != Thing::Role::Ladder)
                m_gates.fill(thing.area(), true);
        }
        m_gates &= m_floor;
        // Stairs in solid rock are where a level has yet to be drawn.
        for (const QPoint cell : {m_level.entry->cell, m_level.exit->cell}) {
            if (std::ranges::none_of(Directions, [&](QPoint side) { return m_floor.has(cell + side); }))
                m_gates.set(cell, false);
        }
        m_anchors |= m_gates;
    }

    void findZones()
    {
        const bool isFlat = m_level.elevations.empty();
        const BitGrid ledges = isFlat ? BitGrid() : lastOfEachRun(m_level, m_level.elevations);
        const Components::Borders borders{m_level.elevations, ledges};
        const Components zones(m_floor - m_gates, isFlat ? nullptr : &borders);
        m_elevations.resize(zones.parts().size());
        for (const Components::Run &run : zones.runs()) {
            std::fill_n(&zoneAt({run.left, run.y}), run.right - run.left + 1, run.part);
            m_elevations[std::size_t(run.part)] = m_level.elevationAt({run.left, run.y});
        }
        splitAroundDoorways();
        const std::size_t withoutGates = m_elevations.size();
        m_gates.forEach([&](QPoint cell) {
            zoneAt(cell) = int(m_elevations.size());
            m_elevations.push_back(m_level.elevationAt(cell));
        });
        m_floor.forEach([&](QPoint cell) {
            if (std::ranges::any_of(Directions, [&](QPoint side) {
                    return m_floor.has(cell + side) && zoneAt(cell + side) != zoneAt(cell);
                }))
                m_anchors.set(cell);
        });
        anchorEach(withoutGates);
    }

    /// A door in a loop has one zone on both sides, which could then grow a short cut right beside it. So each side
    /// becomes a zone, and they meet halfway round.
    void splitAroundDoorways()
    {
        const BitGrid plain = m_floor - m_gates;
        BitGrid sides(m_level.size);
        m_gates.forEach([&](QPoint gate) {
            for (const QPoint along : {QPoint(1, 0), QPoint(0, 1)}) {
                if (plain.has(gate + along) && plain.has(gate - along) &&
                    zoneAt(gate + along) == zoneAt(gate - along) && !plain.has(gate + along.transposed()) &&
                    !plain.has(gate - along.transposed())) {
                    sides.set(gate + along);
                    sides.set(gate - along);
                }
            }
        });
        if (sides.isEmpty())
            return;
        const std::vector<int> before = m_zoneOf;
        const BitGrid lastOfZone = lastOfEachRun(m_level, before);
        const Components::Borders borders{before, lastOfZone};
        const Components starts(sides, &borders);
        const int first = int(m_elevations.size());
        m_elevations.resize(m_elevations.size() + starts.parts().size());
        std::vector<QPoint> queue;
        sides.forEach([&](QPoint cell) {
            zoneAt(cell) = first + starts.partAt(cell);
            m_elevations[std::size_t(zoneAt(cell))] = m_level.elevationAt(cell);
            queue.push_back(cell);
        });
        for (std::size_t index = 0; index < queue.size(); ++index) {
            const QPoint from = queue[index];
            for (const QPoint direction : Directions) {
                if (const QPoint cell = from + direction;
                    plain.has(cell) && zoneAt(cell) == before[m_level.indexOf(from)]) {
                    zoneAt(cell) = zoneAt(from);
                    queue.push_back(cell);
                }
            }
        }
    }

    /// A zone with nothing in it still may not vanish, so it keeps a cell of its middle row.
    void anchorEach(std::size_t zones)
    {
        std::vector<std::vector<QPoint>> cellsOf(zones);
        (m_floor - m_gates).forEach([&](QPoint cell) { cellsOf[std::size_t(zoneAt(cell))].push_back(cell); });
        for (const std::vector<QPoint> &cells : cellsOf) {
            if (!cells.empty() && std::ranges::none_of(cells, [&](QPoint cell) { return m_anchors.has(cell); }))
                m_anchors.set(cells[cells.size() / 2]);
        }
    }

    /// Finds the shortest way through rock from what is joined to one of the regions, touching no third zone, and makes
    /// one zone of it and the two at its ends. Returns that region.
    int reserveRouteTo(const std::set<int> &regions)
    {
        struct Step
        {
            QPoint cell;
            int zone;
            int previous;
        };
        std::vector<Step> steps;
        (m_joined - m_gates).forEach([&](QPoint cell) { steps.push_back({cell, zoneAt(cell), None}); });
        BitGrid rock = m_changeable - m_floor;
        for (int index = 0; index < std::ssize(steps); ++index) {
            const Step from = steps[std::size_t(index)];
            for (const QPoint direction : Directions) {
                const QPoint cell = from.cell + direction;
                if (!rock.has(cell) || !isLevelWith(cell, from.zone))
                    continue;
                const std::vector<QPoint> met = otherZonesBeside(cell, from.zone);
                const bool arrives = met.size() == 1 && regions.contains(regionAt(met[0])) && !m_gates.has(met[0]) &&
                                     isLevelWith(met[0], from.zone);
                if (!met.empty() && !arrives)
                    continue;
                rock.set(cell, false);
                steps.push_back({cell, from.zone, index});
                if (!arrives)
                    continue;
                for (const Step *step = &steps.back(); step->previous != None;
                     step = &steps[std::size_t(step->previous)]) {
                    m_floor.set(step->cell);
                    m_joined.set(step->cell);
                    zoneAt(step->cell) = from.zone;
                }
                const int absorbed = zoneAt(met[0]);
                std::ranges::replace(m_zoneOf, absorbed, from.zone);
                return regionAt(met[0]);
            }
        }
        return None;
    }

    /// A cell of each.
    std::vector<QPoint> otherZonesBeside(QPoint cell, int zone)
    {
        std::vector<QPoint> met;
        for (const QPoint side : Directions) {
            const QPoint other = cell + side;
            if (m_floor.has(other) && zoneAt(other) != zone && (met.empty() || zoneAt(met.back()) != zoneAt(other)))
                met.push_back(other);
        }
        return met;
    }

    /// Gives each wall to the nearest zone that may grow, and returns the walls that keep zones apart.
    BitGrid shareOutRock()
    {
        const int major = std::min(SmallestMajorRegion, m_floor.count() / 4);
        std::vector<QPoint> queue;
        (m_floor - m_gates).forEach([&](QPoint cell) {
            if (m_joined.has(cell) || regionSizeAt(cell) >= major)
                queue.push_back(cell);
            else
                m_anchors.set(cell);
        });
        std::vector<int> order(m_zoneOf.size(), 0);
        BitGrid rock = ~m_floor;
        for (std::size_t index = 0; index < queue.size(); ++index) {
            const QPoint from = queue[index];
            for (const QPoint direction : Directions) {
                if (const QPoint cell = from + direction; rock.has(cell)) {
                    rock.set(cell, false);
                    zoneAt(cell) = zoneAt(from);
                    queue.push_back(cell);
                    order[m_level.indexOf(cell)] = int(queue.size());
                }
            }
        }
        BitGrid barriers = rock;
        (~m_floor - rock).forEach([&](QPoint cell) {
            bool divides = !isLevelWith(cell, zoneAt(cell));
            for (int around = 0; around < 9 && !divides; ++around) {
                const QPoint other = cell + QPoint(around % 3 - 1, around / 3 - 1);
                // Of two walls that touch, the one farther from floor is enough.
                divides = rock.isInside(other) && !rock.has(other) && zoneAt(other) != zoneAt(cell) &&
                          order[m_level.indexOf(other)] < order[m_level.indexOf(cell)];
            }
            barriers.set(cell, divides);
        });
        return barriers;
    }

    const Level &m_level;
    const BitGrid &m_changeable;
    BitGrid m_floor; ///< With the routes that are reserved.
    Analysis m_ways;
    std::vector<int> m_zoneOf;
    std::vector<int> m_regionSizes;
    std::vector<int> m_elevations; ///< Of each zone.
    BitGrid m_gates;
    BitGrid m_anchors;
    BitGrid m_joined; ///< What can be reached from the entry, or will be.
};

} // namespace

Site::Site(const Level &level, const BitGrid &changeable, Joining joining)
{
    SiteReader reader(level, changeable);
    reader.join(joining);
    reader.describe(*this);
}

} // namespace modelgrove::levels
