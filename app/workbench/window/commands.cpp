#include "commands.h"

#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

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

Commands::Commands(QMenuBar &menuBar, QUndoGroup &undo)
    : views(new QActionGroup(&menuBar)), runLengths(new QActionGroup(&menuBar))
{
    addFileMenu(menuBar.addMenu(tr("&File")));
    addEditMenu(menuBar.addMenu(tr("&Edit")), undo);
    addViewMenu(menuBar.addMenu(tr("&View")));
    diagram.emplace(menuBar);
    addExploreMenu(menuBar.addMenu(tr("E&xplore")));
    QMenu *menu = menuBar.addMenu(tr("&Help"));
    welcome = add(menu, "welcome", tr("&Welcome"), tr("Show the examples and recent files"));
    manual = add(menu, "manual", tr("&Manual"), tr("Read the guides and the reference, in English"), Qt::Key_F1);
    about = add(menu, "about", tr("&About Modelgrove"), tr("Show the version"));

    general = views->actions() + QList{save, saveAs, exportMedia, compare, compareSaved, console, repair};
    editing = {cut,
               copy,
               paste,
               remove,
               rename,
               moveUp,
               moveDown,
               find,
               findUsages,
               newChild->menuAction(),
               newSibling->menuAction(),
               goToTarget->menuAction()};
    exploring = {saveExploration, exportVariant, evolve,  stop,  star,        dislike,     addFavourite, keep, back,
                 forward,         clearLimits,   fitEach, pause, showOutline, showInactive};
    breeding = {reroll, restart, resume, bookmark, showLineage};
    exploring += breeding + QList{newExploration, strategies->menuAction(), objectives->menuAction()};
    exploring += {saveProfile, reloadProfile, writeRanges};
}

