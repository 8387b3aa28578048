#include "levelmenu.h"

#include "controls.h"
#include "sizedialog.h"

#include <modelgrove/sdk/controls.h>

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>

namespace modelgrove::levels {

namespace {

using Command = DomainView::Command;
constexpr int Ends = 2;
constexpr int Roles = int(Thing::Role::Teleporter) + 1;

/// The marker as the canvas draws it.
QIcon pictureOfPiece(int piece)
{
    constexpr int Side = 64;
    Level level = Level::ofSize({1, 1});
    if (piece >= Ends)
        level.things.push_back({.role = Thing::Role(piece - Ends)});
    placeMarker(level, {Marker::Kind(std::min(piece, Ends))}, {});
    QPixmap picture(Side, Side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(Side, Side);
    paintMarkers(painter, level, level.rect(), PlanColours(true));
    painter.end();
    return picture;
}

} // namespace

LevelMenu::LevelMenu(Board &board, Toolbox &toolbox, Scenery &scenery, Canvas &canvas, QWidget *parent)
    : QMenu(tr("&Level"), parent), m_board(board), m_toolbox(toolbox), m_scenery(scenery), m_canvas(canvas)
{
    addTools();
    addPieces();
    addBrushCommands();
    addSeparator();
    addSelectionCommands();
    addSeparator();
    addLevelCommands();
    addSeparator();
    addLayers();
    connect(&toolbox, &Toolbox::changed, this, &LevelMenu::updateCommands);
    connect(&scenery, &Scenery::artChanged, this, &LevelMenu::updateCommands);
    for (const auto signal : {&Board::selectionChanged, &Board::surveyed, &Board::strokeEnded})
        connect(&board, signal, this, &LevelMenu::updateCommands);
    updateCommands();
}

void LevelMenu::addTools()
{
    QMenu *menu = addMenu(tr("&Tool"));
    auto *group = new QActionGroup(this);
    const auto add = [&](const char *name, const QString &text, const QString &tip, Qt::Key key) {
        tools << on(group->addAction(checkable(addCommand(menu, name, text, tip, key, m_board.icon(name)))),
                    [this, tool = Tool(tools.size())] { m_toolbox.set(&Grip::tool, tool); });
    };
    add("brush", tr("&Brush"), tr("Paint freehand"), Qt::Key_B);
    add("line", tr("&Line"), tr("Draw a straight hall or wall"), Qt::Key_L);
    add("rectangle", tr("&Rectangle"), tr("Draw a room or a block"), Qt::Key_P);
    add("fill", tr("&Fill"), tr("Fill a connected area"), Qt::Key_F);
    add("eraser", tr("&Eraser"), tr("Turn floor back into wall"), Qt::Key_E);
    add("picker", tr("&Pick Tile"), tr("Take the tile under the pointer"), Qt::Key_I);
    add("select", tr("&Select"), tr("Select cells, to move, copy or accept them"), Qt::Key_R);
    add("objects", tr("&Objects"), tr("Place and move the entry, the exit and objects"), Qt::Key_O);
    add("lock", tr("Loc&k"), tr("Protect cells from painting and from suggestions"), Qt::Key_K);
    add("focus", tr("Foc&us"), tr("Mark the part that you want suggestions for"), Qt::Key_U);
}

void LevelMenu::addPieces()
{
    QMenu *menu = addMenu(tr("&Place"));
    auto *group = new QActionGroup(this);
    for (int piece = 0; piece < Ends + Roles; ++piece) {
        const auto role = Thing::Role(std::max(0, piece - Ends));
        const QString name = piece == 0 ? tr("Entry") : piece == 1 ? tr("Exit") : nameOf(role);
        QAction *action =
            addCommand(menu, qPrintable("place" + QString::number(piece)), name, name, {}, pictureOfPiece(piece));
        pieces << on(group->addAction(checkable(action)), [this, piece, role] {
            m_toolbox.set(&Grip::role, role);
            m_toolbox.set(&Grip::placed, Marker::Kind(std::min(piece, Ends)));
            m_toolbox.set(&Grip::tool, Tool::Objects);
        });
    }
}

void LevelMenu::addBrushCommands()
{
    QMenu *menu = addMenu(tr("&Brush"));
    const auto takes = [this](int tile) {
        return [this, tile] {
            m_toolbox.takeTile(tile);
            updateCommands();
        };
    };
    floor = on(checkable(addCommand(menu, "paintFloor", tr("&Floor"), tr("Paint floor"), Qt::Key_1)), takes(AnyFloor));
    wall = on(checkable(addCommand(menu, "paintWall", tr("&Wall"), tr("Paint wall"), Qt::Key_2)), takes(AnyWall));
    menu->addSeparator();
    const auto grows = [this](int by) {
        return [this, by] {
            m_toolbox.set(&Grip::brushSize, std::clamp(m_toolbox.grip().brushSize + by, 1, Grip::LargestBrush));
        };
    };
    on(addCommand(menu, "largerBrush", tr("&Larger"), tr("Widen the brush"), Qt::Key_BracketRight), grows(1));
    on(addCommand(menu, "smallerBrush", tr("&Smaller"), tr("Narrow the brush"), Qt::Key_BracketLeft), grows(-1));
    filled = on(checkable(addCommand(menu, "filled", tr("Fille&d Rectangles"),
                                     tr("Fill a rectangle, or draw only its outline"))),
                [this](bool fills) { m_toolbox.set(&Grip::fillsRectangles, fills); });
    filled->setIconText(tr("Filled"));
}

void LevelMenu::addSelectionCommands()
{
    selectNone = on(
        addCommand(this, "selectNone", tr("Select &None"), tr("Drop the selection"), Qt::CTRL | Qt::SHIFT | Qt::Key_A),
        [this] { m_board.clearArea(Board::Area::Selection); });
    on(addCommand(this, "invertSelection", tr("&Invert Selection"), tr("Select all the other cells"),
                  Qt::CTRL | Qt::Key_I),
       [this] { m_board.setArea(Board::Area::Selection, ~m_board.selection()); });
    lock = on(addCommand(this, "lockSelection", tr("Loc&k Selection"), tr("Protect the selected cells"),
                         Qt::CTRL | Qt::Key_L, m_board.icon("lock")),
              [this] { m_board.edit(tr("Lock"), [this](Level &level) { level.locked |= m_board.selection(); }); });
    unlock = on(addCommand(this, "unlockSelection", tr("&Unlock Selection"), tr("Let the selected cells change again"),
                           Qt::CTRL | Qt::SHIFT | Qt::Key_L, m_board.icon("unlock")),
                [this] { m_board.edit(tr("Unlock"), [this](Level &level) { level.locked -= m_board.selection(); }); });
    const auto flips = [this](Qt::Orientation direction) {
        return [this, direction] { m_canvas.pasting()->setClip(m_canvas.pasting()->clip().mirrored(direction)); };
    };
    flipAcross =
        on(addCommand(this, "flipAcross", tr("Flip &Horizontally"), tr("Mirror what you are pasting"), Qt::Key_X),
           flips(Qt::Horizontal));
    flipDown = on(addCommand(this, "flipDown", tr("Flip &Vertically"), tr("Mirror what you are pasting"), Qt::Key_Y),
                  flips(Qt::Vertical));
    turn = on(addCommand(this, "turn", tr("Tu&rn"), tr("Turn what you are pasting, or the chosen object"), Qt::Key_Z),
              [this] { turnClipOrThing(); });
    removeMarker = on(addCommand(this, "removeMarker", tr("Remove &Object"), tr("Take the chosen object out"), {},
                                 m_board.icon("trash")),
                      [this] { erase(tr("Delete")); });
}

void LevelMenu::addLevelCommands()
{
    confirmEnds = addCommand(this, "confirmEnds", tr("&Confirm Entry and Exit"),
                             tr("Keep the proposed entry and exit where they are"), {}, m_board.icon("keep"));
    on(confirmEnds, [this] {
        m_board.edit(tr("Confirm Entry and Exit"), [](Level &level) {
            for (const Marker::Kind end : {Marker::Kind::Entry, Marker::Kind::Exit}) {
                if (const QRect area = areaOf(level, {end}); !area.isNull() && !level.fixed().has(area.topLeft()))
                    placeMarker(level, {end}, area.topLeft());
            }
            // Those on fixed cells, which stay as they are.
            for (std::optional<End> *end : {&level.entry, &level.exit}) {
                if (*end)
                    (*end)->proposed = false;
            }
        });
    });
    on(addCommand(this, "resizeLevel", tr("Re&size…"), tr("Make the level larger or smaller")), [this] {
        auto *dialog = new SizeDialog(m_board.level().size, SizeDialog::Purpose::Resize, parentWidget());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            if (dialog->levelSize() != m_board.level().size)
                m_board.resize(dialog->levelSize(), dialog->offset());
        });
        dialog->open();
    });
}

