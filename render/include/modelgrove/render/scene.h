#pragma once

#include <QVector3D>

#include <memory>
#include <span>
#include <vector>

// What is drawn, as plain data. Lengths are metres, Y is up, and colours are sRGB from 0 to 1.

namespace modelgrove::render {

struct Rgba
{
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    friend bool operator==(const Rgba &, const Rgba &) = default;
};

enum class SpriteShape { Circle, Square, Triangle, Line };
enum class Blend { Alpha, Additive, Opaque };

/// A flat picture that faces the camera.
struct Sprite
{
    QVector3D position;
    float size = 1;
    QVector3D stretch; ///< If not zero, the sprite is drawn out along this, from its tail to its head.
    Rgba colour;

    friend bool operator==(const Sprite &, const Sprite &) = default;
};

struct SpriteLayer
{
    SpriteShape shape = SpriteShape::Circle;
    Blend blend = Blend::Alpha;
    std::vector<Sprite> sprites;
};

/// Later layers are drawn over earlier ones.
struct Frame
{
    std::vector<SpriteLayer> layers;
};

struct Bounds
{
    QVector3D minimum;
    QVector3D maximum;

    QVector3D centre() const { return (minimum + maximum) / 2; }
};

/// Something to watch. Immutable: a time always gives the same frame.
class Animation
{
public:
    virtual ~Animation() = default;
    /// Fills `frame`, using its memory again.
    virtual void frameAt(double seconds, Frame &frame) const = 0;
    /// Where nearly all that is visible stays.
    virtual Bounds bounds() const = 0;
    /// A moment that shows it well.
    virtual double showcaseTime() const = 0;
};

using AnimationPointer = std::shared_ptr<const Animation>;

/// Looks at `target` from the front and a little above.
struct Camera
{
    static constexpr float FieldOfView = 24; ///< Vertical, in degrees.
    static constexpr float Pitch = 12;

    QVector3D target;
    float halfHeight = 1; ///< Of the picture, at the target's distance.

    /// Shows all of `bounds` in a picture of this width over height.
    static Camera fitting(const Bounds &bounds, float aspect);

    float distance() const;
    QVector3D position() const { return target - forward() * distance(); }
    static QVector3D forward();
    static QVector3D up();
    static QVector3D right() { return {1, 0, 0}; }

    friend bool operator==(const Camera &, const Camera &) = default;
};

/// A camera for each of several things to be compared. All share one direction, aim and scale, which suit most of them.
/// It slides just far enough to keep each in the picture, and only what would be a speck or a wall gets another scale.
std::vector<Camera> camerasForComparing(std::span<const Bounds> all, float aspect);

} // namespace modelgrove::render
