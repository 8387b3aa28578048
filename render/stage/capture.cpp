#include "quickstage.h"

#include <QPainter>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

namespace modelgrove::render {

QImage capture(QSize size, std::span<const Viewport> viewports, std::optional<double> seconds, QColor background)
{
    const auto momentOf = [&](const Animation &animation) { return seconds.value_or(animation.showcaseTime()); };
    if (hasOpenGl()) {
        QQmlEngine engine;
        QQuickWindow window;
        window.setColor(background);
        window.resize(size);
        window.contentItem()->setSize(size);
        if (QuickStage stage(engine); stage.isUsable()) {
            stage.show(*window.contentItem(), viewports, momentOf, 1);
            if (const QImage picture = window.grabWindow(); picture.size() == size)
                return picture.convertToFormat(QImage::Format_RGB32);
        }
    }
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(background);
    QPainter painter(&picture);
    for (const Viewport &viewport : viewports)
        paintViewport(painter, viewport, momentOf(*viewport.animation));
    return picture;
}

} // namespace modelgrove::render