void Commands::addFileMenu(QMenu *menu)
{
    newMetamodel = add(menu, "newMetamodel", tr("New &Metamodel"), tr("Define a language of your own"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    newModel = add(menu, "newModel", tr("&New Model…"), tr("Start a model from any class of a metamodel"),
                   QKeySequence::New, "add");
    open =
        add(menu, "open", tr("&Open…"), tr("Open a model, a metamodel or an exploration"), QKeySequence::Open, "open");
    openFolder = add(menu, "openFolder", tr("Open &Folder…"), tr("Work on all the models of a folder as one project"),
                     Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    recent = menu->addMenu(tr("Open &Recent"));
    menu->addSeparator();
    save = add(menu, "save", tr("&Save"), tr("Save your model"), QKeySequence::Save, "save");
    saveAs = add(menu, "saveAs", tr("Save &As…"), tr("Save your model under another name"),
                 Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    exportVariant = add(menu, "exportVariant", tr("&Export Variant…"),
                        tr("Save the selected variant as a file of its own"), Qt::CTRL | Qt::Key_E, "export");
    exportVariant->setIconText(tr("Export"));
    exportMedia = add(menu, "exportMedia", tr("Export &Pictures and Media…"),
                      tr("Save a flipbook, a film or another rendering of the model, or of the selected variant"),
                      Qt::CTRL | Qt::Key_M, "film");
    saveExploration =
        add(menu, "saveExploration", tr("Save E&xploration…"),
            tr("Save the variants, favourites and history, to go on later"), Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    menu->addSeparator();
    compare = add(menu, "compare", tr("Compare &With…"),
                  tr("List how another model differs, and take changes over from it"), Qt::CTRL | Qt::Key_D, "compare");
    compareSaved = add(menu, "compareSaved", tr("Compare with Save&d"),
                       tr("List how the file on the disk differs from your model"));
    menu->addSeparator();
    close = add(menu, "close", tr("&Close"), tr("Close this tab"), Qt::CTRL | Qt::Key_W);
    closeFolder = add(menu, "closeFolder", tr("C&lose Folder"), tr("Close the project, and leave its tabs open"));
    quit = add(menu, "quit", tr("&Quit"), tr("Leave Modelgrove"), Qt::CTRL | Qt::Key_Q);
}

void Commands::addEditMenu(QMenu *menu, QUndoGroup &undo)
{
    const auto addList = [&](const char *name, const QString &text, const QString &tip, const char *picture) {
        QMenu *list = menu->addMenu(icon(picture), text);
        list->setToolTipsVisible(true);
        list->menuAction()->setObjectName(name);
        list->menuAction()->setToolTip(tip);
        return list;
    };
    menu->addAction(undo.createUndoAction(menu));
    menu->addAction(undo.createRedoAction(menu));
    menu->actions().front()->setShortcuts(QKeySequence::Undo);
    menu->actions().back()->setShortcuts(QKeySequence::Redo);
    menu->addSeparator();
    newChild = addList("newChild", tr("New C&hild"), tr("Add an object inside the selected one"), "add");
    newSibling = addList("newSibling", tr("New &Sibling"), tr("Add an object after the selected one"), "");
    menu->addSeparator();
    cut = add(menu, "cut", tr("Cu&t"), tr("Take the selected objects out, to paste them elsewhere"), QKeySequence::Cut);
    copy = add(menu, "copy", tr("&Copy"), tr("Copy the selected objects, with all inside them"), QKeySequence::Copy);
    paste = add(menu, "paste", tr("&Paste"), tr("Paste into the selected object, or after it"), QKeySequence::Paste);
    remove = add(menu, "remove", tr("&Delete"), tr("Delete the selected objects, and the links to them"),
                 QKeySequence::Delete, "trash");
    rename = add(menu, "rename", tr("Re&name"), tr("Edit the name of the selected object"), Qt::Key_F2, "rename");
    // The tree and the diagram each take the key themselves.
    rename->setShortcutContext(Qt::WidgetShortcut);
    moveUp = add(menu, "moveUp", tr("Move &Up"), tr("Put the selected object before its neighbour"),
                 Qt::CTRL | Qt::SHIFT | Qt::Key_Up, "up");
    moveDown = add(menu, "moveDown", tr("Move Do&wn"), tr("Put the selected object after its neighbour"),
                   Qt::CTRL | Qt::SHIFT | Qt::Key_Down, "down");
    menu->addSeparator();
    find = add(menu, "find", tr("&Filter"), tr("Show only the objects that match what you type"), QKeySequence::Find,
               "find");
    goToTarget =
        addList("goToTarget", tr("&Go to Target"), tr("Select an object that the selected one links to"), "go");
    findUsages = add(menu, "findUsages", tr("Find Us&ages"), tr("List what links to the selected objects"),
                     Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    console = add(menu, "console", tr("&OCL Console"), tr("Evaluate OCL on the selected object"),
                  Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    repair =
        add(menu, "repair", tr("R&epair…"), tr("Find the smallest changes that make the model valid"), {}, "repair");
}

void Commands::addExploreMenu(QMenu *menu)
{
    evolve = add(menu, "evolve", tr("&Evolve"), tr("Grow new variants from your favourites"), Qt::CTRL | Qt::Key_Return,
                 "evolve");
    stop = add(menu, "stop", tr("S&top"), tr("Stop evolving, and keep what has been found"), Qt::Key_Escape, "stop");
    reroll = add(menu, "reroll", tr("&Re-roll"), tr("Breed new children from the same parents"), Qt::Key_R, "reroll");
    resume = add(menu, "resume", tr("Resu&me from Here"), tr("Breed a generation from the selected variant alone"),
                 Qt::CTRL | Qt::SHIFT | Qt::Key_Return, "lineage");
    restart = add(menu, "restart", tr("Restart"), tr("Breed from the seed again; bookmarks and history stay"),
                  Qt::CTRL | Qt::SHIFT | Qt::Key_R, "restart");
    menu->addSeparator();
    strategies = menu->addMenu(tr("Strate&gy"));
    objectives = menu->addMenu(tr("Ob&jective"));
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
    bookmark = checkable(add(menu, "bookmark", tr("Bookmark"), tr("Set the selected variant aside, to return to it"),
                             Qt::Key_B, "bookmark"));
    addFavourite =
        add(menu, "addFavourite", tr("&Add Favourite from File…"), tr("Steer towards a model that you already have"));
    keep = add(menu, "keep", tr("&Keep"), tr("Make the selected variant your model, and the reference"),
               Qt::CTRL | Qt::Key_K, "keep");
    menu->addSeparator();
    back = add(menu, "back", tr("&Back"), tr("Return to the step before"), QKeySequence::Back, "back");
    forward = add(menu, "forward", tr("F&orward"), tr("Return to the step that you went back from"),
                  QKeySequence::Forward, "forward");
    clearLimits = add(menu, "clearLimits", tr("&Unlock All"), tr("Remove every lock and clamp"));
    newExploration = add(menu, "newExploration", tr("&New Exploration"),
                         tr("Start afresh from your model and its profile as they are now"));
    menu->addSeparator();
    saveProfile = add(menu, "saveProfile", tr("Save &Profile"),
                      tr("Keep the ranges, rules and goals for every model of this language"), {}, "save");
    reloadProfile = add(menu, "reloadProfile", tr("Reload Profile"), tr("Use what the profile's file says now"));
    writeRanges = add(menu, "writeRanges", tr("&Write Ranges into the Metamodel…"),
                      tr("State the ranges of numbers as annotations in the metamodel"));
}

void Commands::addViewMenu(QMenu *menu)
{
    views->addAction(
        checkable(add(menu, "showTree", tr("T&ree"), tr("Edit the model as a tree"), Qt::CTRL | Qt::Key_1, "tree")));
    views->addAction(checkable(
        add(menu, "showDiagram", tr("&Diagram"), tr("Edit the model as a diagram"), Qt::CTRL | Qt::Key_2, "diagram")));
    // Its page gives it the name that the domain has for it.
    views
        ->addAction(checkable(add(menu, "showDomainView", {}, tr("Edit the model in the view that is made for it"),
                                  Qt::CTRL | Qt::Key_5, "canvas")))
        ->setVisible(false);
    views->addAction(checkable(
        add(menu, "showExplore", tr("&Explore"), tr("Grow variants of the model"), Qt::CTRL | Qt::Key_3, "evolve")));
    showComparison = views->addAction(checkable(
        add(menu, "showComparison", tr("&Compare"), tr("Go back to the comparison"), Qt::CTRL | Qt::Key_4, "compare")));
    menu->addSeparator();
    fitEach =
        checkable(add(menu, "fitEach", tr("&Fit Each Cell"),
                      tr("Zoom each cell to its own variant, instead of showing all at one scale"), Qt::Key_F, "fit"));
    pause = checkable(
        add(menu, "pause", tr("&Pause Previews"), tr("Hold all previews where they are"), Qt::Key_P, "pause"));
    showOutline =
        checkable(add(menu, "showOutline", tr("&Outline"), tr("Show the elements of the selected variant")), true);
    showLineage = add(menu, "showLineage", tr("&Lineage"), tr("Show the ancestors, to resume from any of them"),
                      Qt::Key_L, "lineage");
    showInactive = checkable(add(menu, "showInactive", tr("&Values That Are Switched Off"),
                                 tr("Also list values that have no effect in the current modes")));
    menu->addSeparator();
    palette = add(menu, "palette", tr("Co&mmands…"), tr("Search all menus for a command"),
                  Qt::CTRL | Qt::SHIFT | Qt::Key_P, "find");
    nextPane = add(menu, "nextPane", tr("&Next Pane"), tr("Move the focus to the next part of the window"), Qt::Key_F6);
    previousPane = add(menu, "previousPane", tr("Previou&s Pane"),
                       tr("Move the focus to the previous part of the window"), Qt::SHIFT | Qt::Key_F6);
    menu->addSeparator();
    addThemes(menu->addMenu(tr("&Theme")));
    languages = menu->addMenu(tr("Lan&guage"));
}

quint64 Commands::runLength() const
{
    return runLengths->checkedAction()->data().toULongLong();
}

} // namespace modelgrove::workbench
