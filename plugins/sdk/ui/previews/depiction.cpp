#include "cardlook.h"

#include <modelgrove/sdk/depiction.h>

#include <QPainter>
#include <QPainterPath>
#include <QSet>

namespace modelgrove {

namespace {

constexpr int Padding = 6;
constexpr int TallyHeight = 20;
constexpr int ScoreHeight = 16;
constexpr int CornerButtonWidth = 28;
constexpr double MarkRadius = 4.5;
constexpr int MarkWidth = 13;
constexpr int LinesInTooltip = 14;
/// From this size on, a card has larger text, and words that wrap.
constexpr QSize Roomy(170, 230);
/// A page is shrunk to this share of the width at most; what is still too long is cut off.
constexpr double NarrowestPage = 0.62;
/// The most of a card's height that words take.
constexpr double WordsUnderPicture = 0.16;
constexpr double WordsInSmallCard = 0.29;
constexpr double WordsInRoomyCard = 0.4;
constexpr double WordsWithProblem = 0.7;
constexpr QRgb ScoreBackdrop = 0xFF2A303A;
constexpr QRgb ProblemColour = 0xFFF0837B;

render::Mark markOf(Departure::Kind kind)
{
    return kind == Departure::Kind::Added     ? render::Mark::Added
           : kind == Departure::Kind::Removed ? render::Mark::Removed
                                              : render::Mark::Changed;
}

QString signedTextOf(const Departure &departure)
{
    return Departure::signOf(departure.kind) + departure.text;
}

/// Without what a value has become.
QString subjectOf(const Departure &departure)
{
    const QString line = signedTextOf(departure);
    return departure.kind == Departure::Kind::Changed ? line.left(line.lastIndexOf(" → ")) : line;
}

/// The best one is dark on light, and says so.
void paintScore(QPainter &painter, const Depiction &depiction, const QRect &area)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(depiction.isBest);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(depiction.isBest ? TextOnBackdrop : ScoreBackdrop));
    painter.drawRoundedRect(area, CardCornerRadius, CardCornerRadius);
    const QString form = depiction.isBest ? Tr::tr("Best · %1") : QStringLiteral("%1");
    const QFontMetrics metrics(font);
    const int room = area.width() - Padding - metrics.horizontalAdvance(form.arg(QString()));
    // The value comes last, and matters more than the objective's name.
    QString score = depiction.score;
    if (metrics.horizontalAdvance(score) > room)
        score = metrics.elidedText(score.section(' ', -1), Qt::ElideRight, room);
    painter.setPen(QColor(depiction.isBest ? render::Backdrop : TextOnBackdrop));
    painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, form.arg(score));
    painter.restore();
}

/// From the top: a tally of the differences, the picture or sketch, and as many of them in words as there is room for.
class CardPainter
{
public:
    CardPainter(QPainter &painter, const Card &card, const QRect &area)
        : m_painter(painter),
          m_card(card),
          m_area(area),
          m_isRoomy(area.width() >= Roomy.width() && area.height() >= Roomy.height()),
          m_metrics(useFont(painter, m_isRoomy ? 12 : 11)),
          m_textWidth(area.width() - 2 * Padding - MarkWidth)
    {
    }

    void paint()
    {
        if (m_card.isWordless)
            return m_card.pictures.empty() ? render::paintSketch(m_painter, m_card.sketch,
                                                                 m_area.adjusted(Padding, Padding, -Padding, -Padding))
                                           : paintPicture(m_area);
        const bool showsPicture = !m_card.pictures.empty() || m_card.awaitsPicture;
        const double share = showsPicture               ? WordsUnderPicture
                             : !m_isRoomy               ? WordsInSmallCard
                             : m_card.problem.isEmpty() ? WordsInRoomyCard
                                                        : WordsWithProblem;
        int room = int(m_area.height() * share);
        if (!m_card.pictures.empty() && m_isRoomy) {
            const QSize picture = m_card.pictures.front().size().scaled(m_area.size(), Qt::KeepAspectRatio);
            room = std::max(room, m_area.height() - picture.height() - Padding);
        }
        const std::vector<Line> lines = linesFor(room);
        int top = m_area.bottom() + 1 - (lines.empty() ? 0 : Padding / 2);
        for (const Line &line : lines)
            top -= line.height;
        // Pictures are compared best at one size, however much there is to say.
        if (showsPicture && !lines.empty())
            top = m_area.bottom() + 1 - Padding / 2 - room / m_metrics.height() * m_metrics.height();
        const QRect above(m_area.topLeft(), QPoint(m_area.right(), top - (lines.empty() ? 1 : Padding / 2 + 1)));

        if (!m_card.pictures.empty()) {
            paintPicture(above);
        } else if (m_card.awaitsPicture) {
            m_painter.setPen(MutedOnBackdrop);
            m_painter.drawText(above, Qt::AlignCenter, Tr::tr("Drawing…"));
        } else {
            render::paintSketch(m_painter, m_card.sketch, above.adjusted(Padding, TallyHeight, -Padding, 0));
            paintTally();
        }
        for (const Line &line : lines) {
            paintLine(line, top);
            top += line.height;
        }
    }

private:
    struct Line
    {
        QString text;
        int height;
        render::Mark mark = render::Mark::None;
        QRgb colour = TextOnBackdrop;
    };