void LevelMenu::addLayers()
{
    const auto add = [this](const char *name, const QString &text, const QString &tip, const QKeySequence &keys,
                            bool Scenery::Layers::*layer) {
        QAction *action =
            checkable(addCommand(this, name, text, tip, keys, m_board.icon(QString(name).toLower().mid(4))));
        const QString key = QString("levels/") + name;
        if (layer)
            connect(action, &QAction::toggled, this,
                    [this, layer](bool isShown) { m_scenery.setShown(layer, isShown); });
        action->setChecked(QSettings().value(key, !layer || m_scenery.layers().*layer).toBool());
        if (layer)
            m_scenery.setShown(layer, action->isChecked());
        return on(action, [key](bool isShown) { QSettings().setValue(key, isShown); });
    };
    showGrid = add("showGrid", tr("Show &Grid"), tr("Draw lines between the cells"), Qt::CTRL | Qt::Key_G,
                   &Scenery::Layers::grid);
    showWays = add("showWays", tr("Show Pat&h"),
                   tr("Draw the way from the entry to the exit, and mark what cannot be reached"), Qt::Key_T,
                   &Scenery::Layers::ways);
    showPlan = add("showPlan", tr("Show &Walls and Floor"), tr("Draw the plain plan over the map's own tiles"),
                   Qt::Key_M, &Scenery::Layers::plan);
    show3d = add("showCube", tr("Show &3D View"), tr("Show the level in three dimensions"), Qt::Key_3, nullptr);
}

