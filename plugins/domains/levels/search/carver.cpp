#include "carver.h"

namespace modelgrove::levels {

namespace {

constexpr int LongestHall = 70;
constexpr int ShortestDeadEnd = 5;
constexpr int LongestLoop = 7;
constexpr int TriesForOne = 40;
constexpr int CellsPerLoop = 260;
/// With more floor than this to go by, halls follow its lattice.
constexpr std::size_t FewestCellsForLattice = 24;
constexpr double OffLatticeChance = 0.04;

/// Whether digging the cell, with floor ahead and behind, would leave a wall beside it standing alone.
bool isolatesWall(const BitGrid &floor, QPoint cell, QPoint direction)
{
    const auto isolates = [&](QPoint side) {
        return floor.has(cell + side + direction) && floor.has(cell + side - direction) && floor.has(cell + 2 * side);
    };
    return isolates(sideOf(direction)) || isolates(-sideOf(direction));
}

QRect spanning(QPoint a, QPoint b)
{
    return {QPoint(std::min(a.x(), b.x()), std::min(a.y(), b.y())),
            QPoint(std::max(a.x(), b.x()), std::max(a.y(), b.y()))};
}

} // namespace

bool canDig(const Site &site, const BitGrid &floor, QPoint cell, QPoint direction)
{
    const QPoint side = sideOf(direction);
    const QPoint ahead = cell + direction;
    if (floor.has(cell) || !site.diggable.has(cell) || floor.has(cell + side) || floor.has(cell - side))
        return false;
    return floor.has(ahead) ? !isolatesWall(floor, cell, direction)
                            : !floor.has(ahead + side) && !floor.has(ahead - side);
}

int bridgeLength(const Site &site, const BitGrid &floor, QPoint from, QPoint direction, int most)
{
    for (int length = 1; length <= most && canDig(site, floor, from + length * direction, direction); ++length) {
        if (floor.has(from + (length + 1) * direction))
            return length;
    }
    return 0;
}

Carver::Carver(const Site &site, BitGrid &floor, const QRect &area, const Style &style, Random &random)
    : m_site(site),
      m_floor(floor),
      m_area(area & site.area),
      m_allowed(BitGrid(floor.size(), m_area) & site.diggable),
      m_style(style),
      m_random(random)
{
    std::vector<int> byColumn(std::size_t(floor.size().width()));
    std::vector<int> byRow(std::size_t(floor.size().height()));
    (m_allowed.grown() & floor).forEach([&](QPoint cell) {
        m_cells.push_back(cell);
        ++byColumn[std::size_t(cell.x())];
        ++byRow[std::size_t(cell.y())];
    });
    const auto linesFor = [&](std::span<const int> counts) {
        if (m_cells.size() >= FewestCellsForLattice)
            return Lines::fitting(counts);
        const auto gap = int(random.below(counts.size()));
        return Lines{gap & 1, gap};
    };
    m_columns = linesFor(byColumn);
    m_rows = linesFor(byRow);
    if (!m_cells.empty() || !site.isDetached || m_area.isEmpty())
        return;
    const int y = m_area.y() + int(random.below(std::uint64_t(m_area.height())));
    const QPoint first(m_area.x() + int(random.below(std::uint64_t(m_area.width()))), y);
    if (m_allowed.has(first))
        dig(first);
}

Carver::Lines Carver::Lines::fitting(std::span<const int> floor)
{
    Lines best;
    int most = -1;
    for (int parity = 0; parity < 2; ++parity) {
        Lines lines{parity, parity};
        int total = 0;
        for (int line = 0; line < std::ssize(floor); ++line)
            total += lines.has(line) ? floor[std::size_t(line)] : 0;
        for (; lines.gap + 1 < std::ssize(floor); lines.gap += 2) {
            if (total > most)
                std::tie(best, most) = std::pair(lines, total);
            total += floor[std::size_t(lines.gap)] - floor[std::size_t(lines.gap) + 1];
        }
    }
    return best;
}

void Carver::dig(QPoint cell)
{
    m_floor.set(cell);
    m_cells.push_back(cell);
}

void Carver::undigTo(std::size_t count)
{
    for (; m_cells.size() > count; m_cells.pop_back())
        m_floor.set(m_cells.back(), false);
}

void Carver::digRoom(const QRect &room)
{
    for (int y = room.top(); y <= room.bottom(); ++y) {
        for (int x = room.left(); x <= room.right(); ++x) {
            if (!m_floor.has({x, y}))
                dig({x, y});
        }
    }
}

/// Whether a hall in this direction may turn at the cell.
bool Carver::isOnLattice(QPoint cell, QPoint direction) const
{
    return direction.x() != 0 ? m_columns.has(cell.x()) : m_rows.has(cell.y());
}

std::optional<Carver::Sprout> Carver::pickSprout()
{
    if (m_cells.empty())
        return std::nullopt;
    const QPoint cell = m_cells[m_random.below(m_cells.size())];
    const std::uint64_t first = m_random.below(4);
    for (std::uint64_t turn = 0; turn < 4; ++turn) {
        const QPoint direction = Directions[(first + turn) & 3];
        if (m_allowed.has(cell + direction) && canDig(m_site, m_floor, cell + direction, direction))
            return Sprout{cell, direction};
    }
    return std::nullopt;
}

void Carver::digStretch(QPoint &cell, QPoint direction, int length)
{
    const QPoint start = cell;
    for (int step = 0; step < length || !isOnLattice(cell, direction); ++step) {
        const QPoint next = cell + direction;
        if (!m_allowed.has(next) || !canDig(m_site, m_floor, next, direction) || m_floor.has(next + direction))
            break;
        dig(cell = next);
    }
    while (cell != start && !isOnLattice(cell, direction)) {
        undigTo(m_cells.size() - 1);
        cell -= direction;
    }
}

bool Carver::tryHall(int longest)
{
    const std::optional<Sprout> sprout = pickSprout();
    if (!sprout)
        return false;
    auto [cell, direction] = *sprout;
    const bool startsOnLattice = isOnLattice(cell, sideOf(direction));
    if (!startsOnLattice && m_cells.size() >= FewestCellsForLattice && !m_random.chance(OffLatticeChance))
        return false;
    const std::size_t before = m_cells.size();
    const auto dug = [&] { return int(m_cells.size() - before); };
    const auto stretch = [&] { return 3 + int(m_random.below(7)); };
    digStretch(cell, direction, startsOnLattice ? stretch() : 2);
    while (dug() > 0 && dug() < longest) {
        const QPoint from = cell;
        const QPoint turned = m_random.chance(0.5) ? sideOf(direction) : -sideOf(direction);
        for (const QPoint next : {turned, -turned, direction}) {
            if (cell == from)
                digStretch(cell, direction = next, stretch());
        }
        if (cell == from)
            break;
    }
    // It can go no farther, and may end in the floor that stopped it.
    if (dug() >= 2 && m_random.chance(m_style.joinChance)) {
        for (const QPoint next : Directions) {
            if (const QPoint wall = cell + next;
                m_allowed.has(wall) && bridgeLength(m_site, m_floor, cell, next, 1) > 0) {
                dig(wall);
                return true;
            }
        }
    }
    if (dug() < std::min(ShortestDeadEnd, longest))
        undigTo(before);
    return dug() > 0;
}

/// Later attempts find less room, and ask for less.
int Carver::roomSide(int attempt) const
{
    const int shortest = std::min(m_site.area.width(), m_site.area.height()) < 14 ? 3 : 4;
    const int spread = std::clamp(std::min(m_floor.size().width(), m_floor.size().height()) / 5, 2, 8);
    return shortest + int(m_random.below(std::uint64_t(std::max(2, spread - attempt))));
}

bool Carver::tryRoom(int attempt)
{
    const std::optional<Sprout> sprout = pickSprout();
    if (!sprout)
        return false;
    const auto [from, direction] = *sprout;
    const int length = 1 + int(m_random.below(std::uint64_t(4 + 8 * (1 - m_style.roomShare))));
    const int depth = roomSide(attempt);
    const int width = roomSide(attempt);
    const QPoint side = sideOf(direction);
    const QPoint corner = from + (length + 1) * direction - int(m_random.below(std::uint64_t(width))) * side;
    const QRect room = spanning(corner, corner + (depth - 1) * direction + (width - 1) * side);
    if (m_floor.hasAny(room.adjusted(-1, -1, 1, 1)) || !m_allowed.hasAll(room))
        return false;
    for (int step = 2; step <= length; ++step) {
        if (const QPoint cell = from + step * direction;
            !m_allowed.has(cell) || !canDig(m_site, m_floor, cell, direction))
            return false;
    }
    for (int step = 1; step <= length; ++step)
        dig(from + step * direction);
    digRoom(room);
    return true;
}

bool Carver::tryLoop()
{
    const std::optional<Sprout> sprout = pickSprout();
    const int length = sprout ? bridgeLength(m_site, m_floor, sprout->cell, sprout->direction, LongestLoop) : 0;
    if (length == 0)
        return false;
    // Right beside another way, it would be no short cut.
    const auto [from, direction] = *sprout;
    const QPoint clearance = (m_style.roomShare > 0.5 ? 4 : 2) * sideOf(direction);
    if (m_floor.hasAny(spanning(from + direction + clearance, from + length * direction - clearance)))
        return false;
    for (int step = 1; step <= length; ++step)
        dig(from + step * direction);
    return true;
}

/// Ends and objects belong in rooms more than at the ends of halls.
void Carver::surroundAnchors()
{
    const BitGrid usable = m_allowed | m_site.anchors;
    BitGrid built = m_floor - m_site.anchors;
    const std::vector<QPoint> undug = m_cells;
    for (const QPoint cell : undug) {
        for (int attempt = 0; attempt < 6 && !built.hasAny(QRect(cell - QPoint(1, 1), QSize(3, 3))); ++attempt) {
            const QSize size{roomSide(attempt), roomSide(attempt)};
            const QPoint offset{int(m_random.below(std::uint64_t(size.width()))),
                                int(m_random.below(std::uint64_t(size.height())))};
            const QRect room(cell - offset, size);
            if (m_random.chance(m_style.roomShare) && usable.hasAll(room) &&
                !built.hasAny(room.adjusted(-1, -1, 1, 1))) {
                digRoom(room);
                built.fill(room, true);
            }
        }
    }
}

void Carver::grow()
{
    const int cells = m_allowed.count();
    const std::size_t beside = m_cells.size() - std::size_t((m_floor & m_allowed).count());
    const auto hasReached = [&](double share) {
        return double(m_cells.size() - beside) >= share * m_style.density * cells;
    };
    if (m_style.roomShare > 0) {
        surroundAnchors();
        const int attempts = 10 + cells;
        for (int attempt = 0; attempt < attempts && !hasReached(m_style.roomShare); ++attempt)
            tryRoom(6 * attempt / attempts);
    }
    for (int attempt = 0; m_style.roomShare < 1 && attempt < 10 + cells / 2 && !hasReached(1); ++attempt)
        tryHall(LongestHall);
    addLoops(int(m_random.unit() + 2 * m_style.joinChance * m_style.roomShare * cells / CellsPerLoop));
}

void Carver::addHall()
{
    const int longest = 4 + int(m_random.below(24));
    for (int attempt = 0; attempt < TriesForOne && !tryHall(longest);)
        ++attempt;
}

void Carver::addRoom()
{
    for (int attempt = 0; attempt < TriesForOne && !tryRoom(attempt / 8);)
        ++attempt;
}

void Carver::addLoops(int count)
{
    for (int attempts = count * TriesForOne; attempts > 0 && count > 0; --attempts)
        count -= tryLoop() ? 1 : 0;
}

void Carver::addAlcove()
{
    for (int attempt = 0; attempt < TriesForOne; ++attempt) {
        if (const std::optional<Sprout> sprout = pickSprout())
            return dig(sprout->cell + sprout->direction);
    }
}

} // namespace modelgrove::levels