    static QFontMetrics useFont(QPainter &painter, int pixels)
    {
        QFont font = painter.font();
        font.setPixelSize(pixels);
        painter.setFont(font);
        return QFontMetrics(font);
    }

    int heightOf(const QString &text) const
    {
        return m_metrics.boundingRect(QRect(0, 0, m_textWidth, 0), Qt::TextWordWrap, text).height();
    }

    Line lineOf(const Departure &departure, int room) const
    {
        const render::Mark mark = markOf(departure.kind);
        const bool fits = m_metrics.horizontalAdvance(departure.text) <= m_textWidth;
        if (const int height = heightOf(departure.text);
            !fits && m_isRoomy && height <= std::min(room, 2 * m_metrics.lineSpacing() + 2))
            return {departure.text, height, mark};
        // The end says what a value has become.
        const Qt::TextElideMode mode = mark == render::Mark::Changed ? Qt::ElideMiddle : Qt::ElideRight;
        return {fits ? departure.text : m_metrics.elidedText(departure.brief, mode, m_textWidth), m_metrics.height(),
                mark};
    }

    std::vector<Line> linesFor(int room) const
    {
        const int height = m_metrics.height();
        std::vector<Line> lines;
        const auto add = [&](const Line &line) {
            lines.push_back(line);
            room -= line.height;
        };
        if (!m_card.problem.isEmpty()) {
            const QString text = m_isRoomy ? Tr::tr("No preview: %1").arg(m_card.problem) : Tr::tr("No preview");
            add({text, std::min(heightOf(text), std::max(1, room / height) * height), render::Mark::None,
                 ProblemColour});
        }
        const Departures &departures = m_card.departures;
        if (departures.total() == 0 && room >= height)
            add({m_metrics.elidedText(Tr::tr("Same as the seed"), Qt::ElideRight, m_textWidth), height,
                 render::Mark::None, MutedOnBackdrop});
        int left = departures.total();
        // In a small card, the tally has to say that there are more.
        const bool countsRest = room >= 4 * height;
        for (const Departure &departure : departures.first) {
            const int usable = room - (countsRest && left > 1 ? height : 0);
            if (usable < height)
                break;
            add(lineOf(departure, usable));
            --left;
        }
        if (left > 0 && room >= height)
            add({Tr::tr("and %L1 more").arg(left), height, render::Mark::None, MutedOnBackdrop});
        return lines;
    }

    void paintLine(const Line &line, int top)
    {
        const bool marked = line.mark != render::Mark::None;
        const int left = m_area.left() + Padding;
        if (marked)
            render::paintMark(m_painter, line.mark, {left + MarkRadius, top + m_metrics.height() / 2.0}, MarkRadius);
        m_painter.setPen(line.colour);
        m_painter.drawText(QRect(left + (marked ? MarkWidth : 0), top, m_textWidth + 1, line.height),
                           line.height > m_metrics.height() ? Qt::TextWordWrap : Qt::TextSingleLine, line.text);
    }

    void paintTally()
    {
        std::vector<std::pair<QString, render::Mark>> parts;
        int width = -Padding;
        for (const auto kind : {Departure::Kind::Added, Departure::Kind::Removed, Departure::Kind::Changed}) {
            if (const int count = m_card.departures.counts[std::size_t(kind)]; count > 0) {
                parts.emplace_back(Departure::signOf(kind) + QString::number(count), markOf(kind));
                width += m_metrics.horizontalAdvance(parts.back().first) + Padding;
            }
        }
        QPoint at(m_area.center().x() - width / 2, m_area.top() + Padding - 2 + m_metrics.ascent());
        for (const auto &[text, mark] : parts) {
            m_painter.setPen(render::colourOf(mark));
            m_painter.drawText(at, text);
            at.rx() += m_metrics.horizontalAdvance(text) + Padding;
        }
    }

