#include "favouritesstrip.h"

#include "style/icons.h"
#include "style/theme.h"

#include <QPainter>

namespace modelgrove::workbench {

namespace {

constexpr QSize StillSize(46, 44);
constexpr int ScrollBarHeight = 7;

} // namespace

QPixmap stillOf(const Depiction &depiction, QSize size, qreal pixelRatio)
{
    // Drawn at twice the size, so that small particles stay in proportion.
    QImage picture(size * pixelRatio * 2, QImage::Format_RGB32);
    picture.fill(render::Backdrop);
    if (const render::AnimationPointer &animation = depiction.animation) {
        QPainter painter(&picture);
        const render::Camera camera =
            render::Camera::fitting(animation->bounds(), float(size.width()) / float(size.height()));
        render::paintViewport(painter, {picture.rect(), animation, camera}, animation->showcaseTime());
    }
    QPixmap still(size * pixelRatio);
    still.fill(Qt::transparent);
    {
        QPainter painter(&still);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(picture.scaled(still.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.drawRoundedRect(still.rect(), 6 * pixelRatio, 6 * pixelRatio);
    }
    still.setDevicePixelRatio(pixelRatio);
    return still;
}

FavouritesStrip::FavouritesStrip(ExploreState &state) : m_state(state)
{
    setAccessibleName(tr("Favourites"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize(StillSize);
    setGridSize(StillSize + QSize(8, 8));
    setFixedHeight(gridSize().height() + ScrollBarHeight + 2);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    setStyleSheet(QString("QListView, QScrollBar { background: transparent; } QScrollBar { height: %1px; }"
                          "QScrollBar::handle { background: palette(link); border-radius: 3px; }"
                          "QScrollBar::add-line, QScrollBar::sub-line { width: 0; }")
                      .arg(ScrollBarHeight));
    connect(&state.controller(), &ExplorationController::changed, this, &FavouritesStrip::refresh);
    connect(&state, &ExploreState::selectionChanged, this, &FavouritesStrip::showSelection);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().isEmpty())
            m_state.select(m_individuals[std::size_t(row(selectedItems().front()))]);
    });
    refresh();
}

void FavouritesStrip::refresh()
{
    if (m_shown == m_state.choices())
        return;
    m_shown = m_state.choices();
    const QSignalBlocker quiet(this);
    clear();
    m_individuals = m_shown.favourites;
    m_individuals.insert(m_individuals.end(), m_shown.dislikes.begin(), m_shown.dislikes.end());
    for (const IndividualPointer &individual : m_individuals) {
        const bool liked = m_shown.isFavourite(individual);
        QPixmap still = stillOf(m_state.depictionOf(individual), StillSize, devicePixelRatioF());
        {
            QPainter painter(&still);
            (liked ? icon("star-filled", StarColour) : icon("dislike", QColor(0xFF7B72)))
                .paint(&painter, StillSize.width() - 16, 2, 14, 14);
        }
        QIcon picture(still);
        picture.addPixmap(still, QIcon::Selected);
        auto *item = new QListWidgetItem(picture, {}, this);
        const QString text = (liked ? tr("Favourite: %1") : tr("Disliked: %1")).arg(m_state.describe(*individual));
        item->setToolTip(plainTip(text));
        item->setData(Qt::AccessibleTextRole, text);
        item->setSizeHint(gridSize() - QSize(2, 2));
    }
    showSelection();
}

void FavouritesStrip::showSelection()
{
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(m_individuals, m_state.selection());
    setCurrentRow(found == m_individuals.end() ? -1 : int(found - m_individuals.begin()),
                  QItemSelectionModel::ClearAndSelect);
}

void FavouritesStrip::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignVCenter | Qt::TextWordWrap,
                     tr("Star the ones you like, then press Evolve for more like them."));
}

} // namespace modelgrove::workbench
