#pragma once

#include "diagram/diagramcommands.h"

#include <QAction>
#include <QCoreApplication>

#include <optional>

class QActionGroup;
class QMenuBar;
class QUndoGroup;

namespace modelgrove::workbench {

/// Every action of the workbench, with its menu entry. Each has an object name, which is its member's.
struct Commands
{
    Q_DECLARE_TR_FUNCTIONS(modelgrove::workbench::Commands)

public:
    Commands(QMenuBar &menuBar, QUndoGroup &undo);

    /// How many variants one press of Evolve tries; 0 for until it is stopped.
    quint64 runLength() const;

    /// All that the current page performs.
    QList<QAction *> forPages() const { return general + editing + exploring; }

    QAction *newMetamodel, *newModel, *open, *openFolder, *save, *saveAs, *saveExploration, *exportVariant,
        *exportMedia;
    QAction *compare, *compareSaved, *close, *closeFolder, *quit;
    QAction *cut, *copy, *paste, *remove, *rename, *moveUp, *moveDown, *find, *findUsages, *console, *repair;
    QMenu *newChild, *newSibling, *goToTarget;
    QActionGroup *views; ///< In the order of DocumentPage::View.
    QAction *showComparison;
    QAction *evolve, *stop, *star, *dislike, *addFavourite, *keep, *back, *forward, *clearLimits;
    QAction *reroll, *restart, *resume, *bookmark, *showLineage, *newExploration;
    QAction *saveProfile, *reloadProfile, *writeRanges;
    QMenu *strategies, *objectives;
    QAction *fitEach, *pause, *showOutline, *showInactive, *welcome, *manual, *about;
    QAction *palette, *nextPane, *previousPane;
    QActionGroup *runLengths;
    QMenu *recent, *languages;
    std::optional<DiagramCommands> diagram;
    /// Those that need a document, those that need one of its editors, and those that need its exploration.
    QList<QAction *> general, editing, exploring;
    QList<QAction *> breeding; ///< Those of `exploring` that need a population.

private:
    void addFileMenu(QMenu *menu);
    void addEditMenu(QMenu *menu, QUndoGroup &undo);
    void addExploreMenu(QMenu *menu);
    void addViewMenu(QMenu *menu);
};

} // namespace modelgrove::workbench
