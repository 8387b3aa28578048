#include "previewpane.h"

#include "playback/documentplayback.h"

#include <modelgrove/sdk/controls.h>

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace modelgrove::workbench {

namespace {

constexpr int Margin = 8;
constexpr int Gap = 6;

} // namespace

PreviewPane::PreviewPane(ExploreState &state, const Document &document) : m_state(state)
{
    setAccessibleName(tr("The selected variant beside your model"));
    setMinimumSize(300, 120);
    setPlayback(playbackOf(document));
    enableOrbit();
    connect(&playback(), &render::Playback::viewChanged, this, &PreviewPane::layOut);
    m_showReference = [this, &document] {
        m_sides[1].caption = tr("Reference: %1").arg(document.name());
        if (std::exchange(m_referenceIsStale, false))
            m_reference = std::make_shared<Individual>(Individual{document.model()});
        refresh();
    };
    connect(&state, &ExploreState::selectionChanged, this, &PreviewPane::refresh);
    connect(&state.controller(), &ExplorationController::changed, this, &PreviewPane::refresh);
    connect(&state, &ExploreState::depictionsChanged, this, &PreviewPane::refresh);
    connect(&document, &Document::modelChanged, this, [this] {
        m_referenceIsStale = true;
        isVisible() ? m_showReference() : void();
    });
    connect(&document, &Document::stateChanged, this, [this] { isVisible() ? m_showReference() : void(); });
    m_sides[0].caption = tr("Selected");
    m_showReference();
}

void PreviewPane::refresh()
{
    m_sides[0].depiction = m_state.scoredDepictionOf(m_state.selection());
    if (m_sides[0].depiction.card)
        m_sides[0].depiction = m_state.sharedDepartures().particularFirst(m_sides[0].depiction);
    m_sides[1].depiction = m_state.depictionOfReference(m_reference);
    layOut();
}

bool PreviewPane::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return StageWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString tip;
    for (const Side &side : m_sides) {
        if (side.depiction.card && side.viewport.area.contains(help->pos()))
            tip = side.depiction.card->text();
        else if (side.viewport.area.contains(help->pos()))
            tip = tr("Drag to orbit, turn the wheel to zoom, and double-click to reset");
    }
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

void PreviewPane::showEvent(QShowEvent *event)
{
    StageWidget::showEvent(event);
    m_showReference();
}

void PreviewPane::layOut()
{
    const QRect area = rect().adjusted(Margin, fontMetrics().height() + 2 * Margin, -Margin, -Margin);
    const int wide = area.width() * 4 / 7;
    m_sides[0].viewport = {QRect(area.topLeft(), QSize(wide, area.height())), m_sides[0].depiction.animation};
    m_sides[1].viewport = {area.adjusted(wide + Gap, 0, 0, 0), m_sides[1].depiction.animation};

    std::vector<render::Viewport *> live;
    float halfHeight = 0;
    for (Side &side : m_sides) {
        render::Viewport &viewport = side.viewport;
        if (!viewport.animation || viewport.area.isEmpty())
            continue;
        viewport.camera =
            render::Camera::fitting(viewport.animation->bounds(), float(viewport.area.width()) / float(area.height()));
        halfHeight = std::max(halfHeight, viewport.camera.halfHeight);
        live.push_back(&viewport);
    }
    std::vector<render::Viewport> viewports;
    for (render::Viewport *viewport : live) {
        constexpr float SmallestShare = 0.55F;
        if (viewport->camera.halfHeight >= halfHeight * SmallestShare)
            viewport->camera.halfHeight = halfHeight;
        viewport->camera.halfHeight /= playback().viewpoint().zoom;
        viewports.push_back(*viewport);
    }
    setViewports(viewports);
}

void PreviewPane::paintOverlay(QPainter &painter)
{
    for (const Side &side : m_sides) {
        const QRect area = side.viewport.area;
        paintDepiction(painter, side.depiction, side.viewport, QApplication::palette().window().color());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRect(area.left() + 2, 2, area.width(), area.top()), Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(side.caption, Qt::ElideMiddle, area.width() - 2));
    }
}

void PreviewPane::resizeEvent(QResizeEvent *event)
{
    StageWidget::resizeEvent(event);
    layOut();
}

} // namespace modelgrove::workbench
