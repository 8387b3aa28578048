#include "infeasible.h"

#include "obstacle.h"

#include <QJsonArray>

namespace modelgrove {

namespace {

constexpr int FullLevel = 1000;
constexpr int RareLevel = 850;
constexpr int LevelMemory = 12;
/// After this many tries without progress, a fresh invalid candidate takes an entry's place.
constexpr int TriesUntilRestart = 120;
/// After this many without getting nearer than ever, a cell gets half its tries.
constexpr double Patience = 300;
/// One in so many mended candidates that are no better and no worse moves on, which crosses plateaus.
constexpr std::uint64_t DriftInterval = 4;
constexpr std::size_t MostEntries = 64;
constexpr std::size_t MostObstaclesInCell = 8;
constexpr double Negligible = 1e-9;

/// A search that runs for hours could pass the largest int.
void countUp(int &count)
{
    count += count < std::numeric_limits<int>::max() ? 1 : 0;
}

} // namespace

bool InfeasiblePopulation::areValidOnesRare() const
{
    return m_refusalLevel >= RareLevel;
}

void InfeasiblePopulation::note(const Candidate &candidate, std::uint64_t number)
{
    const bool isValid = candidate.m_state == Candidate::State::Valid;
    const bool isMended = candidate.proposal().detour != nullptr;
    const std::uint64_t cell = candidate.scores().cell;
    if (!isMended)
        m_refusalLevel += ((isValid ? 0 : FullLevel) - m_refusalLevel) / LevelMemory;
    if (isValid) {
        m_reached.insert(cell);
        if (!areValidOnesRare())
            m_entries.erase(cell);
        return;
    }
    std::map<QString, Tally> &obstacles = m_obstacles[cell];
    if (const QString key = obstacle::keyOf(candidate.m_obstacle);
        obstacles.size() < MostObstaclesInCell || obstacles.contains(key)) {
        Tally &tally = obstacles[key];
        countUp(tally.count);
        tally.latest = candidate.m_obstacle;
    }

    const double shortfall = candidate.m_shortfall;
    const auto found = m_entries.find(cell);
    const bool isNew = found == m_entries.end();
    if (shortfall <= 0 || candidate.isUnchanged() || (m_reached.contains(cell) && !areValidOnesRare()) ||
        (isNew && m_entries.size() >= MostEntries))
        return;
    Entry &entry = m_entries[cell];
    const bool isBetter = isNew || shortfall < entry.shortfall - Negligible ||
                          (!isMended && entry.triesSinceProgress > TriesUntilRestart);
    if (!isBetter && !(isMended && shortfall <= entry.shortfall + Negligible && number % DriftInterval == 0))
        return;
    entry.individual = candidate.keep().individual;
    entry.origin = candidate.proposal().parent;
    entry.shortfall = shortfall;
    entry.triesSinceProgress = isBetter ? 0 : entry.triesSinceProgress;
    if (isNew || shortfall < entry.bestShortfall - Negligible) {
        entry.bestShortfall = shortfall;
        entry.triesSinceBest = 0;
    }
}

void InfeasiblePopulation::propose(std::vector<Proposal> &batch, const Operator &mend, Random &random)
{
    const auto any = [&] {
        return &std::next(m_entries.begin(), std::ptrdiff_t(random.below(m_entries.size())))->second;
    };
    const std::size_t wanted = m_reached.empty()    ? 2 * batch.size()
                               : areValidOnesRare() ? batch.size()
                                                    : batch.size() / 4 + 1;
    for (std::size_t left = wanted; left > 0; --left) {
        Entry *first = any();
        Entry *second = any();
        Entry &entry = second->shortfall < first->shortfall ? *second : *first;
        // While there is nothing valid at all, there is nothing better to do.
        if (!m_reached.empty() && !random.chance(Patience / (Patience + entry.triesSinceBest)))
            continue;
        countUp(entry.triesSinceProgress);
        countUp(entry.triesSinceBest);
        batch.push_back({.parent = entry.origin, .variation = &mend, .detour = entry.individual});
    }
}

QString InfeasiblePopulation::obstacleIn(std::optional<std::uint64_t> cell) const
{
    std::map<QString, std::int64_t> counts;
    std::int64_t most = 0;
    QString commonest;
    for (const auto &[where, obstacles] : m_obstacles) {
        if (cell.value_or(where) != where)
            continue;
        for (const auto &[key, tally] : obstacles) {
            counts[key] += tally.count;
            if (counts[key] > most) {
                most = counts[key];
                commonest = tally.latest;
            }
        }
    }
    return commonest;
}

QJsonObject InfeasiblePopulation::save(StateCodec &codec) const
{
    QJsonArray entries;
    for (const auto &[cell, entry] : m_entries)
        entries.append(QJsonObject{{"cell", qint64(cell)},
                                   {"individual", codec.write(entry.individual)},
                                   {"origin", codec.write(entry.origin)},
                                   {"shortfall", entry.shortfall},
                                   {"bestShortfall", entry.bestShortfall},
                                   {"triesSinceProgress", entry.triesSinceProgress},
                                   {"triesSinceBest", entry.triesSinceBest}});
    QJsonArray reached;
    for (const std::uint64_t cell : m_reached)
        reached.append(qint64(cell));
    QJsonArray obstacles;
    for (const auto &[cell, tallies] : m_obstacles) {
        for (const auto &[key, tally] : tallies)
            obstacles.append(QJsonArray{qint64(cell), key, tally.count});
    }
    return {{"entries", entries}, {"reached", reached}, {"level", m_refusalLevel}, {"obstacles", obstacles}};
}

void InfeasiblePopulation::restore(const QJsonObject &state, const StateCodec &codec)
{
    for (const auto &item : state["entries"].toArray()) {
        const QJsonObject json = item.toObject();
        m_entries[std::uint64_t(json["cell"].toInteger())] = {codec.readIndividual(json["individual"]),
                                                              codec.readIndividual(json["origin"]),
                                                              json["shortfall"].toDouble(),
                                                              json["bestShortfall"].toDouble(),
                                                              json["triesSinceProgress"].toInt(),
                                                              std::max(0, json["triesSinceBest"].toInt())};
    }
    for (const auto &cell : state["reached"].toArray())
        m_reached.insert(std::uint64_t(cell.toInteger()));
    m_refusalLevel = std::clamp(state["level"].toInt(), 0, FullLevel);
    for (const auto &item : state["obstacles"].toArray()) {
        const QJsonArray json = item.toArray();
        m_obstacles[std::uint64_t(json[0].toInteger())][json[1].toString()] = {json[2].toInt(), json[1].toString()};
    }
}

} // namespace modelgrove
