#include "tilepalette.h"

#include "controls.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QListWidget>

namespace modelgrove::levels {

namespace {

constexpr int PictureSide = 64;
constexpr int Width = 164;

/// A corner that is cut off tells a wall from a floor without colour.
QIcon framed(const QImage &picture, bool isSolid)
{
    QPixmap result(PictureSide, PictureSide);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.drawImage(result.rect(), picture);
    painter.setPen(QPen(QColor(128, 134, 146), 4));
    painter.drawRect(result.rect());
    if (isSolid) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 3));
        painter.setBrush(Qt::black);
        painter.drawPolygon(
            QPolygon({{PictureSide + 2, 42}, {PictureSide + 2, PictureSide + 2}, {42, PictureSide + 2}}));
    }
    painter.end();
    QIcon icon(result);
    icon.addPixmap(result, QIcon::Selected);
    return icon;
}

} // namespace

QIcon swatchOf(int tile, bool isSolid, const QPalette &palette)
{
    const PlanColours colours(palette);
    QImage plain(1, 1, QImage::Format_RGB32);
    plain.fill(tinted(isSolid ? colours.wall : colours.floor, tile));
    return framed(plain, isSolid && tile >= FirstKind);
}

TilePalette::TilePalette(Board &board, Toolbox &toolbox, const Scenery &scenery, QWidget *parent)
    : QWidget(parent),
      m_board(board),
      m_toolbox(toolbox),
      m_scenery(scenery),
      m_list(new QListWidget),
      m_name(new ElidedLabel("muted")),
      m_solid(new QCheckBox(tr("Counts as wall")))
{
    setFixedWidth(Width);
    m_list->setObjectName("tiles");
    m_list->setAccessibleName(tr("Tiles"));
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_solid->setObjectName("solid");
    m_solid->setFocusPolicy(Qt::TabFocus);
    m_solid->setToolTip(tr("Nobody can walk on this tile. Paths and suggestions follow what you say here."));
    auto *column = new QVBoxLayout;
    column->setContentsMargins(8, 10, 2, 10);
    column->setSpacing(6);
    column->addWidget(plainLabel(tr("Tiles"), "heading"));
    column->addWidget(m_list, 1);
    column->addWidget(m_name);
    column->addWidget(m_solid);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(column, 1);
    row->addWidget(rule(Qt::Vertical));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int kind) {
        if (kind >= 0)
            m_toolbox.takeTile(FirstKind + kind);
    });
    connect(m_solid, &QCheckBox::clicked, this, [this](bool isSolid) {
        m_board.edit(isSolid ? tr("Count Tile as Wall") : tr("Count Tile as Floor"), [&](Level &level) {
            level.kinds[std::size_t(m_toolbox.grip().tile - FirstKind)].solid = isSolid;
        });
    });
    connect(&toolbox, &Toolbox::changed, this, &TilePalette::showChoice);
    connect(&scenery, &Scenery::artChanged, this, &TilePalette::list);
    connect(&board, &Board::levelChanged, this, [this] {
        if (m_listed != m_board.level().kinds)
            list();
    });
    list();
}

void TilePalette::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !m_listed.empty())
        list();
}

QIcon TilePalette::pictureOf(std::size_t kind) const
{
    const TileKind &tile = m_listed[kind];
    const QImage art = m_scenery.art() ? m_scenery.art()->pictureOf(tile) : QImage();
    return art.isNull() ? swatchOf(FirstKind + int(kind), tile.solid, palette()) : framed(art, tile.solid);
}

void TilePalette::list()
{
    m_listed = m_board.level().kinds;
    const bool hasArt = m_scenery.art() != nullptr;
    {
        const QSignalBlocker quiet(m_list);
        m_list->setViewMode(hasArt ? QListView::IconMode : QListView::ListMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize(hasArt ? QSize(28, 28) : QSize(18, 18));
        m_list->setGridSize(hasArt ? QSize(35, 35) : QSize());
        // The items are kept, and with them the place in the list.
        while (m_list->count() > std::ssize(m_listed))
            delete m_list->takeItem(m_list->count() - 1);
        for (std::size_t kind = 0; kind < m_listed.size(); ++kind) {
            QListWidgetItem *item = int(kind) < m_list->count() ? m_list->item(int(kind)) : new QListWidgetItem(m_list);
            item->setIcon(pictureOf(kind));
            item->setData(Qt::DisplayRole, hasArt ? QVariant() : m_listed[kind].name);
            item->setData(Qt::AccessibleTextRole, m_listed[kind].name);
            item->setToolTip(
                plainTip((m_listed[kind].solid ? tr("%1 (wall)") : tr("%1 (floor)")).arg(m_listed[kind].name)));
        }
    }
    setHidden(m_listed.empty());
    if (m_toolbox.grip().tile >= FirstKind + std::ssize(m_listed))
        m_toolbox.set(&Grip::tile, AnyFloor);
    showChoice();
}

void TilePalette::showChoice()
{
    const int kind = m_toolbox.grip().tile - FirstKind;
    const bool isKind = kind >= 0 && kind < std::ssize(m_board.level().kinds) && kind < std::ssize(m_listed);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(isKind ? kind : -1);
    m_name->setText(isKind ? nameOfTile(m_board.level(), FirstKind + kind) : tr("Choose a tile"));
    m_solid->setEnabled(isKind);
    m_solid->setChecked(isKind && m_listed[std::size_t(kind)].solid);
}

} // namespace modelgrove::levels
