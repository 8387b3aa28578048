#include "levelview.h"

#include "controls.h"
#include "dialogue/dialoguepanel.h"
#include "dialogue/suggestionbar.h"
#include "dialogue/suggestionmenu.h"
#include "tilepalette.h"
#include "toolbars.h"
#include "view/levelview3d.h"

#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/formatbar.h>
#include <modelgrove/sdk/splitters.h>

#include <QBoxLayout>
#include <QShowEvent>
#include <QSplitter>

namespace modelgrove::levels {

namespace {

const char *const StyleSheet = R"(
QToolButton[role="tool"] { background: transparent; border-color: transparent; padding: 3px 4px; }
QToolButton[role="tool"]:hover { border-color: palette(mid); }
QToolButton[role="tool"]:checked { background: palette(highlight); }
QToolButton[role="tool"]:focus { border-color: palette(link); }
QToolButton[role="primary"]:disabled { background: palette(button); border-color: palette(mid); color: #808791; }
QListView#tiles { background: palette(window); }
QListView#tiles::item { border: 2px solid transparent; border-radius: 4px; padding: 0; }
QListView#tiles::item:selected { background: palette(highlight); border-color: palette(link); color: palette(text); }
)";

/// Puts a rule between each two.
QBoxLayout *ruled(Qt::Orientation direction, const QList<QWidget *> &parts, QWidget *stretching, QWidget *owner)
{
    const bool isRow = direction == Qt::Horizontal;
    auto *layout = new QBoxLayout(isRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *part : parts) {
        if (layout->count() > 0)
            layout->addWidget(rule(isRow ? Qt::Vertical : Qt::Horizontal));
        layout->addWidget(part, part == stretching ? 1 : 0);
    }
    return layout;
}

} // namespace

LevelView::LevelView(const ViewContext &context)
    : m_board(context),
      m_scenery(m_board),
      m_dialogue(m_board),
      m_overlay(m_board, m_dialogue, m_scenery),
      m_content(new QWidget),
      m_canvas(new Canvas(m_board, m_toolbox, m_scenery)),
      m_levelMenu(new LevelMenu(m_board, m_toolbox, m_scenery, *m_canvas, m_content)),
      m_suggestionMenu(new SuggestionMenu(m_board, m_dialogue, m_content)),
      m_view3d(new LevelView3d)
{
    arrange();
    setFocusProxy(m_canvas);
    feed3dView();
    connect(m_canvas, &Canvas::menuWanted, this, &LevelView::showContextMenu);
    connect(m_canvas, &Canvas::pointingChanged, this, &LevelView::showStatus);
    for (const auto signal : {&Board::selectionChanged, &Board::strokeEnded})
        connect(&m_board, signal, this, &DomainView::commandsChanged);
    for (const auto signal : {&Board::selectionChanged, &Board::surveyed})
        connect(&m_board, signal, this, &LevelView::showStatus);
    showStatus();
}

LevelView::~LevelView()
{
    // Not disconnect(): the style sheet must still hear that the canvas is destroyed.
    m_canvas->blockSignals(true);
    m_canvas->cancelGesture();
    delete m_content;
}

void LevelView::arrange()
{
    m_content->setStyleSheet(StyleSheet);
    auto *views = new QSplitter;
    views->setHandleWidth(1);
    views->addWidget(m_canvas);
    views->addWidget(m_view3d);
    views->setSizes({6400, 3600});
    rememberSizes(*views, "level");
    m_view3d->setObjectName("view3d");
    m_view3d->setHidden(!m_levelMenu->show3d->isChecked());
    connect(m_levelMenu->show3d, &QAction::toggled, m_view3d, &QWidget::setVisible);

    auto *desk = new QWidget;
    ruled(Qt::Horizontal, {makeToolRail(*m_levelMenu), views}, views, desk)
        ->insertWidget(2, new TilePalette(m_board, m_toolbox, m_scenery, desk));
    QList<QWidget *> rows{new OptionsBar(m_board, m_toolbox, *m_canvas, *m_levelMenu), desk,
                          new SuggestionBar(m_dialogue, *m_suggestionMenu)};
    if (QWidget *formatBar = makeFormatBar(m_board.context().document))
        rows.prepend(formatBar);
    auto *editor = new QWidget;
    ruled(Qt::Vertical, rows, desk, editor);
    ruled(Qt::Horizontal, {editor, new DialoguePanel(m_board, m_dialogue, *m_suggestionMenu)}, editor, m_content);
    ruled(Qt::Vertical, {m_content}, m_content, this);
}

void LevelView::feed3dView()
{
    const auto showLevel = [this] {
        m_view3d->setLevel(m_board.settled());
        const bool showsPath = m_board.survey() && m_scenery.layers().ways;
        m_view3d->setPath(showsPath ? m_board.survey()->path : std::vector<QPoint>());
    };
    const auto showSuggestion = [this] {
        const Preferences &preferences = m_dialogue.preferences();
        const PlanColours colours = preferences.appliedTo(PlanColours(palette()));
        m_view3d->setSuggestionColours(colours.added, colours.removed);
        m_view3d->setSuggestion(preferences.display == Preferences::Display::Hidden ? std::nullopt
                                                                                    : m_dialogue.result());
    };
    connect(&m_board, &Board::levelChanged, m_view3d, showLevel);
    connect(&m_board, &Board::surveyed, m_view3d, showLevel);
    connect(m_levelMenu->showWays, &QAction::toggled, m_view3d, showLevel);
    connect(&m_dialogue, &Dialogue::changed, m_view3d, showSuggestion);
    showLevel();
}

bool LevelView::canPerform(Command command) const
{
    return m_levelMenu->canPerform(command);
}

void LevelView::perform(Command command)
{
    m_levelMenu->perform(command);
}

QList<QMenu *> LevelView::menus() const
{
    return {m_levelMenu, m_suggestionMenu};
}

void LevelView::showEvent(QShowEvent *event)
{
    // A window that is minimised while the game's editor is in use should have a suggestion ready.
    if (!event->spontaneous())
        m_dialogue.setAttended(true);
}

void LevelView::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_dialogue.setAttended(false);
}