    void paintPicture(const QRect &room)
    {
        const QSizeF full = m_card.pictures.front().size();
        QSizeF size = full.scaled(room.size(), Qt::KeepAspectRatio);
        if (m_card.isPage && size.width() < room.width() * NarrowestPage)
            size = full * (room.width() * NarrowestPage / full.width());
        QRectF target(QPointF(), size);
        target.moveCenter(QRectF(room).center());
        if (m_card.isPage)
            target.moveTop(room.top());

        const double pixels = size.width() * m_painter.deviceTransform().m11();
        const QImage *best = &m_card.pictures.front();
        for (const QImage &picture : m_card.pictures)
            best = picture.width() >= pixels ? &picture : best;
        target = QRectF(target.toRect());
        size = target.size();
        QBrush brush(*best);
        brush.setTransform(QTransform::fromTranslate(target.left(), target.top())
                               .scale(size.width() / best->width(), size.height() / best->height()));
        // Unlike a clip, a filled path has smooth corners.
        QPainterPath card;
        card.addRoundedRect(m_area, CardCornerRadius, CardCornerRadius);
        m_painter.save();
        m_painter.setClipRect(target.intersected(room), Qt::IntersectClip);
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        m_painter.fillPath(card, brush);
        m_painter.restore();
    }

    QPainter &m_painter;
    const Card &m_card;
    QRect m_area;
    bool m_isRoomy;
    QFontMetrics m_metrics;
    int m_textWidth;
};

} // namespace

QString Card::text() const
{
    QStringList lines = isWordless ? QStringList() : departures.lines(LinesInTooltip);
    if (!problem.isEmpty())
        lines.prepend(Tr::tr("No preview: %1").arg(problem));
    return lines.join('\n');
}

void SharedDepartures::add(const Depiction &depiction)
{
    if (!depiction.card)
        return;
    ++m_cards;
    QSet<QString> lines;
    QSet<QString> subjects;
    for (const Departure &departure : depiction.card->departures.first) {
        lines << signedTextOf(departure);
        subjects << subjectOf(departure);
    }
    for (const QString &line : std::as_const(lines))
        ++m_lines[line];
    for (const QString &subject : std::as_const(subjects))
        ++m_subjects[subject];
}

Depiction SharedDepartures::particularFirst(Depiction depiction) const
{
    const auto ifShared = [this](int count) { return count > 1 && 2 * count >= m_cards ? count : 0; };
    if (!depiction.card)
        return depiction;
    std::multimap<std::pair<int, int>, const Departure *> ranked;
    for (const Departure &departure : depiction.card->departures.first) {
        ranked.emplace(std::pair(ifShared(m_lines.value(signedTextOf(departure))),
                                 ifShared(m_subjects.value(subjectOf(departure)))),
                       &departure);
    }
    auto card = std::make_shared<Card>(*depiction.card);
    card->departures.first.clear();
    for (const auto &[rank, departure] : ranked)
        card->departures.first.push_back(*departure);
    depiction.card = std::move(card);
    return depiction;
}

void paintDepiction(QPainter &painter, const Depiction &depiction, const render::Viewport &viewport,
                    const QColor &surround)
{
    QPainterPath rounded;
    rounded.addRoundedRect(viewport.area, CardCornerRadius, CardCornerRadius);
    if (depiction.animation) {
        rounded.addRect(viewport.area);
        painter.fillPath(rounded, surround);
        if (!depiction.animation->isStaged())
            render::paintScaleMarker(painter, viewport);
        if (!depiction.score.isEmpty()) {
            paintScore(painter, depiction,
                       {viewport.area.left() + CornerButtonWidth, viewport.area.top() + Padding,
                        viewport.area.width() - 2 * CornerButtonWidth, ScoreHeight});
        }
        return;
    }
    painter.fillPath(rounded, QColor(render::Backdrop));
    QRect area = viewport.area;
    if (!depiction.score.isEmpty()) {
        area.setHeight(area.height() - ScoreHeight);
        paintScore(painter, depiction, {area.left(), area.bottom() + 1, area.width(), ScoreHeight});
    }
    if (!depiction.card)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area, Qt::IntersectClip);
    CardPainter(painter, *depiction.card, area).paint();
    painter.restore();
}

} // namespace modelgrove
