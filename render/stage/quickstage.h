#pragma once

#include <modelgrove/render/stage.h>

#include <QPointer>
#include <QQmlComponent>

class QQuickItem;

namespace modelgrove::render {

/// Keeps one Qt Quick 3D view for each viewport inside an item.
class QuickStage
{
public:
    explicit QuickStage(QQmlEngine &engine);
    ~QuickStage();

    /// False if the QML modules are missing.
    bool isUsable() const { return m_component.isReady(); }
    /// A QQuickWidget replaces its root item when it moves into another window, so `parent` may differ between calls.
    void show(QQuickItem &parent, std::span<const Viewport> viewports,
              const std::function<double(const Animation &)> &momentOf, qreal pixelRatio);

private:
    class View;

    QQmlComponent m_component;
    QPointer<QObject> m_parent;
    std::vector<std::unique_ptr<View>> m_views;
    Frame m_frame;
};

} // namespace modelgrove::render
