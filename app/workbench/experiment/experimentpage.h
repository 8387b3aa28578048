#pragma once

#include "experimenthost.h"
#include "experimentjobs.h"

#include <modelgrove/sdk/background.h>

#include <QWidget>

class QLabel;
class QProgressBar;
class QStackedWidget;
class QToolButton;

namespace modelgrove::workbench {

class PlanForm;
class ReportView;

/// The entries of the Experiment menu that act on the current page.
struct ExperimentCommands
{
    QAction *run, *stop, *retry, *chooseFolder, *exportReport, *showSetup, *showReport;
};

/// The tab of one experiment: its setup, its progress and its report.
class ExperimentPage : public QWidget
{
public:
    /// `stateChanged` is called when the title or the commands may have changed.
    ExperimentPage(const ExperimentHost &host, const ExperimentCommands &commands, std::function<void()> stateChanged);
    ~ExperimentPage() override;

    /// Also shows the results that lie in its usual folder.
    void showPlan(const ExperimentPlan &plan);
    void showResults(const QString &folder);
    /// Null until there is a plan.
    PlanForm *form() const { return m_form; }
    /// `modelgrove`, which does the runs. By default it is this program.
    void setProgram(const QString &path) { m_program = path; }

    QString title() const;
    const QString &path() const { return m_path; }
    const QString &folder() const { return m_folder; }
    bool isModified() const { return m_isModified; }
    bool isBusy() const { return m_activity != Activity::Idle; }

    void updateCommands();
    void perform(const QAction *command);
    bool save(bool asAnother);
    bool confirmClose();

private:
    enum class Activity { Idle, Reading, Running };

    void setUp(const ExperimentPlan &plan);
    void run(bool retriesFailed);
    void take(ExperimentOutcome outcome);
    void showProgress(const ExperimentProgress &progress);
    void refresh();
    void exportReport();

    const ExperimentHost &m_host;
    ExperimentCommands m_commands;
    std::function<void()> m_stateChanged;
    QString m_program;
    QString m_path;
    QString m_folder;
    QByteArray m_savedText; ///< What the file holds, unless it has a person's comments or changes.
    bool m_isModified = false;
    Activity m_activity = Activity::Idle;
    std::size_t m_planned = 0; ///< These three count the runs in the folder.
    std::size_t m_done = 0;
    std::size_t m_failed = 0;

    QStackedWidget *m_views;
    PlanForm *m_form = nullptr;
    ReportView *m_report;
    QLabel *m_status;
    QProgressBar *m_progress;
    QToolButton *m_retry;
    std::atomic<bool> m_cancel = false;
    Background m_background;
};

} // namespace modelgrove::workbench
