#include "cardsview.h"

#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace modelgrove::workbench {

namespace {

constexpr int MarkSize = 26;

class Held : public render::Animation
{
public:
    explicit Held(render::AnimationPointer animation) : m_animation(std::move(animation)) {}

    void frameAt(double, render::Frame &frame) const override
    {
        m_animation->frameAt(m_animation->showcaseTime(), frame);
    }
    render::Bounds bounds() const override { return m_animation->bounds(); }
    double showcaseTime() const override { return 0; }
    double period() const override { return m_animation->period(); }

private:
    render::AnimationPointer m_animation;
};

/// From the top down, as many as take up to a third of the area.
void paintRemarks(QPainter &painter, QStringList lines, const QRect &area)
{
    constexpr int LineHeight = 16;
    constexpr int Narrowest = 120;
    const int most = area.width() < Narrowest ? 0 : area.height() / 3 / LineHeight;
    if (const qsizetype rest = lines.size() - most + 1; rest > 1 && most > 1)
        lines = lines.first(most - 1) << CardsView::tr("and %L1 more").arg(rest);
    painter.save();
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    for (int line = 0; line < std::min<qsizetype>(most, lines.size()); ++line) {
        const QString text = painter.fontMetrics().elidedText(lines[line], Qt::ElideRight, area.width() - 18);
        const QRect box(area.left() + 5, area.top() + 5 + line * LineHeight,
                        painter.fontMetrics().horizontalAdvance(text) + 8, LineHeight);
        painter.fillRect(box, QColor(16, 19, 24, 170));
        painter.setPen(text.startsWith('+')    ? QColor(BrightAccent)
                       : text.startsWith(u'−') ? QColor(0xF08A84)
                                               : QColor(0xC4CCD8));
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
    }
    painter.restore();
}

} // namespace

CardsView::CardsView(ExploreState &state, std::vector<Mark> marks)
    : m_state(state),
      m_marks(std::move(marks)),
      m_icons{{{Mark::Star, false}, icon("star")},         {{Mark::Star, true}, icon("star-filled", QColor(0xE5A50A))},
              {{Mark::Bookmark, false}, icon("bookmark")}, {{Mark::Bookmark, true}, icon("bookmark-filled", Accent)},
              {{Mark::Dislike, false}, icon("dislike")},   {{Mark::Dislike, true}, icon("dislike", QColor(0xE5534B))}}
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&m_state, &ExploreState::selectionChanged, this, &CardsView::updateOverlay);
}

QRect CardsView::markArea(const QRect &preview, Mark mark) const
{
    const auto place = int(std::ranges::find(m_marks, mark) - m_marks.begin());
    return {preview.right() + 1 - (place + 1) * MarkSize, preview.bottom() + Border, MarkSize, MarkSize};
}

void CardsView::setFitEach(bool fitEach)
{
    m_fitEach = fitEach;
    layOut();
}

void CardsView::setVariants(const std::vector<Variant> &variants)
{
    m_cards.clear();
    const SharedDepartures shared = variants.empty() ? SharedDepartures() : m_state.sharedDepartures();
    for (const Variant &variant : variants)
        m_cards.push_back({variant, shared.particularFirst(m_state.scoredDepictionOf(variant.individual))});
    layOut();
}

void CardsView::layOut()
{
    const std::vector<QRect> areas = arrange(rect().adjusted(Border, Border + 2, -Border, 0));
    std::vector<render::Viewport *> live;
    std::vector<render::Bounds> bounds;
    std::vector<float> aspects;
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        render::Viewport &viewport = m_cards[index].viewport;
        viewport = {areas[index], m_cards[index].depiction.animation};
        if (viewport.animation && !viewport.area.isEmpty()) {
            if (isHeld(int(index)))
                viewport.animation = std::make_shared<Held>(viewport.animation);
            live.push_back(&viewport);
            bounds.push_back(viewport.animation->bounds());
            aspects.push_back(float(viewport.area.width()) / float(viewport.area.height()));
        }
    }
    const std::vector<render::Camera> shared =
        render::camerasForComparing(bounds, aspects.empty() ? 1 : std::ranges::min(aspects));
    std::vector<render::Viewport> viewports;
    for (std::size_t index = 0; index < live.size(); ++index) {
        live[index]->camera = m_fitEach ? render::Camera::fitting(bounds[index], aspects[index]) : shared[index];
        viewports.push_back(*live[index]);
    }
    setViewports(viewports);
}

