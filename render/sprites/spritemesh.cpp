#include <modelgrove/render/spritemesh.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace modelgrove::render {

namespace {

constexpr float ThinnestPixels = 2;
/// A line is this much of its sprite's width.
constexpr float LineWidth = 0.18F;
constexpr std::size_t DepthLevels = 512;

/// Far to near, by a counting sort on coarse depths: exact order matters to nobody, and this is linear.
void sortByDepth(const std::vector<Sprite> &sprites, const Camera &camera, std::vector<std::uint16_t> &depths,
                 std::vector<std::uint32_t> &order)
{
    const QVector3D towards = -Camera::forward() * (float(DepthLevels) / (4 * camera.halfHeight));
    std::array<std::uint32_t, DepthLevels + 1> starts{};
    depths.resize(sprites.size());
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const float level =
            QVector3D::dotProduct(sprites[i].position - camera.target, towards) + float(DepthLevels) / 2;
        depths[i] = std::uint16_t(std::min(float(DepthLevels - 1), std::max(0.0F, level)));
        ++starts[depths[i] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::uint32_t i = 0; i < sprites.size(); ++i)
        order[starts[depths[i]]++] = i;
}

} // namespace

void SpriteMesh::build(const Frame &frame, const Camera &camera, int pixelsHigh)
{
    std::size_t count = 0;
    for (const SpriteLayer &layer : frame.layers)
        count += layer.sprites.size();
    // The scene graph still shares the last frame's bytes, so writing to those would copy them first.
    m_bytes.swap(m_spare);
    m_bytes.resize(qsizetype(count) * VerticesPerSprite * qsizetype(sizeof(SpriteVertex)));
    auto *out = reinterpret_cast<SpriteVertex *>(m_bytes.data());

    const QVector3D right = Camera::right();
    const QVector3D up = Camera::up();
    const float thinnest = ThinnestPixels * camera.halfHeight / float(std::max(1, pixelsHigh));
    const float widest = std::max(thinnest, camera.halfHeight / 2);
    for (const SpriteLayer &layer : frame.layers) {
        m_order.resize(layer.sprites.size());
        if (layer.blend == Blend::Opaque)
            sortByDepth(layer.sprites, camera, m_depths, m_order);
        else
            std::iota(m_order.begin(), m_order.end(), 0);

        const auto shape = float(layer.shape);
        const auto blend = float(layer.blend);
        const float widthShare = layer.shape == SpriteShape::Line ? LineWidth : 1;
        for (const std::uint32_t index : m_order) {
            const Sprite &sprite = layer.sprites[index];
            const float radius = std::clamp(sprite.size / 2, thinnest, widest);
            const float halfWidth = std::max(radius * widthShare, thinnest);
            QVector3D across = right * halfWidth;
            QVector3D along = up * radius;
            const float x = sprite.stretch.x();
            const float y = QVector3D::dotProduct(sprite.stretch, up);
            if (const float length = std::sqrt(x * x + y * y); length > 0) {
                along = (right * x + up * y) * std::max(0.5F, halfWidth / length);
                across = (right * y - up * x) * (halfWidth / length);
            }
            *out++ = {sprite.position - across - along, sprite.colour, -1, -1, shape, blend};
            *out++ = {sprite.position + across - along, sprite.colour, 1, -1, shape, blend};
            *out++ = {sprite.position + across + along, sprite.colour, 1, 1, shape, blend};
            *out++ = {sprite.position - across + along, sprite.colour, -1, 1, shape, blend};
        }
    }
}

} // namespace modelgrove::render
