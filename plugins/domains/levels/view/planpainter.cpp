#include "planpainter.h"

#include <modelgrove/render/colours.h>

#include <QPainter>
#include <QPainterPath>

namespace modelgrove::levels {

namespace {

/// With fewer pixels to a cell, edges would be all that one sees.
constexpr double LeastScaleForEdges = 4;

double pixelsPerCell(const QPainter &painter)
{
    return std::sqrt(std::abs(painter.deviceTransform().determinant()));
}

/// Calls `visit` with each stretch of a row that has one colour.
template <typename Visit>
void forEachRun(const Level &level, const QRect &cells, const PlanColours &colours, Visit visit)
{
    std::map<std::pair<int, int>, QColor> known;
    const auto lookOf = [&](QPoint cell) {
        return std::pair(level.cells[level.indexOf(cell)], level.elevationAt(cell));
    };
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int left = cells.left(), end = left; left <= cells.right(); left = end) {
            const auto look = lookOf({left, y});
            while (end <= cells.right() && lookOf({end, y}) == look)
                ++end;
            QColor &colour = known[look];
            if (!colour.isValid())
                colour = colours.ofCell(level, {left, y});
            visit(QRect(left, y, end - left, 1), colour);
        }
    }
}

/// The part of a cell along one of its sides, or in one of its corners.
QRectF rimOf(QPoint cell, QPoint side, double width)
{
    return {cell.x() + (side.x() > 0 ? 1 - width : 0), cell.y() + (side.y() > 0 ? 1 - width : 0),
            side.x() == 0 ? 1 : width, side.y() == 0 ? 1 : width};
}

void paintEdges(QPainter &painter, const Level &level, const QRect &cells, const PlanColours &colours)
{
    const double scale = pixelsPerCell(painter);
    const double line = std::max(1.0, std::round(scale / 14)) / scale;
    const QColor shadow(0, 0, 0, colours.isDark ? 46 : 20);
    const QColor ledge = render::mixed(colours.edge, colours.floor, 0.4F);
    const auto isFloor = [&](QPoint cell) {
        return level.rect().contains(cell) && !level.isSolid(level.cells[level.indexOf(cell)]);
    };
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (QPoint cell(cells.left(), y); cell.x() <= cells.right(); ++cell.rx()) {
            if (!isFloor(cell)) {
                for (const QPoint side : {QPoint(0, -1), {1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
                    if (isFloor(cell + side))
                        painter.fillRect(rimOf(cell, side, line), colours.edge);
                }
                continue;
            }
            for (const QPoint side : Directions) {
                if (!isFloor(cell + side)) {
                    // The light comes from the top left.
                    if (side.x() + side.y() < 0 && level.rect().contains(cell + side) && scale >= 8)
                        painter.fillRect(rimOf(cell, side, 0.18), shadow);
                } else if (level.elevationAt(cell + side) > level.elevationAt(cell)) {
                    painter.fillRect(rimOf(cell, side, 0.3), shadow);
                    painter.fillRect(rimOf(cell, side, line), ledge);
                }
            }
        }
    }
}

} // namespace

PlanColours::PlanColours(const QPalette &palette) : PlanColours(palette.window().color().lightness() < 128) {}

PlanColours::PlanColours(bool dark)
    : isDark(dark),
      wall(dark ? 0x232832 : 0xC3C9D4),
      floor(dark ? 0x596373 : 0xFDFCF8),
      edge(dark ? 0xAEB9CA : 0x414A59),
      ink(0x14171C),
      entry(dark ? 0x35C486 : 0x17975F),
      exit(dark ? 0xF2695C : 0xD8402F),
      path(dark ? 0x6CC6FF : 0x1E7FD6),
      added(dark ? 0x3DD6A0 : 0x14A673),
      removed(dark ? 0xFF9448 : 0xE56F17)
{
}

QColor PlanColours::ofCell(const Level &level, QPoint cell) const
{
    const int tile = level.cells[level.indexOf(cell)];
    if (level.isSolid(tile))
        return tinted(wall, tile);
    const int elevation = level.elevationAt(cell);
    const float share = 0.6F * (1 - std::pow(0.8F, std::abs(float(elevation))));
    return render::mixed(tinted(floor, tile), elevation > 0 ? QColor(0xF0D9A0) : QColor(isDark ? 0x1B3558 : 0x6F93C4),
                         share);
}

QColor PlanColours::of(Thing::Role role) const
{
    using Role = Thing::Role;
    switch (role) {
    case Role::Item:
        return 0xF5C542;
    case Role::Door:
    case Role::Ladder:
        return 0xD08A43;
    case Role::Obstacle:
        return 0xB39B78;
    case Role::StairsUp:
    case Role::StairsDown:
        return 0xD9DFE8;
    case Role::Pit:
        return 0x0B0D10;
    case Role::Teleporter:
        break;
    }
    return isDark ? 0xBE92FF : 0x9257E8;
}

QColor tinted(const QColor &base, int tile)
{
    if (tile < FirstKind)
        return base;
    // Steps of the golden angle keep neighbouring kinds far apart.
    const auto hue = float(std::fmod(0.09 + 0.381966 * (tile - FirstKind), 1.0));
    return render::mixed(base, QColor::fromHslF(hue, 0.6F, std::min(base.lightnessF(), 0.76F)), 0.2F);
}

void paintPlan(QPainter &painter, const Level &level, const QRect &cells, const PlanColours &colours)
{
    const QRect shown = cells & level.rect();
    if (shown.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (const double scale = pixelsPerCell(painter); scale < LeastScaleForEdges) {
        QImage image(shown.size(), QImage::Format_RGB32);
        forEachRun(level, shown, colours, [&](const QRect &run, const QColor &colour) {
            auto *row = reinterpret_cast<QRgb *>(image.scanLine(run.y() - shown.y()));
            std::fill_n(row + (run.x() - shown.x()), run.width(), colour.rgb());
        });
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
        painter.drawImage(QRectF(shown), image);
    } else {
        forEachRun(level, shown, colours,
                   [&](const QRect &run, const QColor &colour) { painter.fillRect(QRectF(run), colour); });
        paintEdges(painter, level, shown, colours);
    }
    painter.restore();
}

void paintPath(QPainter &painter, std::span<const QPoint> path, const PlanColours &colours)
{
    QPainterPath line;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const QPointF centre = QRectF(path[i], QSizeF(1, 1)).center();
        if (i > 0 && (path[i] - path[i - 1]).manhattanLength() == 1)
            line.lineTo(centre);
        else
            line.moveTo(centre);
    }
    const double width = std::max(0.2, 1.5 / pixelsPerCell(painter));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // The casing keeps it visible on any art.
    painter.strokePath(line, QPen(colours.isDark ? QColor(0, 0, 0, 90) : QColor(255, 255, 255, 160), 1.7 * width,
                                  Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(line, QPen(colours.path, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace modelgrove::levels
