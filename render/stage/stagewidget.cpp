#include "quickstage.h"

#include <QApplication>
#include <QPainter>
#include <QQuickItem>
#include <QQuickWidget>

namespace modelgrove::render {

namespace {

constexpr int FrameMilliseconds = 16;
/// After a longer hitch, the animation goes on from where it was.
constexpr double LongestStep = 0.25;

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

void StageWidget::setPaused(bool paused)
{
    m_paused = paused;
    m_seconds = 0;
    advance();
}

void StageWidget::updateOverlay()
{
    m_overlay->update();
}

double StageWidget::momentOf(const Animation &animation) const
{
    return animation.showcaseTime() + m_seconds;
}

void StageWidget::advance()
{
    const bool playing = isVisible() && !m_paused && !m_viewports.empty();
    if (playing && m_timer.isActive())
        m_seconds += std::min(LongestStep, double(m_sinceFrame.elapsed()) / 1000);
    m_sinceFrame.start();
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
        *m_quick->rootObject(), m_viewports, [this](const Animation &animation) { return momentOf(animation); },
        devicePixelRatioF());
}

void StageWidget::paintEvent(QPaintEvent *)
{
    if (m_stage)
        return;
    QPainter painter(this);
    for (const Viewport &viewport : m_viewports)
        paintViewport(painter, viewport, momentOf(*viewport.animation));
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
