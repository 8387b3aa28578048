#include "plausibility.h"

#include "effect/effect.h"

namespace modelgrove::particles {

namespace {

/// Rough figures for an effect, from its means alone: search cannot afford to simulate.
struct Impression
{
    double reach;    ///< The size of the room that it takes.
    double middle;   ///< The height of that room's centre.
    double count;    ///< Particles alive at once.
    double width;    ///< Of a particle.
    double strength; ///< Brightness times opacity.
};

Impression impressionOf(const Model &model)
{
    const Effect effect = Effect::read(model);
    const Shape &shape = effect.shape;
    const double life = std::max(0.01F, (effect.lifetime.mean() + effect.lifetime.largest()) / 2);
    const double speed = effect.speed.mean();
    const double pull = EarthGravity * effect.gravity.mean();

    const bool allRound = shape.type == Shape::Type::Sphere || shape.type == Shape::Type::Hemisphere;
    const double fan = std::max<double>(allRound          ? 1
                                        : shape.isRound() ? std::sin(shape.angle)
                                                          : 0,
                                        shape.randomDirection);
    const double onward = shape.type == Shape::Type::Sphere ? 0 : speed * (1 - fan * fan / 2);
    double low = 0;
    double high = 0;
    for (const double age : {life / 2, life}) {
        const double centre = onward * std::cos(shape.tilt) * age - pull * age * age / 2;
        const double scatter = std::abs(speed) * age * (onward == 0 ? 0.8 : fan * fan / 2);
        low = std::min(low, centre - scatter);
        high = std::max(high, centre + scatter);
    }
    const double sideways =
        (std::abs(onward * std::sin(shape.tilt)) + std::abs(speed) * fan * 0.8) * life + shape.spread();

    const double width = std::max(0.0F, effect.size.mean() * effect.sizeOverLifetime.mean());
    const Colour colour = meanColourOf(Object::rootOf(model));
    const double steadyCount = effect.meanRate() * std::max(0.0F, effect.lifetime.mean());
    return {.reach = std::max({high - low, 2 * sideways, 0.01}) + width,
            .middle = (low + high) / 2,
            .count =
                std::min<double>(effect.maxParticles,
                                 steadyCount * (effect.looping ? 1 : effect.duration / (effect.duration + life) / 2)),
            .width = width * (effect.look.sprite == Look::Sprite::Line ? 0.6 : 1),
            .strength = colour.brightness() * (effect.look.blend == Look::Blend::Opaque ? 1 : colour.a)};
}

/// 1 within the band, which is stretched to take in `liked`; it halves about a factor of two beyond.
double within(double value, Range band, double liked)
{
    constexpr double Tiny = 1e-6;
    band = {std::min(band.minimum, liked * 0.9), std::max(band.maximum, liked * 1.3)};
    const double excess = std::log2(std::max(Tiny, value) / std::max(Tiny, band.clamp(value)));
    return 1 / (1 + excess * excess);
}

double plausibilityBeside(const Impression &variant, const Impression &liked)
{
    const auto cover = [&](const Impression &one) {
        return one.count * one.width * one.width / (liked.reach * liked.reach);
    };
    return within(variant.reach / liked.reach, {0.5, 1.4}, 1) *
           within(std::abs(variant.middle - liked.middle) / liked.reach, {0, 0.55}, 0) *
           within(variant.count, {60, 2000}, liked.count) * within(variant.strength, {0.65, 1}, liked.strength) *
           within(variant.width / liked.reach, {0.04, 0.16}, liked.width / liked.reach) *
           within(cover(variant), {0.2, 1.2}, cover(liked));
}

class Plausibility : public Objective
{
public:
    explicit Plausibility(std::span<const Model *const> favourites)
    {
        for (const Model *favourite : favourites)
            m_liked.push_back(impressionOf(*favourite));
    }

    double evaluate(const Model &model) const override
    {
        const Impression variant = impressionOf(model);
        double best = 0;
        for (const Impression &liked : m_liked)
            best = std::max(best, plausibilityBeside(variant, liked));
        return best;
    }

private:
    std::vector<Impression> m_liked;
};

} // namespace

std::unique_ptr<Objective> makePlausibility(std::span<const Model *const> favourites)
{
    return std::make_unique<Plausibility>(favourites);
}

} // namespace modelgrove::particles
