#include "experimentpage.h"

#include "files/documentfile.h"
#include "planform.h"
#include "reportview.h"
#include "style/theme.h"
#include "window/consent.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QThread>
#include <QToolBar>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr int ProgressSteps = 1000;

QString usualFolderOf(const QString &path)
{
    return QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + "-results");
}

} // namespace

ExperimentPage::ExperimentPage(const ExperimentHost &host, const ExperimentCommands &commands,
                               std::function<void()> stateChanged)
    : m_host(host),
      m_commands(commands),
      m_stateChanged(std::move(stateChanged)),
      m_program(QCoreApplication::applicationFilePath()),
      m_views(new QStackedWidget),
      m_report(new ReportView(host.workbench)),
      m_status(plainLabel({}, "muted")),
      m_progress(new QProgressBar),
      m_retry(buttonFor(commands.retry, Qt::ToolButtonTextOnly))
{
    auto *views = new QToolBar;
    views->setProperty("role", "switch");
    views->addActions({commands.showSetup, commands.showReport});
    m_status->setObjectName("status");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setFixedSize(220, 8);
    m_progress->setTextVisible(false);
    m_progress->setStyleSheet(QString("QProgressBar { border: none; border-radius: 4px; background: palette(mid); } "
                                      "QProgressBar::chunk { border-radius: 4px; background: %1; }")
                                  .arg(QColor(Accent).name()));
    QToolButton *run = buttonFor(commands.run, Qt::ToolButtonTextOnly);
    run->setProperty("role", "primary");
    run->setStyleSheet(
        "QToolButton:disabled { background: palette(button); border-color: palette(mid); color: gray; }");

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(12, 8, 12, 8);
    bar->setSpacing(8);
    bar->addWidget(views);
    bar->addWidget(m_progress);
    bar->addWidget(m_status, 1);
    for (QToolButton *button : {m_retry, buttonFor(commands.exportReport), buttonFor(commands.stop), run})
        bar->addWidget(button);
    auto *line = new QFrame;
    line->setFixedHeight(1);
    line->setStyleSheet("background: palette(mid)");
    m_views->addWidget(m_report);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(line);
    column->addWidget(m_views, 1);
}

ExperimentPage::~ExperimentPage()
{
    m_cancel = true;
    // While what its controls call is still there.
    delete m_views;
}

void ExperimentPage::setUp(const ExperimentPlan &plan)
{
    m_path = plan.file;
    m_savedText = m_path.isEmpty() ? QByteArray() : experimentText(plan);
    m_form = new PlanForm(plan, m_host, [this] {
        m_isModified = true;
        refresh();
    });
    m_views->addWidget(m_form);
}

void ExperimentPage::showPlan(const ExperimentPlan &plan)
{
    setUp(plan);
    m_views->setCurrentWidget(m_form);
    m_folder = m_path.isEmpty() ? QString() : usualFolderOf(m_path);
    if (!m_folder.isEmpty() && isExperimentFolder(m_folder))
        showResults(m_folder);
    refresh();
}

void ExperimentPage::showResults(const QString &folder)
{
    m_folder = folder;
    m_activity = Activity::Reading;
    m_background.runLatest([folder, &plugins = m_host.workbench.plugins(), mappings = m_host.mappings()](
                               const Background::IsStale &) { return readAndReport(folder, plugins, mappings); },
                           [this](ExperimentOutcome outcome) { take(std::move(outcome)); });
    refresh();
}

