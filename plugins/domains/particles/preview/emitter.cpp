#include "emitter.h"

#include <modelgrove/search/random.h>

#include <numbers>
#include <queue>

namespace modelgrove::particles {

namespace {

/// Long enough that nobody notices the repeat.
constexpr float ShortestLoop = 12;
constexpr float LongestLife = 1000;
constexpr float ReplayPause = 0.1F;
constexpr int RateStepsPerCycle = 200;
constexpr double MostBirths = 400'000;

struct Birth
{
    float time;
    float phase; ///< Within its cycle, from 0 to 1.
};

QVector3D anyDirection(Random &random, float arc, bool upperHalf)
{
    const auto y = float(random.between(upperHalf ? 0 : -1, 1));
    const auto around = float(random.unit()) * arc;
    const float ring = std::sqrt(1 - y * y);
    return {ring * std::cos(around), y, ring * std::sin(around)};
}

/// A place and a direction, for a shape that points up.
std::pair<QVector3D, QVector3D> launchUpright(const Shape &shape, Random &random)
{
    const auto centred = [&](float length) { return float(random.between(-0.5, 0.5)) * length; };
    if (!shape.isRound())
        return {QVector3D{centred(shape.width), centred(shape.type == Shape::Type::Box ? shape.height : 0),
                          centred(shape.depth)},
                {0, 1, 0}};
    const double hollow = 1 - shape.radiusThickness;
    if (shape.type != Shape::Type::Cone) {
        const QVector3D direction = anyDirection(random, shape.arc, shape.type == Shape::Type::Hemisphere);
        return {direction * shape.radius * float(std::cbrt(random.between(hollow * hollow * hollow, 1))), direction};
    }
    const auto around = float(random.unit()) * shape.arc;
    const auto out = float(std::sqrt(random.between(hollow * hollow, 1)));
    const QVector3D outward(std::cos(around), 0, std::sin(around));
    return {outward * out * shape.radius,
            outward * std::sin(shape.angle * out) + QVector3D(0, std::cos(shape.angle * out), 0)};
}

Particle bear(const Effect &effect, const Birth &birth, Random random)
{
    const auto chance = [&] { return float(random.unit()); };
    const Shape &shape = effect.shape;
    const auto tilted = [&, sine = std::sin(shape.tilt), cosine = std::cos(shape.tilt)](QVector3D v) {
        return QVector3D(v.x() * cosine + v.y() * sine, v.y() * cosine - v.x() * sine, v.z());
    };
    const auto [place, aim] = launchUpright(shape, random);
    const QVector3D stray = anyDirection(random, 2 * std::numbers::pi_v<float>, false);
    const QVector3D direction = (aim + (stray - aim) * shape.randomDirection).normalized();
    return {.birth = birth.time,
            .lifetime = std::min(LongestLife, effect.lifetime.at(birth.phase, chance())),
            .origin = tilted(place),
            .velocity = tilted(direction) * effect.speed.at(birth.phase, chance()),
            .fall = EarthGravity * effect.gravity.at(birth.phase, chance()),
            .size = effect.size.at(birth.phase, chance()),
            .colour = effect.colour.at(birth.phase, chance()),
            .colourChance = chance(),
            .sizeChance = chance()};
}

std::vector<Birth> birthsOf(const Effect &effect, int cycles)
{
    // Beyond the limit, births are thinned out evenly.
    const double thinning = std::min(1.0, MostBirths / (double(effect.meanRate()) * effect.duration * cycles + 1));
    const auto hasRoom = [](const std::vector<Birth> &births) { return double(births.size()) < 2 * MostBirths; };
    const double step = double(effect.duration) / RateStepsPerCycle;
    Random random(0);
    std::vector<Birth> births;
    double owed = 0.5;
    for (int cycle = 0; cycle < cycles; ++cycle) {
        const double start = double(cycle) * effect.duration;
        for (int slice = 0; slice < RateStepsPerCycle; ++slice) {
            const float phase = (float(slice) + 0.5F) / RateStepsPerCycle;
            const double rate = std::max(0.0F, effect.rate.at(phase, float(random.unit()))) * thinning;
            for (owed += rate * step; owed >= 1 && rate > 0 && hasRoom(births);) {
                owed -= 1;
                births.push_back({float(start + (slice + 1) * step - owed / rate), phase});
            }
        }
        for (const Burst &burst : effect.bursts) {
            for (int firing = 0; firing < burst.firings(effect.duration); ++firing) {
                const float time = burst.time + float(firing) * burst.interval;
                const float phase = time / effect.duration;
                const double count =
                    std::clamp(burst.count.at(phase, float(random.unit())) * thinning, 0.0, MostBirths);
                if (random.chance(burst.probability) && hasRoom(births))
                    births.insert(births.end(), std::size_t(std::lround(count)), {float(start + time), phase});
            }
        }
    }
    std::ranges::stable_sort(births, {}, &Birth::time);
    return births;
}

} // namespace

Emission emitParticles(const Effect &effect)
{
    const float loop = std::clamp(effect.lifetime.largest() * 1.25F, ShortestLoop, LongestLife);
    const int cycles = effect.looping ? int(std::ceil(loop / effect.duration)) : 1;
    Emission emission{.period = float(cycles) * effect.duration};

    std::vector<Particle> wanted;
    for (const Birth &birth : birthsOf(effect, cycles))
        wanted.push_back(bear(effect, birth, Random(1, wanted.size())));

    // A looping effect is gone through twice, so that the limit on particles counts those left from the period before.
    std::priority_queue<float, std::vector<float>, std::greater<>> deaths;
    float lastDeath = 0;
    for (int pass = effect.looping ? -1 : 0; pass <= 0; ++pass) {
        for (Particle particle : wanted) {
            const float now = particle.birth + float(pass) * emission.period;
            while (!deaths.empty() && deaths.top() <= now)
                deaths.pop();
            if (particle.lifetime < 1e-4F || int(deaths.size()) >= effect.maxParticles)
                continue;
            if (effect.looping)
                particle.lifetime = std::min(particle.lifetime, emission.period);
            deaths.push(now + particle.lifetime);
            if (pass == 0) {
                emission.particles.push_back(particle);
                emission.longestLife = std::max(emission.longestLife, particle.lifetime);
                lastDeath = std::max(lastDeath, now + particle.lifetime);
            }
        }
    }
    if (!effect.looping)
        emission.period = lastDeath + ReplayPause;
    return emission;
}

} // namespace modelgrove::particles
