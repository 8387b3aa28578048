#pragma once

#include <modelgrove/render/stage.h>

#include <QQmlComponent>

class QQuickItem;

namespace modelgrove::render {

/// Keeps one Qt Quick 3D view for each viewport inside an item.
class QuickStage
{
public:
    QuickStage(QQmlEngine &engine, QQuickItem &parent);
    ~QuickStage();

    /// False if the QML modules are missing.
    bool isUsable() const { return m_component.isReady(); }
    void show(std::span<const Viewport> viewports, const std::function<double(const Animation &)> &momentOf,
              qreal pixelRatio);

private:
    class View;

    QQmlComponent m_component;
    QQuickItem &m_parent;
    std::vector<std::unique_ptr<View>> m_views;
    Frame m_frame;
};

} // namespace modelgrove::render
