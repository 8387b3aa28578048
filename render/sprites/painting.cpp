#include <modelgrove/render/spritemesh.h>
#include <modelgrove/render/stage.h>

#include <QCoreApplication>
#include <QPainter>
#include <QVector2D>

namespace modelgrove::render {

namespace {

/// How much of a pixel a sprite covers, as sprite.frag has it. `pixel` is a pixel's size in the sprite's own units.
float coverage(SpriteShape shape, bool opaque, float u, float v, float pixel)
{
    const float inside = shape == SpriteShape::Circle     ? 1 - std::sqrt(u * u + v * v)
                         : shape == SpriteShape::Triangle ? std::min(0.9F * (0.5F - 0.5F * v - std::abs(u)), v + 0.8F)
                                                          : 1 - std::max(std::abs(u), std::abs(v));
    const float cover = std::clamp(inside / std::min(pixel, 0.5F), 0.0F, 1.0F);
    if (shape != SpriteShape::Circle || opaque)
        return cover;
    const float soft = std::clamp(inside * 1.25F, 0.0F, 1.0F);
    return std::lerp(soft * soft * (3 - 2 * soft), cover, std::clamp(pixel - 0.3F, 0.0F, 1.0F));
}

/// `across` and `along` lead from the sprite's centre to the middles of its sides, in pixels.
void fillSprite(QImage &image, const SpriteVertex &style, QVector2D centre, QVector2D across, QVector2D along)
{
    const float area = across.x() * along.y() - across.y() * along.x();
    const QVector2D reach(std::abs(across.x()) + std::abs(along.x()), std::abs(across.y()) + std::abs(along.y()));
    const QRectF box = QRectF((centre - reach).toPointF(), (centre + reach).toPointF()) & QRectF(image.rect());
    if (!std::isnormal(area) || box.isEmpty())
        return;
    const QVector2D toU = QVector2D(along.y(), -along.x()) / area;
    const QVector2D toV = QVector2D(-across.y(), across.x()) / area;
    const float pixel = std::max(std::abs(toU.x()) + std::abs(toU.y()), std::abs(toV.x()) + std::abs(toV.y()));
    const auto shape = SpriteShape(int(style.shape));
    const auto blend = Blend(int(style.blend));
    const Rgba &colour = style.colour;

    const QRect pixels = box.toAlignedRect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            const QVector2D offset = QVector2D(float(x) + 0.5F, float(y) + 0.5F) - centre;
            const float cover = coverage(shape, blend == Blend::Opaque, QVector2D::dotProduct(offset, toU),
                                         QVector2D::dotProduct(offset, toV), pixel);
            if (cover <= 0)
                continue;
            const float alpha = cover * (blend == Blend::Opaque ? 1 : colour.a);
            const float kept = blend == Blend::Additive ? 1 : 1 - alpha;
            const auto mixed = [&](int behind, float own) {
                return std::min(255, qRound(float(behind) * kept + 255 * own * alpha));
            };
            row[x] =
                qRgb(mixed(qRed(row[x]), colour.r), mixed(qGreen(row[x]), colour.g), mixed(qBlue(row[x]), colour.b));
        }
    }
}

} // namespace

void paintViewport(QPainter &painter, const Viewport &viewport, double seconds)
{
    QImage image(viewport.area.size() * painter.device()->devicePixelRatioF(), QImage::Format_RGB32);
    if (image.isNull())
        return;
    image.fill(Backdrop);
    Frame frame;
    viewport.animation->frameAt(seconds, frame);
    const Camera &camera = viewport.camera;
    SpriteMesh mesh;
    mesh.build(frame, camera, image.height());

    const QVector3D eye = camera.position();
    const QVector3D forward = Camera::forward();
    const QVector3D up = Camera::up();
    const float distance = camera.distance();
    const QVector2D middle(float(image.width()) / 2, float(image.height()) / 2);
    const std::span<const SpriteVertex> vertices = mesh.vertices();
    for (std::size_t first = 0; first < vertices.size(); first += SpriteMesh::VerticesPerSprite) {
        const SpriteVertex *corners = &vertices[first];
        const QVector3D centre = (corners[0].position + corners[2].position) / 2 - eye;
        const float depth = QVector3D::dotProduct(centre, forward);
        if (depth < distance / 5)
            continue;
        const float scale = middle.y() / camera.halfHeight * distance / depth;
        const auto project = [&](QVector3D vector) {
            return QVector2D(vector.x(), -QVector3D::dotProduct(vector, up)) * scale;
        };
        fillSprite(image, corners[0], middle + project(centre), project(corners[1].position - corners[0].position) / 2,
                   project(corners[3].position - corners[0].position) / 2);
    }
    painter.drawImage(viewport.area, image);
}

void paintScaleMarker(QPainter &painter, const Viewport &viewport)
{
    const double pixelsPerMetre = viewport.area.height() / (2.0 * viewport.camera.halfHeight);
    const double longest = std::min(viewport.area.height() * 0.33, 64.0) / pixelsPerMetre;
    const double decade = std::pow(10.0, std::floor(std::log10(longest)));
    const double metres = decade * (longest >= 5 * decade ? 5 : longest >= 2 * decade ? 2 : 1);
    const QString text = metres < 1 ? QCoreApplication::translate("modelgrove::render", "%L1 cm").arg(metres * 100)
                                    : QCoreApplication::translate("modelgrove::render", "%L1 m").arg(metres);

    const QPointF start = QPointF(viewport.area.bottomLeft()) + QPointF(7.5, -6.5);
    const QPointF end = start + QPointF(std::round(metres * pixelsPerMetre), 0);
    const QPointF tick(0, 3);
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.save();
    painter.setFont(font);
    const double width = end.x() - start.x() + QFontMetricsF(font).horizontalAdvance(text) + 12;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba((Backdrop & RGB_MASK) | 0xC0000000));
    painter.drawRoundedRect(QRectF(start + QPointF(-4, -10), QSizeF(width, 14)), 4, 4);
    painter.setPen(QColor(170, 178, 190));
    painter.drawPolyline(QPolygonF{start - tick, start, end, end - tick});
    painter.drawText(end + QPointF(4, 1), text);
    painter.restore();
}

} // namespace modelgrove::render
