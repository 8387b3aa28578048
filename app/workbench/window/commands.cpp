#include "commands.h"

#include "style/icons.h"
#include "style/theme.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QUndoGroup>

namespace modelgrove::workbench {

namespace {

QAction *add(QMenu *menu, const char *name, const QString &text, const QString &tip, const QKeySequence &keys = {},
             const char *picture = "")
{
    QAction *action = menu->addAction(icon(picture), text);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setToolTip(keys.isEmpty() ? tip
                                      : Commands::tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
    menu->setToolTipsVisible(true);
    return action;
}

QAction *checkable(QAction *action, bool checked = false)
{
    action->setCheckable(true);
    action->setChecked(checked);
    action->setIconVisibleInMenu(false);
    return action;
}

void addThemes(QMenu *menu)
{
    auto *group = new QActionGroup(menu);
    for (const auto &[theme, text] :
         {std::pair(Theme::System, Commands::tr("As the &System")), std::pair(Theme::Dark, Commands::tr("&Dark")),
          std::pair(Theme::Light, Commands::tr("&Light"))}) {
        QAction *action = group->addAction(checkable(menu->addAction(text), storedTheme() == theme));
        QObject::connect(action, &QAction::triggered, action, [theme = theme] { chooseTheme(theme); });
    }
}

} // namespace

Commands::Commands(QMenuBar &menuBar, QUndoGroup &undo) : runLengths(new QActionGroup(&menuBar))
{
    QMenu *menu = menuBar.addMenu(tr("&File"));
    open = add(menu, "open", tr("&Open…"), tr("Open a model or an exploration"), QKeySequence::Open, "open");
    recent = menu->addMenu(tr("Open &Recent"));
    menu->addSeparator();
    save = add(menu, "save", tr("&Save Model"), tr("Save your model, with the variant that you kept"),
               QKeySequence::Save, "save");
    saveAs = add(menu, "saveAs", tr("Save Model &As…"), tr("Save your model under another name"),
                 Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    exportVariant = add(menu, "exportVariant", tr("&Export Variant…"),
                        tr("Save the selected variant as a file of its own"), Qt::CTRL | Qt::Key_E, "export");
    exportVariant->setIconText(tr("Export"));
    saveExploration =
        add(menu, "saveExploration", tr("Save E&xploration…"),
            tr("Save the grid, favourites and history, to go on later"), Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    menu->addSeparator();
    close = add(menu, "close", tr("&Close"), tr("Close this tab"), Qt::CTRL | Qt::Key_W);
    quit = add(menu, "quit", tr("&Quit"), tr("Leave Modelgrove"), Qt::CTRL | Qt::Key_Q);

    menu = menuBar.addMenu(tr("&Edit"));
    menu->addAction(undo.createUndoAction(menu));
    menu->addAction(undo.createRedoAction(menu));
    menu->actions().front()->setShortcuts(QKeySequence::Undo);
    menu->actions().back()->setShortcuts(QKeySequence::Redo);

    menu = menuBar.addMenu(tr("E&xplore"));
    evolve = add(menu, "evolve", tr("&Evolve"), tr("Grow new variants from your favourites"), Qt::CTRL | Qt::Key_Return,
                 "evolve");
    stop = add(menu, "stop", tr("S&top"), tr("Stop evolving, and keep what has been found"), Qt::Key_Escape, "stop");
    QMenu *lengths = menu->addMenu(tr("Evolve &For"));
    for (const int length : {1'000, 10'000, 0}) {
        QAction *action = checkable(lengths->addAction(length > 0 ? tr("%L1 tries").arg(length) : tr("Until stopped")),
                                    length == 10'000);
        runLengths->addAction(action)->setData(length);
    }
    menu->addSeparator();
    star = checkable(add(menu, "star", tr("&Star"), tr("Make the selected variant a favourite, to get more like it"),
                         Qt::Key_S, "star"));
    dislike = checkable(
        add(menu, "dislike", tr("&Dislike"), tr("Get fewer variants like the selected one"), Qt::Key_D, "dislike"));
    addFavourite =
        add(menu, "addFavourite", tr("&Add Favourite from File…"), tr("Steer towards a model that you already have"));
    keep = add(menu, "keep", tr("&Keep"), tr("Make the selected variant your model, and the reference"),
               Qt::CTRL | Qt::Key_K, "keep");
    menu->addSeparator();
    back = add(menu, "back", tr("&Back"), tr("Return to the step before"), QKeySequence::Back, "back");
    forward = add(menu, "forward", tr("F&orward"), tr("Return to the step that you went back from"),
                  QKeySequence::Forward, "forward");
    clearLimits = add(menu, "clearLimits", tr("&Unlock All"), tr("Remove every lock and clamp"));

    menu = menuBar.addMenu(tr("&View"));
    fitEach =
        checkable(add(menu, "fitEach", tr("&Fit Each Cell"),
                      tr("Zoom each cell to its own variant, instead of showing all at one scale"), Qt::Key_F, "fit"));
    pause = checkable(add(menu, "pause", tr("&Pause Previews"), tr("Hold each preview at a moment that shows it well"),
                          Qt::Key_P, "pause"));
    showOutline =
        checkable(add(menu, "showOutline", tr("&Outline"), tr("Show the elements of the selected variant")), true);
    showInactive = checkable(add(menu, "showInactive", tr("&Values That Are Switched Off"),
                                 tr("Also list values that have no effect in the current modes")));
    addThemes(menu->addMenu(tr("&Theme")));

    menu = menuBar.addMenu(tr("&Help"));
    welcome = add(menu, "welcome", tr("&Welcome"), tr("Show the examples and recent files"));
    about = add(menu, "about", tr("&About Modelgrove"), tr("Show the version"));

    exploring = {saveExploration, exportVariant, evolve, stop,    star,       dislike,
                 addFavourite,    keep,          back,   forward, clearLimits};
}

quint64 Commands::runLength() const
{
    return runLengths->checkedAction()->data().toULongLong();
}

} // namespace modelgrove::workbench
