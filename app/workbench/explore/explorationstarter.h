#pragma once

#include "window/workbench.h"

#include <modelgrove/sdk/background.h>
#include <modelgrove/search/exploration.h>

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace modelgrove::workbench {

/// Starts a document's exploration on another thread, and fills the view meanwhile. If that fails, it says why.
class ExplorationStarter : public QWidget
{
    Q_OBJECT

public:
    ExplorationStarter(const Document &document, Workbench &workbench);

    /// From the model as it is now, unless a start is under way.
    void start(bool withProfile = true);
    /// After started().
    Exploration::Pointer takeExploration() { return std::move(m_exploration); }

Q_SIGNALS:
    void started();

private:
    struct Outcome
    {
        Result<Exploration::Pointer> exploration;
        bool profileIsAtFault = false;
    };

    void finish(Outcome outcome);
    void showState(const QString &title, const QString &details, const QString &advice);

    const Document &m_document;
    Workbench &m_workbench;
    QLabel *m_title;
    QLabel *m_details;
    QLabel *m_advice;
    QProgressBar *m_busy;
    QToolButton *m_retry;
    QToolButton *m_withoutProfile;
    Exploration::Pointer m_exploration;
    bool m_isStarting = false;
    Background m_background;
};

} // namespace modelgrove::workbench
