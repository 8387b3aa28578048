#pragma once

#include "curves.h"

namespace modelgrove::particles {

/// In m/s².
inline constexpr float EarthGravity = 9.81F;

struct Burst
{
    float time = 0;
    MinMaxCurve count;
    int cycles = 1;
    float interval = 0;
    float probability = 1;

    /// How often it fires within one cycle of the effect.
    int firings(float duration) const;
};

struct Shape
{
    enum class Type { Sphere, Hemisphere, Cone, Box, Rectangle };

    Type type = Type::Cone;
    float radius = 1;
    float radiusThickness = 1;
    float arc = 0; ///< In radians, as are the other angles.
    float angle = 0;
    float width = 1;
    float depth = 1;
    float height = 1;
    float tilt = 0;
    float randomDirection = 0;

    static Shape read(const Object &system);
    bool isRound() const { return type != Type::Box && type != Type::Rectangle; }
    /// How far from its centre particles are born.
    float spread() const;
};

struct Look
{
    static constexpr int Blends = 3;
    enum class Sprite { Circle, Square, Triangle, Line };
    enum class Blend { Alpha, Additive, Opaque };

    Sprite sprite = Sprite::Circle;
    Blend blend = Blend::Alpha;
    bool stretched = false;
    float lengthScale = 2;
    float velocityScale = 0;

    static Look read(const Object &system);
};

/// A model of the particle language as plain values. What the model lacks is as in Unity's default system.
struct Effect
{
    float duration = 5;
    bool looping = true;
    int maxParticles = 1000;
    MinMaxCurve lifetime;
    MinMaxCurve speed;
    MinMaxCurve size;
    MinMaxCurve gravity;
    MinMaxCurve rate;
    std::vector<Burst> bursts;
    Shape shape;
    MinMaxGradient colour;
    MinMaxGradient colourOverLifetime;
    MinMaxCurve sizeOverLifetime;
    Look look;

    static Effect read(const Model &model);

    /// Particles a second over a cycle, bursts included.
    float meanRate() const;
};

/// The colour that the eye takes from the whole effect.
Colour meanColourOf(const Object &system);

} // namespace modelgrove::particles