void LevelMenu::updateCommands()
{
    const Grip &grip = m_toolbox.grip();
    const Level &level = m_board.settled();
    tools[int(grip.tool)]->setChecked(true);
    pieces[grip.placed == Marker::Kind::Thing ? Ends + int(grip.role) : int(grip.placed)]->setChecked(true);
    wall->setChecked(grip.tile == AnyWall);
    floor->setChecked(grip.tile == AnyFloor);
    filled->setChecked(grip.fillsRectangles);
    const bool isPasting = m_canvas.pasting() != nullptr;
    for (QAction *command : {selectNone, lock, unlock})
        command->setEnabled(!m_board.selection().isEmpty() && !isPasting);
    flipAcross->setEnabled(isPasting);
    flipDown->setEnabled(isPasting);
    turn->setEnabled(isPasting || (m_board.chosen() && m_board.chosen()->kind == Marker::Kind::Thing));
    removeMarker->setEnabled(m_board.chosen().has_value());
    confirmEnds->setEnabled((level.entry && level.entry->proposed) || (level.exit && level.exit->proposed));
    showPlan->setVisible(m_scenery.art() != nullptr);
}

void LevelMenu::turnClipOrThing()
{
    if (Pasting *pasting = m_canvas.pasting())
        return pasting->setClip(pasting->clip().turned());
    m_board.edit(tr("Turn"), [position = m_board.chosen()->thing](Level &level) {
        if (position < level.things.size())
            level.things[position].facing = Thing::Facing((int(level.things[position].facing) + 1) % 4);
    });
}

void LevelMenu::erase(const QString &action)
{
    m_canvas.cancelGesture();
    BitGrid refused;
    m_board.edit(action, [&](Level &level) {
        if (m_board.chosen())
            levels::removeMarker(level, *m_board.chosen());
        else
            refused = paintCells(level, m_board.selection(), AnyWall, m_board.fixed());
    });
    m_board.choose({});
    m_board.explain(refused);
}

bool LevelMenu::canPerform(Command command) const
{
    const bool hasCells = !m_board.selection().isEmpty() && !m_canvas.pasting();
    if (command == Command::Cut || command == Command::Copy)
        return hasCells;
    return command != Command::Delete || hasCells || m_board.chosen();
}

void LevelMenu::perform(Command command)
{
    switch (command) {
    case Command::Cut:
    case Command::Copy:
        QGuiApplication::clipboard()->setMimeData(Clip::of(m_board.level(), m_board.selection()).toMimeData());
        m_board.choose({});
        return command == Command::Cut ? erase(tr("Cut")) : void();
    case Command::Paste:
        if (std::optional<Clip> clip = Clip::from(QGuiApplication::clipboard()->mimeData())) {
            m_canvas.paste(std::move(*clip));
            return updateCommands();
        }
        return m_board.context().tell({.message = tr("There are no cells to paste. Copy some from a level, or rows of "
                                                     "text with # for wall and . for floor.")});
    case Command::Delete:
        return erase(tr("Delete"));
    case Command::SelectAll:
        return m_board.setArea(Board::Area::Selection, ~BitGrid(m_board.level().size));
    case Command::ZoomIn:
        return m_canvas.zoom(1);
    case Command::ZoomOut:
        return m_canvas.zoom(-1);
    case Command::Fit:
        return m_canvas.fit();
    }
}

} // namespace modelgrove::levels
