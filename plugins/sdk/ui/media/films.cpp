#include "films.h"

#include "gif.h"

#include <modelgrove/render/stage.h>

#include <QDir>
#include <QFileInfo>
#include <QPainter>

#include <cmath>
#include <limits>

namespace modelgrove {

namespace {

using Files = Medium::Files;
using Order = Medium::Order;
using Type = ParameterInfo::Type;

constexpr int MostFrames = 1024;
constexpr double MostPixels = 256 << 20;
constexpr int WidestSheet = 16'384;
constexpr double FramesASecond = 25;
constexpr int Samples = 2; ///< To each side of a pixel.

struct Film
{
    std::vector<QImage> frames;
    double seconds = 0;
};

/// Room for all that is ever seen, but for far strays, so that nothing is cut off at the edge of a frame.
render::Camera cameraAround(const render::Animation &animation, std::span<const double> moments, float aspect)
{
    constexpr float Faintest = 0.02F;
    constexpr float Far = std::numeric_limits<float>::max();
    const render::Camera usual = render::Camera::fitting(animation.bounds(), aspect);
    if (animation.isStaged())
        return usual;
    const std::array axes{usual.right(), usual.up(), usual.forward()};
    const float farthest = (animation.bounds().maximum - animation.bounds().minimum).length() * 0.7F;
    std::vector<QVector4D> balls;
    QVector3D low(Far, Far, Far);
    QVector3D high = -low;
    render::Frame frame;
    for (const double moment : moments) {
        animation.frameAt(moment, frame);
        for (const render::SpriteLayer &layer : frame.layers) {
            for (const render::Sprite &sprite : layer.sprites) {
                if ((sprite.colour.a < Faintest && layer.blend != render::Blend::Opaque) ||
                    (sprite.position - usual.target).length() > farthest)
                    continue;
                const bool isRound = layer.shape == render::SpriteShape::Circle;
                QVector4D &ball = balls.emplace_back(
                    0, 0, 0, std::max(sprite.size, sprite.stretch.length()) * (isRound ? 0.5F : 0.7F));
                for (int axis = 0; axis < 3; ++axis) {
                    ball[axis] = QVector3D::dotProduct(sprite.position, axes[std::size_t(axis)]);
                    low[axis] = std::min(low[axis], ball[axis] - ball.w());
                    high[axis] = std::max(high[axis], ball[axis] + ball.w());
                }
            }
        }
    }
    if (balls.empty())
        return usual;
    const QVector3D middle = (low + high) / 2;
    render::Camera camera = usual;
    camera.target = axes[0] * middle.x() + axes[1] * middle.y() + axes[2] * middle.z();
    camera.halfHeight = 1e-4F;
    const float slope = usual.halfHeight / usual.distance();
    for (const QVector4D &ball : balls) {
        const QVector3D offset = ball.toVector3D() - middle;
        const float needed = std::max((std::abs(offset.x()) + ball.w()) / aspect, std::abs(offset.y()) + ball.w());
        camera.halfHeight = std::max(camera.halfHeight, needed * 1.04F - offset.z() * slope);
    }
    return camera;
}

QRgb backdropOf(const Order &order)
{
    const QString colour = order.parameters["background"].toString();
    return colour.isEmpty() ? 0 : QColor(colour).rgb();
}

QImage shot(const render::Animation &animation, double moment, const render::Camera &camera, QSize size, QRgb backdrop)
{
    const int samples = std::max(size.width(), size.height()) > 1024 ? 1 : Samples;
    render::Frame frame;
    render::composeFrame({.animation = {render::AnimationPointer(), &animation}, .viewing = {backdrop}}, moment, frame);
    return render::drawFrame(frame, camera, size * samples, backdrop)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

float aspectOf(QSize size)
{
    return float(size.width()) / float(size.height());
}

Diagnostic tooLarge(const Order &order)
{
    return failure(Tr::tr("the pictures would be too large; ask for fewer frames or a smaller size"),
                   order.destination);
}

/// One period, in even steps: the frame after the last would be the first again. It has no frames if it is cancelled.
Result<Film> shoot(const Order &order, QRgb backdrop)
{
    const double wanted = order.parameters["seconds"].toDouble();
    const render::AnimationPointer loop = order.animation->looped(wanted);
    const render::Animation &animation = loop ? *loop : *order.animation;
    Film film{{}, loop || wanted <= 0 ? animation.period() : std::min(wanted, animation.period())};
    const int asked = order.parameters["frames"].toInt();
    const int count = asked > 0 ? asked : int(std::clamp(std::round(film.seconds * FramesASecond), 2.0, 250.0));
    if (double(count) * order.size.width() * order.size.height() > MostPixels)
        return tooLarge(order);
    std::vector<double> moments(std::size_t(count), 0);
    for (int index = 0; index < count; ++index)
        moments[std::size_t(index)] = film.seconds * index / count;
    const render::Camera camera = cameraAround(animation, moments, aspectOf(order.size));
    for (const double moment : moments) {
        if (!order.goesOn(double(film.frames.size()) / count))
            return Film();
        film.frames.push_back(shot(animation, moment, camera, order.size, backdrop));
    }
    const QString note =
        loop ? Tr::tr("%1 frames of a loop; play them at %2 a second") : Tr::tr("%1 frames; play them at %2 a second");
    return {film, {{Severity::Note, note.arg(count).arg(count / film.seconds, 0, 'g', 4), order.destination}}};
}

/// The colours of a transparent picture are multiplied by its alpha only if the order says so.
QByteArray pngFor(const Order &order, QImage picture)
{
    if (order.parameters["premultiplied"].toBool())
        picture.reinterpretAsFormat(QImage::Format_ARGB32);
    return pngOf(picture);
}

Result<Files> makeStill(const Order &order)
{
    const double moment = order.time.value_or(order.animation->showcaseTime());
    const render::Camera camera = cameraAround(*order.animation, {&moment, 1}, aspectOf(order.size));
    return Files{
        {order.destination, pngFor(order, shot(*order.animation, moment, camera, order.size, backdropOf(order)))}};
}

Result<QImage> sheetOf(const Order &order, const Film &film, int columns, int gap)
{
    const int rows = (int(film.frames.size()) + columns - 1) / columns;
    const QSize step = order.size + QSize(gap, gap);
    if (std::max(columns * step.width(), rows * step.height()) > WidestSheet + gap)
        return tooLarge(order);
    QImage sheet(columns * step.width() - gap, rows * step.height() - gap, QImage::Format_ARGB32_Premultiplied);
    if (sheet.isNull())
        return tooLarge(order);
    sheet.fill(gap > 0 ? Qt::darkGray : Qt::transparent);
    QPainter painter(&sheet);
    for (int index = 0; index < int(film.frames.size()); ++index) {
        const int row = index / columns;
        painter.drawImage(index % columns * step.width(), row * step.height(), film.frames[std::size_t(index)]);
    }
    return sheet;
}

Result<Files> makeFlipbook(const Order &order)
{
    Result<Film> film = shoot(order, backdropOf(order));
    if (!film || film->frames.empty())
        return film ? Result<Files>(Files()) : film.diagnostics;
    const int count = int(film->frames.size());
    const int asked = order.parameters["columns"].toInt();
    const int columns = std::min(count, asked > 0 ? asked : int(std::ceil(std::sqrt(count))));
    const Result<QImage> sheet = sheetOf(order, *film, columns, 0);
    if (!sheet)
        return sheet.diagnostics;
    film.diagnostics.front().message = Tr::tr("%1 across and %2 down: %3")
                                           .arg(columns)
                                           .arg(sheet->height() / order.size.height())
                                           .arg(film.diagnostics.front().message);
    return {Files{{order.destination, pngFor(order, *sheet)}}, film.diagnostics};
}

Result<Files> makeSequence(const Order &order)
{
    const Result<Film> film = shoot(order, backdropOf(order));
    if (!film)
        return film.diagnostics;
    const QFileInfo name(order.destination);
    Files files;
    for (const QImage &frame : film->frames) {
        const QString number = QString::number(files.size()).rightJustified(4, '0');
        files.emplace_back(name.dir().filePath(name.completeBaseName() + '_' + number + ".png"), pngFor(order, frame));
    }
    return {files, film.diagnostics};
}

Result<Files> makeGif(const Order &order)
{
    const Result<Film> film = shoot(order, backdropOf(order) ? backdropOf(order) : render::Backdrop);
    if (!film || film->frames.empty())
        return film ? Result<Files>(Files()) : film.diagnostics;
    const QByteArray gif = gifOf(film->frames, film->seconds);
    return gif.isEmpty() ? Result<Files>(tooLarge(order)) : Files{{order.destination, gif}};
}

Result<Files> makeStrip(const Order &order)
{
    constexpr int Columns = 6;
    Result<Film> film = shoot(order, backdropOf(order) ? backdropOf(order) : render::Backdrop);
    if (!film || film->frames.empty())
        return film ? Result<Files>(Files()) : film.diagnostics;
    const int count = int(film->frames.size());
    for (int index = 0; index < count; ++index) {
        QPainter painter(&film->frames[std::size_t(index)]);
        QFont font = painter.font();
        font.setPixelSize(12);
        painter.setFont(font);
        painter.setPen(QColor(140, 148, 160));
        painter.drawText(7, 17, Tr::tr("%L1 s").arg(film->seconds * index / count, 0, 'f', 2));
    }
    const Result<QImage> sheet = sheetOf(order, *film, std::min(count, Columns), 2);
    return sheet ? Result<Files>(Files{{order.destination, pngOf(*sheet)}}) : sheet.diagnostics;
}

ParameterInfo automaticAtZero(ParameterInfo parameter)
{
    parameter.minName = Tr::tr("Automatic");
    return parameter;
}

ParameterInfo framesParameter(int usual)
{
    return automaticAtZero({"frames",
                            Tr::tr("Frames"),
                            Tr::tr("How many pictures; 0 for 25 a second"),
                            Type::Integer,
                            {0, MostFrames},
                            {},
                            usual});
}

ParameterInfo backgroundParameter(const QString &usual)
{
    return {"background",
            Tr::tr("Background"),
            usual.isEmpty() ? Tr::tr("Without a colour, it is transparent") : Tr::tr("The colour behind the effect"),
            Type::Colours,
            {0, 1},
            {},
            usual};
}

} // namespace

void offerFilms(std::vector<Medium> &media)
{
    const ParameterInfo seconds =
        automaticAtZero({"seconds",
                         Tr::tr("Seconds"),
                         Tr::tr("The length of the loop, or how much of a single play; 0 for what suits it"),
                         Type::Real,
                         {0, 120},
                         {},
                         0.0});
    const ParameterInfo columns = automaticAtZero({"columns",
                                                   Tr::tr("Columns"),
                                                   Tr::tr("Frames across the sheet; 0 for a square"),
                                                   Type::Integer,
                                                   {0, MostFrames},
                                                   {},
                                                   0});
    const ParameterInfo premultiplied{
        "premultiplied",
        Tr::tr("Premultiplied"),
        Tr::tr("Multiply the colours by the alpha, for additive and premultiplied blending"),
        Type::Boolean,
        {},
        {},
        false};
    const ParameterInfo clear = backgroundParameter({});
    const ParameterInfo dark = backgroundParameter(QColor(render::Backdrop).name());
    media.push_back({"flipbook",
                     Tr::tr("Flipbook sheet"),
                     Tr::tr("All frames in one transparent picture, for any game engine. The size is that of a frame."),
                     "png",
                     {256, 256},
                     {framesParameter(64), columns, seconds, clear, premultiplied},
                     makeFlipbook});
    media.push_back({"sequence",
                     Tr::tr("PNG sequence"),
                     Tr::tr("A numbered, transparent picture for each frame."),
                     "png",
                     {512, 512},
                     {framesParameter(0), seconds, clear, premultiplied},
                     makeSequence});
    media.push_back({"gif",
                     Tr::tr("Animated GIF"),
                     Tr::tr("A small film for sharing."),
                     "gif",
                     {400, 400},
                     {framesParameter(0), seconds, dark},
                     makeGif});
    media.push_back({"strip",
                     Tr::tr("Film strip"),
                     Tr::tr("Moments side by side, with their times. The size is that of a frame."),
                     "png",
                     {256, 256},
                     {framesParameter(12), seconds, dark},
                     makeStrip});
    media.push_back({"still",
                     Tr::tr("Still"),
                     Tr::tr("One moment, as a transparent picture."),
                     "png",
                     {1024, 1024},
                     {clear, premultiplied},
                     makeStill});
}

} // namespace modelgrove
