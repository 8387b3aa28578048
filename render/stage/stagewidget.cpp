#include "quickstage.h"

#include <modelgrove/render/playback.h>

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QQuickItem>
#include <QQuickWidget>

namespace modelgrove::render {

namespace {

constexpr int FrameMilliseconds = 16;

/// Turns and zooms a stage's viewpoint with the mouse and the keyboard.
class Orbiter : public QObject
{
public:
    explicit Orbiter(StageWidget &stage) : QObject(&stage), m_stage(stage) { stage.installEventFilter(this); }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        constexpr float DegreesPerPixel = 0.45F;
        constexpr float DegreesPerKey = 10;
        // A widget still gets events while it is being destroyed.
        if (!qobject_cast<StageWidget *>(watched))
            return false;
        Viewpoint view = m_stage.playback().viewpoint();
        if (event->type() == QEvent::MouseButtonPress) {
            m_last = static_cast<QMouseEvent *>(event)->position();
            return true;
        }
        if (event->type() == QEvent::MouseMove && static_cast<QMouseEvent *>(event)->buttons() != Qt::NoButton) {
            const QPointF place = static_cast<QMouseEvent *>(event)->position();
            const QPointF moved = place - std::exchange(m_last, place);
            view.yaw -= float(moved.x()) * DegreesPerPixel;
            view.pitch += float(moved.y()) * DegreesPerPixel;
        } else if (event->type() == QEvent::MouseButtonDblClick) {
            view = {};
        } else if (event->type() == QEvent::Wheel) {
            view.zoom *= std::exp2(float(static_cast<QWheelEvent *>(event)->angleDelta().y()) / 480);
        } else if (event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent *>(event)->key();
            const auto sign = [&](int more, int less) { return float(int(key == more) - int(key == less)); };
            view.yaw += sign(Qt::Key_Left, Qt::Key_Right) * DegreesPerKey;
            view.pitch += sign(Qt::Key_Down, Qt::Key_Up) * DegreesPerKey;
            view.zoom *= std::exp2(sign(Qt::Key_Plus, Qt::Key_Minus) / 4);
        }
        if (view == m_stage.playback().viewpoint())
            return false;
        m_stage.playback().setViewpoint(view);
        return true;
    }

private:
    StageWidget &m_stage;
    QPointF m_last;
};

} // namespace

class StageWidget::Overlay : public QWidget
{
public:
    explicit Overlay(StageWidget &stage) : QWidget(&stage), m_stage(stage)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        QRegion around(rect());
        for (const Viewport &viewport : m_stage.m_viewports)
            around -= viewport.area;
        for (const QRect &part : around)
            painter.fillRect(part, QApplication::palette().window());
        painter.setRenderHint(QPainter::Antialiasing);
        m_stage.paintOverlay(painter);
    }

private:
    StageWidget &m_stage;
};

StageWidget::StageWidget(QWidget *parent) : QWidget(parent)
{
    if (hasOpenGl()) {
        m_quick = new QQuickWidget(this);
        m_quick->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_quick->setFocusPolicy(Qt::NoFocus);
        m_quick->setResizeMode(QQuickWidget::SizeRootObjectToView);
        m_quick->setSource(QUrl("qrc:/modelgrove/render/stage/Stage.qml"));
        if (m_quick->rootObject())
            m_stage = std::make_unique<QuickStage>(*m_quick->engine());
        if (!m_stage || !m_stage->isUsable()) {
            m_stage.reset();
            delete std::exchange(m_quick, nullptr);
        }
    }
    m_overlay = new Overlay(*this);
    m_timer.setInterval(FrameMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &StageWidget::advance);
    setPlayback(*new Playback(this));
}

StageWidget::~StageWidget() = default;

void StageWidget::prepareWindow(QWidget &window)
{
    if (hasOpenGl())
        (new QQuickWidget(&window))->hide();
}

void StageWidget::setViewports(std::vector<Viewport> viewports)
{
    m_viewports = std::move(viewports);
    advance();
    updateOverlay();
}

void StageWidget::setPlayback(Playback &playback)
{
    if (m_playback)
        m_playback->disconnect(this);
    m_playback = &playback;
    for (const auto signal : {&Playback::clockChanged, &Playback::viewChanged})
        connect(&playback, signal, this, &StageWidget::advance);
    advance();
}

void StageWidget::enableOrbit()
{
    new Orbiter(*this);
    setFocusPolicy(Qt::TabFocus);
}

void StageWidget::updateOverlay()
{
    m_overlay->update();
}

std::vector<Viewport> StageWidget::viewed() const
{
    std::vector<Viewport> viewports = m_viewports;
    for (Viewport &viewport : viewports) {
        viewport.viewing = m_playback->viewing();
        viewport.camera.yaw += m_playback->viewpoint().yaw;
        viewport.camera.pitch += m_playback->viewpoint().pitch;
    }
    return viewports;
}

void StageWidget::advance()
{
    const bool playing = isVisible() && !m_playback->isPaused() && !m_viewports.empty();
    if (playing && m_timer.isActive())
        m_playback->tick();
    if (!playing)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();

    if (!isVisible())
        return;
    if (!m_stage)
        return update();
    // The widget gets a new Quick window whenever it moves into another top-level window.
    connect(m_quick->quickWindow(), &QQuickWindow::afterRendering, this, &StageWidget::frameShown,
            Qt::UniqueConnection);
    m_stage->show(
        *m_quick->rootObject(), viewed(),
        [this](const Animation &animation) { return m_playback->momentOf(animation); }, devicePixelRatioF());
}

void StageWidget::paintEvent(QPaintEvent *)
{
    if (m_stage)
        return;
    QPainter painter(this);
    for (const Viewport &viewport : viewed())
        paintViewport(painter, viewport, m_playback->momentOf(*viewport.animation));
    Q_EMIT frameShown();
}

void StageWidget::resizeEvent(QResizeEvent *)
{
    if (m_quick)
        m_quick->resize(size());
    m_overlay->resize(size());
}

void StageWidget::showEvent(QShowEvent *)
{
    advance();
}

} // namespace modelgrove::render