void LevelView::showContextMenu(QPoint onScreen)
{
    auto *menu = new QMenu(m_content);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction *command :
         {m_levelMenu->turn, m_levelMenu->removeMarker, m_levelMenu->confirmEnds, m_suggestionMenu->acceptSelection,
          m_suggestionMenu->focusOnSelection, m_suggestionMenu->clearFocus, m_levelMenu->lock, m_levelMenu->unlock,
          m_levelMenu->selectNone}) {
        if (command->isEnabled())
            menu->addAction(command);
    }
    menu->isEmpty() ? menu->deleteLater() : menu->popup(onScreen);
}

QString LevelView::describePointed() const
{
    const Level &level = m_board.level();
    if (const QSize extent = m_canvas->extent(); !extent.isEmpty())
        return tr("%1 × %2").arg(extent.width()).arg(extent.height());
    const std::optional<QPoint> cell = m_canvas->pointedCell();
    if (!cell)
        return {};
    const std::optional<Marker> marker = markerAt(level, *cell);
    QString what = marker ? nameOf(level, *marker) : nameOfTile(level, level.cells[level.indexOf(*cell)]);
    if (level.elevationAt(*cell) != 0)
        what = tr("%1, at height %2").arg(what, QString::number(level.elevationAt(*cell)));
    if (level.locked.has(*cell))
        what = tr("%1, locked").arg(what);
    return tr("%1 at %2, %3").arg(what, QString::number(cell->x()), QString::number(cell->y()));
}

QString LevelView::describeWays() const
{
    const std::optional<Survey> &survey = m_board.survey();
    if (!survey)
        return {};
    if (survey->path.empty())
        return tr("No path from the entry to the exit");
    return (survey->pathCrossesHazards ? tr("Path length %L1, past a pit, an obstacle or a teleporter")
                                       : tr("Path length %L1"))
        .arg(survey->path.size() - 1);
}

void LevelView::showStatus()
{
    QStringList parts{describePointed()};
    if (const int selected = m_board.selection().count(); selected > 0)
        parts << tr("%L1 selected").arg(selected);
    parts << describeWays();
    if (const std::optional<Survey> &survey = m_board.survey()) {
        if (const int cells = survey->unreachable.count(); cells > 0)
            parts << tr("Unreachable floor: %L1").arg(cells);
        if (!survey->cutOff.empty())
            parts << tr("Cut-off objects: %L1").arg(survey->cutOff.size());
    }
    parts << tr("%1 × %2 cells").arg(m_board.level().size.width()).arg(m_board.level().size.height());
    parts.removeAll(QString());
    m_board.context().setStatus(parts.join("    ·    "));
}

} // namespace modelgrove::levels
