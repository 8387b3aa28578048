#include "effect.h"

#include <cmath>
#include <numbers>

namespace modelgrove::particles {

namespace {

constexpr float ShortestTime = 0.01F;
constexpr float LongestDuration = 1000;
constexpr float MostParticles = 100'000;

float radiansOf(const Object &object, std::string_view name, float degrees)
{
    return numberOf(object, name, degrees) * std::numbers::pi_v<float> / 180;
}

/// By name, so that the order of literals in a user's copy of the metamodel does not matter.
template <typename Enum>
Enum literalOf(const Object &object, std::string_view name, std::initializer_list<std::string_view> literals,
               Enum fallback)
{
    const auto found = std::ranges::find(literals, object.literal(name));
    return found == literals.end() ? fallback : Enum(found - literals.begin());
}

/// A module's content, or null while the module is off.
Object enabledPart(const Object &system, std::string_view module, std::string_view part)
{
    const Object object = system.object(module);
    return object.get("enabled").toBool() ? object.object(part) : Object();
}

} // namespace

int Burst::firings(float duration) const
{
    const int fitting = time < duration ? int(std::ceil((duration - time) / interval)) : 0;
    return cycles <= 0 ? fitting : std::min(cycles, fitting);
}

Shape Shape::read(const Object &system)
{
    const Object shape = system.object("shape");
    return {.type = literalOf(shape, "type", {"sphere", "hemisphere", "cone", "box", "rectangle"}, Type::Cone),
            .radius = numberOf(shape, "radius", 1),
            .radiusThickness = std::clamp(numberOf(shape, "radiusThickness", 1), 0.0F, 1.0F),
            .arc = radiansOf(shape, "arc", 360),
            .angle = radiansOf(shape, "angle", 25),
            .width = numberOf(shape, "width", 1),
            .depth = numberOf(shape, "depth", 1),
            .height = numberOf(shape, "height", 1),
            .tilt = radiansOf(shape, "tilt", 0),
            .randomDirection = std::clamp(numberOf(shape, "randomDirection"), 0.0F, 1.0F)};
}

float Shape::spread() const
{
    return isRound() ? radius : std::max({width, depth, type == Type::Box ? height : 0}) / 2;
}

Look Look::read(const Object &system)
{
    const Object renderer = system.object("renderer");
    return {.sprite = literalOf(renderer, "sprite", {"circle", "square", "triangle", "line"}, Sprite::Circle),
            .blend = literalOf(renderer, "blend", {"alpha", "additive", "opaque"}, Blend::Alpha),
            .stretched = renderer.literal("mode") == "stretched",
            .lengthScale = numberOf(renderer, "lengthScale", 2),
            .velocityScale = numberOf(renderer, "velocityScale")};
}

Effect Effect::read(const Model &model)
{
    const Object system = Object::rootOf(model);
    const Object main = system.object("main");
    const Object emission = system.object("emission");
    Effect effect{.duration = std::clamp(numberOf(main, "duration", 5), ShortestTime, LongestDuration),
                  .looping = !main || main.get("looping").toBool(),
                  .maxParticles = int(std::clamp(numberOf(main, "maxParticles", 1000), 0.0F, MostParticles)),
                  .lifetime = MinMaxCurve::read(main.object("startLifetime"), 5),
                  .speed = MinMaxCurve::read(main.object("startSpeed"), 5),
                  .size = MinMaxCurve::read(main.object("startSize"), 1),
                  .gravity = MinMaxCurve::read(main.object("gravityModifier"), 0),
                  .rate = MinMaxCurve::read(emission.object("rateOverTime"), 10),
                  .shape = Shape::read(system),
                  .colour = MinMaxGradient::read(main.object("startColor")),
                  .colourOverLifetime = MinMaxGradient::read(enabledPart(system, "colorOverLifetime", "color")),
                  .sizeOverLifetime = MinMaxCurve::read(enabledPart(system, "sizeOverLifetime", "size"), 1),
                  .look = Look::read(system)};
    for (const Object &burst : emission.objects("bursts")) {
        effect.bursts.push_back({std::max(0.0F, numberOf(burst, "time")), MinMaxCurve::read(burst.object("count"), 30),
                                 int(numberOf(burst, "cycles", 1)), std::max(ShortestTime, numberOf(burst, "interval")),
                                 numberOf(burst, "probability", 1)});
    }
    return effect;
}

float Effect::meanRate() const
{
    float total = std::max(0.0F, rate.mean());
    for (const Burst &burst : bursts)
        total += std::max(0.0F, burst.count.mean() * burst.probability) * float(burst.firings(duration)) / duration;
    return total;
}

Colour meanColourOf(const Object &system)
{
    return MinMaxGradient::read(system.object("main").object("startColor")).mean() *
           MinMaxGradient::read(enabledPart(system, "colorOverLifetime", "color")).mean();
}

} // namespace modelgrove::particles
