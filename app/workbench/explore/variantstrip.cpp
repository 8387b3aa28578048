#include "variantstrip.h"

#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

#include <QPainter>

namespace modelgrove::workbench {

namespace {

constexpr QSize StillSize(46, 44);
constexpr int CardWidth = 160;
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
    } else {
        // A card is laid out at the size of a cell, and shrunk.
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const QSize card = size * CardWidth / size.width();
        painter.scale(double(picture.width()) / card.width(), double(picture.height()) / card.height());
        paintDepiction(painter, depiction, {QRect(QPoint(), card)}, render::Backdrop);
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

VariantStrip::VariantStrip(ExploreState &state, const QString &name, QString hint)
    : m_state(state), m_hint(std::move(hint))
{
    setAccessibleName(name);
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize(StillSize);
    setGridSize(StillSize + QSize(8, 8));
    setFixedHeight(gridSize().height() + ScrollBarHeight + 2);
    setViewportMargins(0, 4, 0, 0);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    setStyleSheet(QString("QListView, QListView::item { background: transparent; } QScrollBar { height: %1px; }"
                          "QScrollBar::handle { background: palette(link); border-radius: 3px; margin: 0; }")
                      .arg(ScrollBarHeight));
    connect(&state, &ExploreState::depictionsChanged, this, &VariantStrip::rebuild);
    connect(&state, &ExploreState::selectionChanged, this, &VariantStrip::showSelection);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().isEmpty())
            m_state.select(m_entries[std::size_t(row(selectedItems().front()))].individual);
    });
}

void VariantStrip::setEntries(const std::vector<Entry> &entries)
{
    if (std::exchange(m_entries, entries) != entries)
        rebuild();
}

void VariantStrip::rebuild()
{
    const QSignalBlocker quiet(this);
    // Items are reused, so that the strip stays scrolled as it is.
    while (count() > std::ssize(m_entries))
        delete item(count() - 1);
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        const Entry &entry = m_entries[std::size_t(index)];
        const Depiction depiction = m_state.depictionOf(entry.individual);
        QPixmap still = stillOf(depiction, StillSize, devicePixelRatioF());
        {
            QPainter painter(&still);
            icon(entry.mark, entry.colour).paint(&painter, StillSize.width() - 16, 2, 14, 14);
        }
        QIcon picture(still);
        {
            QPainter painter(&still);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(QColor(BrightAccent), 2));
            painter.drawRoundedRect(QRect(QPoint(), StillSize).adjusted(1, 1, -1, -1), 5, 5);
        }
        picture.addPixmap(still, QIcon::Selected);
        QListWidgetItem *item = index < count() ? this->item(index) : new QListWidgetItem(this);
        item->setIcon(picture);
        const QString place = m_state.describe(*entry.individual);
        const QString text = place.isEmpty() ? entry.role : tr("%1: %2").arg(entry.role, place);
        item->setToolTip(plainTip(depiction.card ? text + '\n' + depiction.card->text() : text));
        item->setData(Qt::AccessibleTextRole, text);
        item->setSizeHint(gridSize() - QSize(2, 2));
    }
    showSelection();
}

void VariantStrip::showSelection()
{
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(m_entries, m_state.selection(), &Entry::individual);
    setCurrentRow(found == m_entries.end() ? -1 : int(found - m_entries.begin()), QItemSelectionModel::ClearAndSelect);
}

void VariantStrip::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    const QRect area = viewport()->rect().adjusted(0, 0, 0, -viewportMargins().top());
    if (painter.boundingRect(area, Qt::TextWordWrap, m_hint).height() <= area.height())
        painter.drawText(area, Qt::AlignVCenter | Qt::TextWordWrap, m_hint);
}

} // namespace modelgrove::workbench