void ExperimentPage::run(bool retriesFailed)
{
    Result<ExperimentPlan> plan = m_form->plan();
    if (!plan)
        return m_host.workbench.notices().tell(plan.diagnostics);
    for (const PluginRecord &record : m_host.workbench.plugins().records()) {
        if (!record.problem.isEmpty() && !m_host.workbench.plugins().catalog().strategy(record.id) &&
            std::ranges::count(plan->variants, record.id, &StrategyVariant::strategy) > 0)
            return m_host.workbench.notices().tell({record.diagnostic(Severity::Error)});
    }
    // The results need a place, and lie beside the file.
    if (isBusy() || (m_path.isEmpty() && !save(true)))
        return;
    plan->file = m_path;
    if (plan->name.isEmpty())
        plan->name = QFileInfo(m_path).completeBaseName();
    m_host.workbench.notices().hide();
    m_cancel = false;
    m_activity = Activity::Running;
    const auto tell = [this](ExperimentProgress progress) {
        progress.justFinished = nullptr;
        QMetaObject::invokeMethod(this, [this, progress] { showProgress(progress); }, Qt::QueuedConnection);
    };
    const ExperimentOptions options{.folder = m_folder,
                                    .program = m_program,
                                    .threads = QThread::idealThreadCount(),
                                    .retryFailed = retriesFailed,
                                    .cancel = &m_cancel,
                                    .progress = tell};
    m_background.runLatest([plan = *plan, options, &plugins = m_host.workbench.plugins(), mappings = m_host.mappings()](
                               const Background::IsStale &) { return runAndReport(plan, options, plugins, mappings); },
                           [=, this](ExperimentOutcome outcome) {
                               if (const auto &command = outcome.unallowed) {
                                   askConsent(m_host.workbench.notices(), command->first, command->second, *this,
                                              [=, this] { run(retriesFailed); });
                               }
                               take(std::move(outcome));
                           });
    refresh();
}

void ExperimentPage::showProgress(const ExperimentProgress &progress)
{
    if (m_activity != Activity::Running || m_cancel)
        return;
    m_progress->setRange(0, ProgressSteps);
    m_progress->setValue(qRound(progress.share * ProgressSteps));
    QString text = Tr::tr("Runs finished: %L1 of %L2").arg(progress.finished).arg(progress.total);
    if (progress.failed > 0)
        text += " · " + Tr::tr("Failed: %L1").arg(progress.failed);
    m_status->setText(text);
}

void ExperimentPage::take(ExperimentOutcome outcome)
{
    m_activity = Activity::Idle;
    m_host.workbench.notices().tell(outcome.problems);
    if (outcome.report) {
        if (!m_form)
            setUp(outcome.plan);
        m_planned = outcome.plan.runCount();
        m_done = outcome.done;
        m_failed = outcome.failed;
        m_report->setReport(std::move(*outcome.report));
        if (m_done + m_failed > 0)
            m_views->setCurrentWidget(m_report);
    }
    refresh();
}

void ExperimentPage::refresh()
{
    const Result<ExperimentPlan> plan = m_form ? m_form->plan() : failure(Tr::tr("The results cannot be read."));
    QStringList facts;
    if (isBusy()) {
        facts << (m_activity == Activity::Reading ? Tr::tr("Reading the results…") : Tr::tr("Starting…"));
    } else if (m_views->currentWidget() == m_report && m_planned > 0) {
        facts << m_report->report().summary;
    } else if (plan) {
        facts << Tr::tr("Runs: %L1").arg(plan->runCount());
        if (!m_folder.isEmpty())
            facts << Tr::tr("Results go into %1").arg(QDir::toNativeSeparators(m_folder));
    } else {
        facts << plan.diagnostics.back().message;
    }
    m_status->setText(facts.join(" · "));
    m_progress->setRange(0, 0);
    m_progress->setVisible(isBusy());
    m_retry->setVisible(m_failed > 0);
    if (m_form)
        m_form->widget()->setEnabled(m_activity != Activity::Running);
    m_stateChanged();
}

QString ExperimentPage::title() const
{
    const QString &named = m_path.isEmpty() ? m_folder : m_path;
    return named.isEmpty() ? Tr::tr("New experiment") : QFileInfo(named).fileName();
}

