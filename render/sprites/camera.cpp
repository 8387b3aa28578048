#include <modelgrove/render/scene.h>

#include <QtMath>

#include <algorithm>

namespace modelgrove::render {

namespace {

constexpr float Margin = 1.1F;
constexpr float SmallestHalfHeight = 0.01F;
/// This share of the things compared fits whole; the largest may spill over.
constexpr float FittingShare = 0.6F;
constexpr float SpeckShare = 0.14F;

/// Half the height of a picture around `target` that holds `bounds`.
float halfHeightAround(QVector3D target, const Bounds &bounds, float aspect)
{
    const QVector3D half = (bounds.maximum - bounds.minimum) / 2;
    const QVector3D offset = bounds.centre() - target;
    const QVector3D up = Camera::up();
    const float vertical =
        std::abs(QVector3D::dotProduct(offset, up)) + std::hypot(half.y() * up.y(), half.z() * up.z());
    return std::max({vertical * Margin, (std::abs(offset.x()) + half.x()) * Margin / aspect, SmallestHalfHeight});
}

template <typename Measure>
float quantile(std::span<const Bounds> all, float share, Measure measure)
{
    std::vector<float> values;
    std::ranges::transform(all, std::back_inserter(values), measure);
    std::ranges::sort(values);
    return values[std::size_t(std::ceil(share * float(values.size() - 1)))];
}

} // namespace

Camera Camera::fitting(const Bounds &bounds, float aspect)
{
    return {bounds.centre(), halfHeightAround(bounds.centre(), bounds, aspect)};
}

float Camera::distance() const
{
    return halfHeight / std::tan(qDegreesToRadians(FieldOfView / 2));
}

QVector3D Camera::forward()
{
    return {0, -std::sin(qDegreesToRadians(Pitch)), -std::cos(qDegreesToRadians(Pitch))};
}

QVector3D Camera::up()
{
    return QVector3D::crossProduct(right(), forward());
}

std::vector<Camera> camerasForComparing(std::span<const Bounds> all, float aspect)
{
    if (all.empty())
        return {};
    Bounds common;
    for (int axis = 0; axis < 3; ++axis) {
        common.minimum[axis] =
            -quantile(all, FittingShare, [&](const Bounds &bounds) { return -bounds.minimum[axis]; });
        common.maximum[axis] = quantile(all, FittingShare, [&](const Bounds &bounds) { return bounds.maximum[axis]; });
    }
    const Camera shared = Camera::fitting(common, aspect);

    std::vector<Camera> cameras;
    for (const Bounds &bounds : all) {
        const Camera own = Camera::fitting(bounds, aspect);
        const bool speck = own.halfHeight < shared.halfHeight * SpeckShare;
        const bool lost = halfHeightAround(shared.target, bounds, aspect) > shared.halfHeight / SpeckShare / 1.5F;
        cameras.push_back(speck || lost ? own : shared);
    }
    return cameras;
}

} // namespace modelgrove::render
