// What each effect does. When it does so is in executor.cpp.

#include "easing.h"
#include "executor.h"

#include <QQuaternion>
#include <QtMath>

#include <algorithm>

namespace modelgrove::juice {

namespace {

constexpr float Gravity = 9.81F;
constexpr float Pi = std::numbers::pi_v<float>;

QVector4D vectorOf(const Four &four)
{
    return {four[0], four[1], four[2], four[3]};
}

QVector3D spatial(const Four &four)
{
    return {four[0], four[1], four[2]};
}

/// Along the axis that is nearest to the direction, with the volume kept.
QVector3D deformation(QVector3D direction, float factor)
{
    const int axis = std::abs(direction.x()) > std::abs(direction.y()) ? 0 : 1;
    QVector3D size = QVector3D(1, 1, 1) / std::sqrt(factor);
    size[axis] = factor;
    return size;
}

} // namespace

QVector3D Executor::anyDirection()
{
    const auto angle = float(m_random.between(0, 2 * Pi));
    const float z = m_isFlat ? 0 : float(m_random.between(-1, 1));
    const float level = std::sqrt(1 - z * z);
    return {level * std::cos(angle), level * std::sin(angle), z};
}

QVector3D Executor::puffOffset(const Effect &effect, QVector3D normal)
{
    const QVector3D way = anyDirection();
    const float reach = std::sqrt(float(m_random.between(0.04, 1)));
    const float signedRise = QVector3D::dotProduct(way, normal);
    const float rise = std::abs(signedRise);
    const QVector3D out = (way - normal * signedRise) * effect.radius;
    const QVector3D up = normal * effect.height;
    switch (effect.shape) {
    case PuffShape::SemiSphere:
        return (out + up * rise) * reach;
    case PuffShape::InverseSemiSphere:
        return (out - up * rise) * reach;
    case PuffShape::Cylinder:
        return out + up * reach * reach;
    case PuffShape::ConeFlat:
        return (out + up) * reach;
    case PuffShape::ConeRound:
        return (out + up * (1 + rise / 3)) * reach;
    case PuffShape::InverseCone:
        return out * reach + up * (1 - reach);
    case PuffShape::Sphere:
        break;
    }
    return way * effect.radius * reach;
}

Body Executor::offspringOf(const Task &task, const Effect &effect, Cue &cue)
{
    const Body &target = m_bodies[std::size_t(task.body)];
    const bool isRound = effect.primitive <= Primitive::Cylinder;
    const QVector3D offset = spatial(effect.offset) * QVector3D(1, 1, m_isFlat ? 0 : 1);
    Body body{.form = isRound ? Body::Form::Glow : Body::Form::Box,
              .role = Body::Role::Particle,
              .place = task.cue.position.value_or(target.position()) + offset,
              .size = QVector4D(1, 1, 1, 0) * effect.size};
    if (effect.kind == Kind::ParticlePuff) {
        body.glide = puffOffset(effect, task.cue.direction);
        body.glideSeconds = std::max(StepSeconds, effect.lifetime);
        cue.direction = body.glide.normalized();
    } else if (effect.kind == Kind::ParticleScatter) {
        QVector3D angles;
        for (int axis = m_isFlat ? 2 : 0; axis < 3; ++axis)
            angles[axis] = effect.vector[std::size_t(axis)] * float(m_random.between(-0.5, 0.5));
        cue.direction = QQuaternion::fromEulerAngles(angles) * task.cue.direction;
        body.velocity = cue.direction * effect.speed * float(m_random.between(0.5, 1));
        body.drag = std::clamp(effect.drag, -0.1F, 1.0F);
        body.falls = effect.gravity;
    } else if (effect.kind == Kind::PositionalFlash) {
        body.role = Body::Role::Flash;
        body.size = vectorOf(effect.vector);
        body.colour = vectorOf(effect.colour);
    } else if (effect.kind == Kind::Shatter) {
        cue.direction = anyDirection();
        body.form = isRound ? Body::Form::Ball : Body::Form::Box;
        body.place = target.position() + cue.direction * target.size.toVector3D() / 3;
        body.size = target.size / std::pow(float(effect.count), m_isFlat ? 0.5F : 0.36F);
        body.colour = target.colour;
    } else {
        const bool isTrail = effect.kind == Kind::Trail;
        body = {{},
                target.form,
                Body::Role::Copy,
                target.position() + offset,
                target.size * (isTrail ? 1 : effect.size),
                target.colour,
                target.turn};
        body.leader = effect.follows ? task.body : -1;
        body.lag = std::max(StepSeconds, effect.smoothTime);
    }
    if (effect.primitive == Primitive::Capsule || effect.primitive == Primitive::Cylinder) {
        body.size.setY(body.size.y() * 2);
        body.turn.setZ(qRadiansToDegrees(std::atan2(-cue.direction.x(), cue.direction.y())));
    } else if (effect.primitive >= Primitive::Plane) {
        body.size.setZ(body.size.z() / 20);
    }
    return body;
}

void Executor::spawn(const Task &task, const Effect &effect)
{
    // One whose effects could not start would never be cleaned up.
    const auto hasRoom = [&] {
        return (!m_vacant.empty() || m_bodies.size() < MostBodies) &&
               m_tasks.size() + 2 * effect.offspring.size() < MostTasks;
    };
    for (int made = 0; made < effect.count && hasRoom(); ++made) {
        Cue cue{task.cue.direction};
        const Body body = offspringOf(task, effect, cue);
        if (m_vacant.empty()) {
            m_vacant.push_back(int(m_bodies.size()));
            m_bodies.emplace_back();
        }
        const int index = m_vacant.back();
        m_vacant.pop_back();
        m_bodies[std::size_t(index)] = body;
        launch(effect.offspring, index, cue, std::max(0.0F, task.elapsed));
    }
}

QVector4D *Executor::tweened(const Task &task, const Effect &effect)
{
    Body &body = m_bodies[std::size_t(task.body)];
    switch (effect.kind) {
    case Kind::Translate:
        return &body.shift;
    case Kind::Rotate:
        return &body.turn;
    case Kind::Scale:
        return &body.size;
    case Kind::MaterialColorChange:
        return &body.colour;
    case Kind::CameraBackgroundColorChange:
        return &m_screen.sky;
    case Kind::FullscreenFlash:
        return &m_screen.wash;
    case Kind::TimeScale:
        return &m_screen.speed;
    default:
        return nullptr;
    }
}

void Executor::begin(Task &task, const Effect &effect)
{
    if (isSpawner(effect.kind))
        return spawn(task, effect);
    Body &body = m_bodies[std::size_t(task.body)];
    if (QVector4D *value = tweened(task, effect)) {
        const QVector4D origin = effect.kind == Kind::Translate ? QVector4D(body.place, 0) : QVector4D();
        const QVector4D goal = vectorOf(effect.to) + QVector4D(task.cue.direction * effect.directionFactor, 0);
        if (effect.setFromValue)
            *value = vectorOf(effect.from) - origin;
        else if (effect.kind == Kind::FullscreenFlash)
            *value = QVector4D(goal.toVector3D(), 0);
        task.from = *value;
        task.span = effect.relative ? goal : goal - origin - *value;
        return;
    }
    switch (effect.kind) {
    case Kind::ContinuousRotation:
        if (effect.randomStart) {
            const auto roll = float(m_random.between(0, 360));
            body.turn = QVector4D(anyDirection() * 180 + QVector3D(0, 0, roll), 0);
        }
        break;
    case Kind::Ragdoll:
        body.velocity = task.cue.direction * effect.speed + spatial(effect.vector) * QVector3D(1, 1, m_isFlat ? 0 : 1);
        if (effect.topSpeed > 0 && body.velocity.length() > effect.topSpeed)
            body.velocity = body.velocity.normalized() * effect.topSpeed;
        body.falls = effect.gravity;
        launch(effect.offspring, task.body, task.cue, std::max(0.0F, task.elapsed));
        break;
    case Kind::RotateTowardsDirection: {
        const float heading = qRadiansToDegrees(std::atan2(-task.cue.direction.x(), task.cue.direction.y()));
        body.turn[2] += std::remainder(heading - body.turn.z(), 360.0F) * effect.amount;
        break;
    }
    case Kind::DisableRenderer:
        body.isHidden = !effect.showsAgain;
        break;
    case Kind::Destroy:
        body.isAlive = false;
        break;
    case Kind::Disable:
    case Kind::Enable:
        body.isEnabled = effect.kind == Kind::Enable;
        break;
    case Kind::TriggerCustomEvent:
        raise(effect.eventName, task.body, {task.cue.direction, task.cue.position.value_or(body.position())});
        break;
    default:
        break;
    }
}

void Executor::perform(Task &task, const Effect &effect, float progress, int lap)
{
    const bool returns = effect.loop == Loop::Yoyo && lap % 2 == 1;
    if (QVector4D *value = tweened(task, effect)) {
        const float share =
            ease(effect.easing, returns ? 1 - progress : progress) + float(effect.loop == Loop::Relative ? lap : 0);
        // Relative tweens add up, and leave a flying object its flight.
        if (effect.relative && effect.kind != Kind::FullscreenFlash)
            *value += task.span * (share - std::exchange(task.applied, share));
        else
            *value = task.from + task.span * share;
        return;
    }
    Body &body = m_bodies[std::size_t(task.body)];
    const QVector3D axis = spatial(effect.vector);
    const float strength = effect.amount * (1 - progress);
    const float swing = std::sin(task.elapsed * 2 * Pi * 9);
    // A shake dies away, and stands still with the game.
    const auto jolt = [&] {
        const float time = task.elapsed + float(task.serial % 97);
        return QVector3D(std::sin(time * 131), std::sin(time * 163 + 2), m_isFlat ? 0 : std::sin(time * 107 + 4)) *
               axis * strength;
    };
    switch (effect.kind) {
    case Kind::Shake:
        body.tremor.shift += jolt();
        break;
    case Kind::CameraShake:
        m_screen.jolt += jolt();
        break;
    case Kind::Wobble:
        body.tremor.size *= QVector3D(1, 1, 1) + axis * (std::clamp(strength, -0.9F, 0.9F) * swing);
        break;
    case Kind::Wiggle:
        body.tremor.turn += axis * (strength * swing);
        break;
    case Kind::SquashAndStretch: {
        const float share =
            progress < 0.5F ? ease(effect.easing, 2 * progress) : 1 - ease(effect.easingBack, 2 * progress - 1);
        const float amount = std::clamp(effect.amount, 0.0F, 0.9F) * share;
        body.tremor.size *= deformation(task.cue.direction, std::max(0.05F, effect.stretch ? 1 + amount : 1 - amount));
        break;
    }
    case Kind::ContinuousRotation: {
        const float seconds = (float(lap) + progress) * task.lap;
        body.turn += QVector4D(axis * (seconds - std::exchange(task.applied, seconds)), 0);
        break;
    }
    case Kind::Blink:
        body.tremor.isBlinking = progress < 1;
        body.tremor.isHidden |= progress < 1 && int(task.elapsed / std::max(StepSeconds, effect.interval)) % 2 == 0;
        break;
    case Kind::DisableRenderer:
        body.tremor.isHidden |= progress < 1;
        break;
    case Kind::FreezeFrame:
        m_screen.isFrozen |= progress < 1;
        break;
    default:
        break;
    }
}

void Executor::move(Body &body, float seconds) const
{
    constexpr float Bounce = 0.4F;
    constexpr float FastestSpeed = 1000;
    body.tremor = {};
    QVector3D way = body.velocity * seconds;
    if (body.age < body.glideSeconds) {
        const auto share = [&] { return 1 - std::pow(1 - std::min(1.0F, body.age / body.glideSeconds), 3.0F); };
        const float before = share();
        body.age += seconds;
        way += body.glide * (share() - before);
    }
    if (body.leader >= 0 && m_bodies[std::size_t(body.leader)].isAlive)
        way += (m_bodies[std::size_t(body.leader)].position() - body.position()) * std::min(1.0F, seconds / body.lag);
    else
        body.leader = -1;
    body.shift += QVector4D(way, 0);
    if (body.velocity.lengthSquared() < FastestSpeed * FastestSpeed)
        body.velocity *= std::max(0.0F, 1 - body.drag * seconds * StepsASecond);
    if (!body.falls)
        return;
    body.velocity[1] -= Gravity * seconds;
    if (const float sunk = m_floor + body.size.y() / 2 - body.position().y(); sunk > 0 && body.velocity.y() < 0) {
        body.shift[1] += sunk;
        body.velocity *= QVector3D(0.8F, -Bounce, 0.8F);
    }
}

} // namespace modelgrove::juice
