#include "thumbnails.h"

#include <modelgrove/render/colours.h>

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainterPath>

namespace modelgrove::levels {

namespace {

constexpr int HistoryPlaces = 5;
constexpr int MostPixelsAcross = 192;

/// A floor plan, with its changes in colour.
class Thumbnail : public QAbstractButton
{
public:
    Thumbnail(const Dialogue &dialogue, int side, bool hasCaption) : m_dialogue(dialogue), m_side(side)
    {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(side, side + (hasCaption ? fontMetrics().height() + 2 : 0));
    }

    /// Without a floor it is an empty frame.
    void present(const Offer *offer, const BitGrid *floor, std::size_t age, bool isShown)
    {
        m_basis = floor ? offer->basis : BitGrid();
        m_floor = floor ? *floor : BitGrid();
        m_vividness = Dialogue::vividnessAt(age);
        setEnabled(floor != nullptr);
        setChecked(floor != nullptr && isShown);
        update();
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF frame(1, 1, m_side - 2, m_side - 2);
        QPainterPath shape;
        shape.addRoundedRect(frame, 5, 5);
        painter.fillPath(shape, palette().base());
        if (isEnabled()) {
            const QRectF room = frame.adjusted(3, 3, -3, -3);
            QRectF area({}, QSizeF(m_floor.size()).scaled(room.size(), Qt::KeepAspectRatio));
            area.moveCenter(room.center());
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(area, picture());
        }
        const bool isMarked = isChecked() || hasFocus() || (underMouse() && isEnabled());
        painter.strokePath(shape,
                           QPen(palette().color(isMarked ? QPalette::Link : QPalette::Mid), isChecked() ? 2 : 1));
        QFont small = font();
        small.setPointSizeF(0.88 * small.pointSizeF());
        small.setBold(isChecked());
        painter.setFont(small);
        painter.setPen(palette().color(isChecked() ? QPalette::WindowText : QPalette::PlaceholderText));
        painter.drawText(rect().adjusted(0, m_side, 0, 0), Qt::AlignCenter,
                         QFontMetrics(small).elidedText(text(), Qt::ElideRight, width()));
    }

private:
    /// Sampled, so that its cost does not grow with the level.
    QImage picture() const
    {
        const PlanColours colours = m_dialogue.preferences().appliedTo(PlanColours(palette()));
        const QColor floor = colours.isDark ? colours.floor.lighter(135) : colours.floor;
        const QColor wall = colours.isDark ? colours.wall : colours.wall.darker(125);
        // Floor stays lighter than wall, so the plan can be read without colour.
        const QRgb inks[2][2] = {
            {wall.rgb(), render::mixed(floor, colours.added, float((colours.isDark ? 0.9 : 0.45) * m_vividness)).rgb()},
            {render::mixed(wall, colours.removed, float((colours.isDark ? 0.3 : 0.6) * m_vividness)).rgb(),
             floor.rgb()}};
        const QSize cells = m_floor.size();
        const int across = std::min(MostPixelsAcross, qRound(2 * m_side * devicePixelRatioF()));
        QImage image(cells.scaled(across, across, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
            for (int x = 0; x < image.width(); ++x) {
                const QPoint cell(x * cells.width() / image.width(), y * cells.height() / image.height());
                row[x] = inks[int(m_basis.has(cell))][int(m_floor.has(cell))];
            }
        }
        return image;
    }

    const Dialogue &m_dialogue;
    int m_side;
    BitGrid m_basis;
    BitGrid m_floor;
    double m_vividness = 1;
};

QWidget *emptyRow()
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return row;
}

void spreadIn(QWidget &row, QWidget *thumbnail)
{
    auto *layout = static_cast<QHBoxLayout *>(row.layout());
    if (layout->count() > 0)
        layout->addStretch();
    layout->addWidget(thumbnail);
}

} // namespace

QString nameOfPool(const QString &pool)
{
    return pool == "convergence"  ? Tr::tr("Convergence")
           : pool == "innovation" ? Tr::tr("Innovation")
                                  : Tr::tr("Guidelines");
}

QWidget *makePoolRow(Dialogue &dialogue)
{
    QWidget *row = emptyRow();
    for (const auto &[id, tip] :
         {std::pair<QString, QString>("convergence", Tr::tr("The idea that is closest to your level")),
          {"innovation", Tr::tr("The idea that is least like your level")},
          {"guidelines", Tr::tr("The idea that follows the guidelines best")}}) {
        auto *thumbnail = new Thumbnail(dialogue, 82, true);
        thumbnail->setObjectName("best-" + id);
        thumbnail->setText(nameOfPool(id));
        thumbnail->setToolTip(tip);
        spreadIn(*row, thumbnail);
        const auto follow = [&dialogue, thumbnail, pool = id] {
            const std::size_t age = dialogue.age().value_or(0);
            const Offer *offer = age < dialogue.history().size() ? &dialogue.history()[age] : nullptr;
            const bool hasBest = offer && offer->bestOfPools.contains(pool);
            thumbnail->present(offer, hasBest ? &offer->bestOfPools.at(pool) : nullptr, age, dialogue.pool() == pool);
        };
        QObject::connect(&dialogue, &Dialogue::changed, thumbnail, follow);
        QObject::connect(thumbnail, &QAbstractButton::clicked, thumbnail, [&dialogue, pool = id] {
            dialogue.show(dialogue.age().value_or(0), dialogue.pool() == pool ? QString() : pool);
        });
        follow();
    }
    return row;
}

QWidget *makeHistoryRow(Dialogue &dialogue)
{
    QWidget *row = emptyRow();
    for (int place = HistoryPlaces - 1; place >= 0; --place) {
        auto *thumbnail = new Thumbnail(dialogue, 48, false);
        thumbnail->setObjectName("history" + QString::number(place));
        spreadIn(*row, thumbnail);
        // It turns by pages, so nothing moves under the pointer.
        const auto ageThere = [&dialogue, place] {
            return dialogue.age().value_or(0) / HistoryPlaces * HistoryPlaces + place;
        };
        const auto follow = [&dialogue, thumbnail, ageThere] {
            const std::size_t age = ageThere();
            const Offer *offer = age < dialogue.history().size() ? &dialogue.history()[age] : nullptr;
            thumbnail->present(offer, offer ? &offer->floor : nullptr, age, dialogue.age() == age);
            thumbnail->setToolTip(offer ? Tr::tr("Suggestion %L1").arg(offer->number) : QString());
            thumbnail->setAccessibleName(thumbnail->toolTip());
        };
        QObject::connect(&dialogue, &Dialogue::changed, thumbnail, follow);
        QObject::connect(thumbnail, &QAbstractButton::clicked, thumbnail,
                         [&dialogue, ageThere] { dialogue.show(ageThere()); });
        follow();
    }
    return row;
}

} // namespace modelgrove::levels