void ExperimentPage::updateCommands()
{
    const std::size_t finished = m_done + m_failed;
    m_commands.run->setText(finished > 0 && finished < m_planned ? Tr::tr("&Resume") : Tr::tr("&Run"));
    m_commands.run->setEnabled(m_form && !isBusy());
    m_commands.stop->setEnabled(m_activity == Activity::Running);
    m_commands.retry->setEnabled(m_failed > 0 && !isBusy());
    m_commands.chooseFolder->setEnabled(!isBusy());
    m_commands.exportReport->setEnabled(m_planned > 0);
    m_commands.showSetup->setEnabled(m_form != nullptr);
    m_commands.showReport->setEnabled(m_planned > 0);
    (m_views->currentWidget() == m_report ? m_commands.showReport : m_commands.showSetup)->setChecked(true);
}

void ExperimentPage::perform(const QAction *command)
{
    if (command == m_commands.run || command == m_commands.retry) {
        run(command == m_commands.retry);
    } else if (command == m_commands.stop) {
        m_cancel = true;
        m_status->setText(Tr::tr("Stopping…"));
    } else if (command == m_commands.exportReport) {
        exportReport();
    } else if (command == m_commands.chooseFolder) {
        const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Choose the Folder for the Results"),
                                                                 QFileInfo(m_path).path());
        if (folder.isEmpty())
            return;
        m_folder = folder;
        m_planned = m_done = m_failed = 0;
        if (m_form)
            m_views->setCurrentWidget(m_form);
        isExperimentFolder(folder) ? showResults(folder) : refresh();
    } else {
        m_views->setCurrentWidget(command == m_commands.showReport ? static_cast<QWidget *>(m_report) : m_form);
        isBusy() ? m_stateChanged() : refresh();
    }
}

void ExperimentPage::exportReport()
{
    const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Export the Report"), lastSaveFolder());
    if (folder.isEmpty())
        return;
    NoticeBar &notices = m_host.workbench.notices();
    if (const Diagnostics problems = reports::writeReport(m_report->report(), folder); !problems.empty())
        return notices.tell(problems);
    notices.tell(Severity::Note,
                 Tr::tr("report.html, the figures and the tables are in %1.").arg(QDir::toNativeSeparators(folder)));
}

bool ExperimentPage::save(bool asAnother)
{
    NoticeBar &notices = m_host.workbench.notices();
    if (!m_form || (!asAnother && !m_isModified && QFileInfo::exists(m_path)))
        return true;
    Result<ExperimentPlan> plan = m_form->plan();
    if (!plan) {
        notices.tell(plan.diagnostics);
        return false;
    }
    const Result<QByteArray> stored = readFile(m_path);
    const bool wouldLoseText = stored && *stored != m_savedText;
    plan->file = m_path;
    if (asAnother || !stored || wouldLoseText) {
        QFileDialog dialog(this,
                           wouldLoseText ? Tr::tr("Save the Experiment, Without the File's Comments")
                                         : Tr::tr("Save the Experiment"),
                           m_path.isEmpty() ? QDir(lastSaveFolder()).filePath("experiment.yaml") : m_path,
                           Tr::tr("Experiments (*.yaml *.yml)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("yaml");
        if (dialog.exec() != QDialog::Accepted)
            return false;
        plan->file = dialog.selectedFiles().front();
    }
    const QByteArray text = experimentText(*plan);
    // A file that could not be opened again is not written.
    const Result<ExperimentPlan> reread = parseExperiment(text, plan->file);
    if (const Diagnostics problems = reread ? writeFile(plan->file, text) : reread.diagnostics; !problems.empty()) {
        notices.tell(problems);
        return false;
    }
    m_path = plan->file;
    m_savedText = text;
    m_isModified = false;
    if (m_folder.isEmpty())
        m_folder = usualFolderOf(m_path);
    m_host.remember(m_path);
    isBusy() ? m_stateChanged() : refresh();
    return true;
}

bool ExperimentPage::confirmClose()
{
    if (!m_isModified)
        return true;
    QMessageBox box(QMessageBox::Question, title(), Tr::tr("Save your changes to %1?").arg(title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(Tr::tr("&Don't Save"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

} // namespace modelgrove::workbench
