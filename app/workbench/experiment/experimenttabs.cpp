#include "experimenttabs.h"

#include "experimentpage.h"
#include "files/documentfile.h"
#include "planform.h"
#include "style/icons.h"
#include "window/documentpage.h"

#include <modelgrove/ecore-io/decoding.h>
#include <modelgrove/sdk/controls.h>

#include <QActionGroup>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabWidget>

namespace modelgrove::workbench {

namespace {

constexpr std::uint64_t UsualSeeds = 10;

/// Profiles and some models are YAML too.
bool isExperimentFile(const QString &path)
{
    constexpr qint64 Glance = 1 << 16;
    static const QRegularExpression key(R"((^|[{,])\s*["']?(problems|strategies)["']?\s*:)",
                                        QRegularExpression::MultilineOption);
    return QStringList{"yaml", "yml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) &&
           headOfFile(path, Glance).contains(key);
}

} // namespace

ExperimentTabs::ExperimentTabs(ExperimentHost host, QMenuBar &menuBar, QTabWidget &tabs)
    : QObject(menuBar.window()), m_host(std::move(host)), m_tabs(tabs)
{
    auto *menu = new QMenu(tr("Ex&periment"), &menuBar);
    menu->setToolTipsVisible(true);
    menuBar.insertMenu(menuBar.actions().back(), menu);
    const auto add = [&](const char *name, const QString &text, const QString &tip, const QKeySequence &keys = {},
                         const char *picture = "") {
        QAction *action = menu->addAction(icon(picture), text);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setToolTip(keys.isEmpty() ? tip : tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
        return action;
    };
    m_new = add("newExperiment", tr("&New Experiment"), tr("Compare search strategies, with statistics and figures"));
    connect(m_new, &QAction::triggered, this, &ExperimentTabs::create);
    connect(add("openExperiment", tr("&Open Experiment…"), tr("Open the file of an experiment")), &QAction::triggered,
            this, [this] {
                const QString path = QFileDialog::getOpenFileName(&m_tabs, tr("Open an Experiment"), lastSaveFolder(),
                                                                  tr("Experiments (*.yaml *.yml)"));
                if (!path.isEmpty() && !open(path))
                    m_host.workbench.notices().tell({failure(tr("this file lists no problems or strategies"), path)});
            });
    connect(add("openResults", tr("Open Res&ults…"), tr("Show the report of a folder of results")), &QAction::triggered,
            this, [this] {
                const QString path = QFileDialog::getExistingDirectory(&m_tabs, tr("Open Results"), lastSaveFolder());
                if (!path.isEmpty() && !open(path))
                    m_host.workbench.notices().tell({failure(tr("no experiment has been run in this folder"), path)});
            });
    menu->addSeparator();
    const qsizetype general = menu->actions().size();
    m_commands = std::make_unique<ExperimentCommands>(ExperimentCommands{
        add("runExperiment", tr("&Run"), tr("Do the runs that the results still lack"), Qt::Key_F5),
        add("stopExperiment", tr("S&top"), tr("Stop, and keep the runs that have finished"), Qt::SHIFT | Qt::Key_F5,
            "stop"),
        add("retryExperiment", tr("Retry &Failed Runs"), tr("Do the runs again that failed")),
        add("chooseResultsFolder", tr("Folder for Resu&lts…"), tr("Keep the results in another folder")),
        add("exportReport", tr("&Export Report…"),
            tr("Write the report as HTML, with SVG figures and CSV and LaTeX tables"), {}, "export"),
        add("showSetup", tr("&Setup"), tr("Edit the problems and strategies")),
        add("showReport", tr("Re&port"), tr("Show the figures and tests"))});
    m_forPages = menu->actions().mid(general);
    menu->insertSeparator(m_commands->showSetup);
    auto *views = new QActionGroup(this);
    for (QAction *view : {m_commands->showSetup, m_commands->showReport})
        views->addAction(view)->setCheckable(true);
    for (const QAction *command : std::as_const(m_forPages))
        connect(command, &QAction::triggered, this, [this, command] { currentPage()->perform(command); });
    const Commands &commands = m_host.workbench.commands();
    for (const QAction *command : {commands.save, commands.saveAs}) {
        connect(command, &QAction::triggered, this, [this, asAnother = command == commands.saveAs] {
            if (ExperimentPage *page = currentPage())
                page->save(asAnother);
        });
    }
}

ExperimentTabs::~ExperimentTabs() = default;

std::vector<ExperimentPage *> ExperimentTabs::pages() const
{
    std::vector<ExperimentPage *> all;
    for (int index = 0; index < m_tabs.count(); ++index) {
        if (auto *page = dynamic_cast<ExperimentPage *>(m_tabs.widget(index)))
            all.push_back(page);
    }
    return all;
}

ExperimentPage *ExperimentTabs::currentPage() const
{
    return dynamic_cast<ExperimentPage *>(m_tabs.currentWidget());
}

ExperimentPage *ExperimentTabs::addPage()
{
    m_host.workbench.notices().hide();
    auto *page = new ExperimentPage(m_host, *m_commands, [this] { refresh(); });
    m_host.addTab(page);
    return page;
}

void ExperimentTabs::create()
{
    auto *shown = qobject_cast<DocumentPage *>(m_tabs.currentWidget());
    ExperimentPlan plan;
    for (std::uint64_t seed = 1; seed <= UsualSeeds; ++seed)
        plan.seeds.push_back(seed);
    ExperimentPage *page = addPage();
    page->showPlan(plan);
    if (shown && !shown->document().path().isEmpty())
        page->form()->addProblem(shown->document());
}

bool ExperimentTabs::open(const QString &path)
{
    const bool isFolder = QFileInfo(path).isDir();
    if (isFolder ? !isExperimentFolder(path) : !isExperimentFile(path))
        return false;
    for (ExperimentPage *page : pages()) {
        if (const QString &shown = isFolder ? page->folder() : page->path();
            !shown.isEmpty() && QFileInfo(shown) == QFileInfo(path)) {
            m_tabs.setCurrentWidget(page);
            return true;
        }
    }
    if (isFolder) {
        addPage()->showResults(path);
    } else if (const Result<ExperimentPlan> plan = readExperiment(path)) {
        addPage()->showPlan(*plan);
    } else {
        m_host.workbench.notices().add(plan.diagnostics);
        return true;
    }
    m_host.remember(path);
    return true;
}

bool ExperimentTabs::confirmClose(const QWidget *tab)
{
    return std::ranges::all_of(pages(),
                               [&](ExperimentPage *page) { return (tab && tab != page) || page->confirmClose(); });
}

void ExperimentTabs::refresh()
{
    for (ExperimentPage *page : pages()) {
        m_tabs.setTabText(m_tabs.indexOf(page), withoutMnemonics(page->title()) + (page->isModified() ? " •" : ""));
        m_tabs.setTabToolTip(m_tabs.indexOf(page), plainTip(page->path()));
    }
    ExperimentPage *page = currentPage();
    if (!page) {
        for (QAction *command : std::as_const(m_forPages))
            command->setEnabled(false);
        return;
    }
    page->updateCommands();
    m_tabs.window()->setWindowTitle(tr("%1 – Modelgrove").arg(page->title()));
    m_host.workbench.commands().save->setEnabled(true);
    m_host.workbench.commands().saveAs->setEnabled(true);
}

} // namespace modelgrove::workbench
