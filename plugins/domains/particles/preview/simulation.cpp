#include "simulation.h"

#include <cmath>

namespace modelgrove::particles {

namespace {

constexpr int SurveyedMoments = 24;
constexpr std::size_t SurveyedPerMoment = 150;
/// Strays beyond this share at either end do not make the picture smaller.
constexpr float StrayShare = 0.025F;
constexpr float FaintestVisible = 0.04F;

float quantile(std::vector<float> &values, float share)
{
    const auto place = values.begin() + std::ptrdiff_t(share * float(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace

Simulation::Simulation(const Effect &effect)
    : m_emission(emitParticles(effect)),
      m_look(effect.look),
      m_maxParticles(std::size_t(effect.maxParticles)),
      m_looping(effect.looping)
{
    const MinMaxGradient &tint = effect.colourOverLifetime;
    if (tint.picksAtRandom()) {
        for (Particle &particle : m_emission.particles)
            particle.colour = particle.colour * tint.at(0, particle.colourChance);
    }
    for (int index = 0; index < TableSize; ++index) {
        const float age = (float(index) + 0.5F) / TableSize;
        const auto colour = [&](float chance) { return tint.picksAtRandom() ? Colour() : tint.at(age, chance); };
        m_stages.push_back(
            {colour(0), colour(1), effect.sizeOverLifetime.at(age, 0), effect.sizeOverLifetime.at(age, 1)});
    }
    survey();
}

void Simulation::frameAt(double seconds, render::Frame &frame) const
{
    frame.layers.resize(1);
    render::SpriteLayer &layer = frame.layers.front();
    layer.shape = render::SpriteShape(m_look.sprite);
    layer.blend = render::Blend(m_look.blend);
    layer.sprites.clear();

    const double period = m_emission.period;
    const auto now = float(seconds - std::floor(seconds / period) * period);
    if (m_looping)
        addLiving(now + m_emission.period, layer.sprites);
    addLiving(now, layer.sprites);
    layer.sprites.resize(std::min(layer.sprites.size(), m_maxParticles));
}

void Simulation::addLiving(float now, std::vector<render::Sprite> &sprites) const
{
    const std::vector<Particle> &all = m_emission.particles;
    for (auto particle = std::ranges::lower_bound(all, now - m_emission.longestLife, {}, &Particle::birth);
         particle != all.end() && particle->birth <= now; ++particle) {
        const float age = now - particle->birth;
        if (age >= particle->lifetime)
            continue;
        const Stage &stage = m_stages[std::min(TableSize - 1, int(age / particle->lifetime * TableSize))];
        const float size = particle->size * (stage.lowSize + (stage.highSize - stage.lowSize) * particle->sizeChance);
        if (size <= 0)
            continue;
        const Colour colour = particle->colour * Colour::mix(stage.lowColour, stage.highColour, particle->colourChance);
        const QVector3D fallen(0, particle->fall * age, 0);
        QVector3D stretch;
        if (m_look.stretched) {
            const QVector3D velocity = particle->velocity - fallen;
            if (const float speed = std::sqrt(QVector3D::dotProduct(velocity, velocity)); speed > 1e-6F)
                stretch = velocity * (m_look.lengthScale * size / speed + m_look.velocityScale);
        }
        sprites.push_back({particle->origin + (particle->velocity - fallen / 2) * age,
                           size,
                           stretch,
                           {colour.r, colour.g, colour.b, colour.a}});
    }
}

/// Looks at moments across the period, for the room that the effect takes and the moment that shows most of it.
void Simulation::survey()
{
    const std::vector<Particle> &all = m_emission.particles;
    std::array<std::vector<float>, 3> lows;
    std::array<std::vector<float>, 3> highs;
    render::Frame frame;
    double mostShown = 0;
    for (int moment = 0; !all.empty() && moment < SurveyedMoments; ++moment) {
        // Tied to particles' lives and not to the clock, so that a brief flash in a long cycle is not missed.
        const Particle &witness = all[all.size() * std::size_t(moment) / SurveyedMoments];
        const double time = witness.birth + witness.lifetime * (0.1 + 0.85 * std::fmod(moment * 0.618034, 1.0));
        frameAt(time, frame);
        const std::vector<render::Sprite> &sprites = frame.layers.front().sprites;
        const std::size_t stride = sprites.size() / SurveyedPerMoment + 1;
        double ink = 0;
        double scatter = 0;
        for (std::size_t i = 0; i < sprites.size(); i += stride) {
            const render::Sprite &sprite = sprites[i];
            const float opacity = m_look.blend == Look::Blend::Opaque ? 1 : sprite.colour.a;
            ink += double(stride) * opacity * sprite.size;
            scatter += double(stride) * opacity * (sprite.position - sprites.front().position).length() /
                       double(sprites.size());
            for (int axis = 0; opacity >= FaintestVisible && axis < 3; ++axis) {
                const float radius = std::max(sprite.size, std::abs(sprite.stretch[axis])) / 2;
                lows[axis].push_back(sprite.position[axis] - radius);
                highs[axis].push_back(sprite.position[axis] + radius);
            }
        }
        if (const double shown = ink * std::sqrt(scatter + 1e-3); shown > mostShown) {
            mostShown = shown;
            m_showcaseTime = time;
        }
    }
    for (int axis = 0; axis < 3 && !lows[axis].empty(); ++axis) {
        m_bounds.minimum[axis] = quantile(lows[axis], StrayShare);
        m_bounds.maximum[axis] = quantile(highs[axis], 1 - StrayShare);
    }
}

} // namespace modelgrove::particles
