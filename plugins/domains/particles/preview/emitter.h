#pragma once

#include "effect/effect.h"

#include <QVector3D>

namespace modelgrove::particles {

/// All that is decided about a particle when it is born. The rest of its life follows in closed form.
struct Particle
{
    float birth;
    float lifetime;
    QVector3D origin;
    QVector3D velocity;
    float fall; ///< Downward acceleration.
    float size;
    Colour colour;
    float colourChance;
    float sizeChance;
};

struct Emission
{
    std::vector<Particle> particles; ///< By birth.
    float period = 1;                ///< After which it all repeats.
    float longestLife = 0;
};

/// The particles of one period. That of a looping effect is whole cycles, and is born into a full system, as if
/// pre-warmed. That of a one-shot effect lasts until the last particle has died, and a short pause more.
Emission emitParticles(const Effect &effect);

} // namespace modelgrove::particles