int CardsView::cardAt(QPoint point) const
{
    const auto found = std::ranges::find_if(m_cards, [&](const VariantGrid::Cell &card) {
        return card.viewport.area.adjusted(0, 0, 0, CaptionHeight).contains(point);
    });
    return found == m_cards.end() ? -1 : int(found - m_cards.begin());
}

std::optional<CardsView::Mark> CardsView::markAt(QPoint point) const
{
    const int index = cardAt(point);
    for (const Mark mark : m_marks) {
        if (index >= 0 && markArea(m_cards[std::size_t(index)].viewport.area, mark).contains(point))
            return mark;
    }
    return std::nullopt;
}

void CardsView::paintOverlay(QPainter &painter)
{
    for (int index = 0; index < int(m_cards.size()); ++index)
        paintCard(painter, index);
    if (!m_cards.empty())
        return;
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, whyEmpty());
}

void CardsView::paintCard(QPainter &painter, int index)
{
    const VariantGrid::Cell &card = m_cards[std::size_t(index)];
    const IndividualPointer &individual = card.variant.individual;
    const QRect area = card.viewport.area;
    const QPalette colours = QApplication::palette();
    const bool selected = individual == m_state.selection();
    const bool picked = hasMark(individual, Mark::Star);

    paintDepiction(painter, card.depiction, card.viewport, colours.window().color());
    paintRemarks(painter, remarksOn(index), area.adjusted(0, card.depiction.score.isEmpty() ? 0 : MarkSize, 0, 0));
    if (hasMark(individual, Mark::Dislike)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(16, 19, 24, 160));
        painter.drawRoundedRect(area, 7, 7);
    }
    painter.setBrush(Qt::NoBrush);
    if (picked) {
        const double inset = selected ? Border - 1 : 0;
        painter.setPen(QPen(QColor(StarColour), 2));
        painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), 7 - inset / 2, 7 - inset / 2);
    }
    if (selected) {
        painter.setPen(QPen(colours.link().color(), Border));
        painter.drawRoundedRect(QRectF(area).adjusted(-0.5, -0.5, 0.5, 0.5), 8, 8);
    }

    QRect caption(area.left() + 4, area.bottom() + Border, area.width() - 4, MarkSize);
    for (const Mark mark : m_marks) {
        const bool isSet = hasMark(individual, mark);
        const bool isOffered = selected || index == m_hovered;
        if (!isSet && !isOffered && mark != Mark::Star)
            continue;
        painter.setOpacity(isSet ? 1 : isOffered ? 0.8 : 0.45);
        m_icons.at({mark, isSet}).paint(&painter, markArea(area, mark).adjusted(4, 4, -4, -4));
        caption.setRight(markArea(area, mark).left());
    }
    painter.setOpacity(1);
    painter.setPen((selected || picked ? colours.windowText() : colours.placeholderText()).color());
    painter.drawText(caption, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(captionOf(index), Qt::ElideRight, caption.width()));
}

bool CardsView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return StageWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const std::optional<Mark> mark = markAt(help->pos());
    const int index = cardAt(help->pos());
    QString tip = index < 0 ? QString() : captionOf(index);
    if (index >= 0 && !m_cards[std::size_t(index)].depiction.score.isEmpty())
        tip += '\n' + m_cards[std::size_t(index)].depiction.score;
    if (index >= 0 && m_cards[std::size_t(index)].depiction.card)
        tip += '\n' + m_cards[std::size_t(index)].depiction.card->text();
    if (index >= 0)
        tip += '\n' + remarksOn(index).join('\n');
    QToolTip::showText(help->globalPos(), plainTip(mark ? tipOf(*mark) : tip.trimmed()), this);
    return true;
}

void CardsView::resizeEvent(QResizeEvent *event)
{
    StageWidget::resizeEvent(event);
    layOut();
}

void CardsView::mouseMoveEvent(QMouseEvent *event)
{
    if (const int hovered = cardAt(event->pos()); std::exchange(m_hovered, hovered) != hovered)
        updateOverlay();
}

void CardsView::leaveEvent(QEvent *)
{
    m_hovered = -1;
    updateOverlay();
}

void CardsView::mousePressEvent(QMouseEvent *event)
{
    const int index = cardAt(event->pos());
    if (index < 0)
        return;
    const IndividualPointer individual = individualAt(index);
    const std::optional<Mark> mark = markAt(event->pos());
    m_state.select(individual);
    if (event->button() != Qt::LeftButton)
        return;
    if (mark || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        toggleMark(individual, mark.value_or(Mark::Star));
}

void CardsView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const int index = cardAt(event->pos()); index >= 0 && !markAt(event->pos()))
        toggleMark(IndividualPointer(individualAt(index)), Mark::Star);
}

} // namespace modelgrove::workbench
