#include "plausibility.h"

#include "effect/effect.h"

namespace modelgrove::particles {

namespace {

/// Rough figures for an effect, from its means alone: search cannot afford to simulate.
struct Impression
{
    double reach;    ///< The size of the room that it takes.
    double girth;    ///< That room's width over its length.
    double count;    ///< Particles alive at once.
    double width;    ///< Of a particle.
    double strength; ///< Brightness times opacity.
    double glare;    ///< Likewise, if the particles add up to white.
    bool looping;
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
    const double length =
        effect.look.stretched ? std::abs(effect.look.lengthScale * width + effect.look.velocityScale * speed) : width;
    const Colour colour = meanColourOf(Object::rootOf(model));
    const double steadyCount = effect.meanRate() * std::max(0.0F, effect.lifetime.mean());
    const double reach = std::max({high - low, 2 * sideways, 0.01}) + length;
    const double strength = colour.brightness() * (effect.look.blend == Look::Blend::Opaque ? 1 : colour.a);
    const double curving = std::abs(pull * std::sin(shape.tilt)) * life * life / 4;
    return {.reach = reach,
            .girth = (2 * (std::abs(speed) * fan * life + shape.spread()) + curving + width) / reach,
            .count =
                std::min<double>(effect.maxParticles,
                                 steadyCount * (effect.looping ? 1 : effect.duration / (effect.duration + life) / 2)),
            .width = std::sqrt(width * length * (effect.look.sprite == Look::Sprite::Line ? 0.3 : 1)),
            .strength = strength,
            .glare = effect.look.blend == Look::Blend::Alpha ? strength / 3 : strength,
            .looping = effect.looping};
}

/// 1 within the band, and half at a factor of two beyond it. The band is stretched towards `liked`, but stops a
/// little short below, where effects are harder to see.
double within(double value, Range band, double liked)
{
    constexpr double Tiny = 1e-6;
    band = {std::min(band.minimum, liked * 1.8), std::max(band.maximum, liked * 1.2)};
    const double excess = std::log2(std::max(Tiny, value) / std::max(Tiny, band.clamp(value)));
    return 1 / (1 + excess * excess);
}

double plausibilityBeside(const Impression &variant, const Impression &liked)
{
    const auto cover = [&](const Impression &one) {
        return one.count * one.width * one.width / (liked.reach * liked.reach);
    };
    const auto blot = [](const Impression &one) {
        return one.glare * one.count * std::pow(one.width / one.reach, 2) / std::min(1.0, one.girth);
    };
    // An effect that plays once is gone for part of the time.
    const double presence = liked.looping && !variant.looping ? 0.6 : 1;
    return presence * within(variant.reach / liked.reach, {0.55, 1.1}, 1) *
           within(variant.girth, {0.45, 100}, liked.girth) * within(variant.count, {90, 2000}, liked.count) *
           within(variant.strength, {0.65, 1}, liked.strength) *
           within(variant.width / liked.reach, {0.055, 0.14}, liked.width / liked.reach) *
           within(cover(variant), {0.25, 100}, cover(liked)) * within(blot(variant), {0, 0.8}, blot(liked));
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
