#pragma once

#include <QAction>
#include <QCoreApplication>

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

    QAction *open, *save, *saveAs, *saveExploration, *exportVariant, *close, *quit;
    QAction *evolve, *stop, *star, *dislike, *addFavourite, *keep, *back, *forward, *clearLimits;
    QAction *fitEach, *pause, *showOutline, *showInactive, *welcome, *about;
    QActionGroup *runLengths;
    QMenu *recent;
    /// Those that need an exploration.
    QList<QAction *> exploring;
};

} // namespace modelgrove::workbench
