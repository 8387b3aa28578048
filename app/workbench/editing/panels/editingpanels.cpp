#include "editingpanels.h"

#include "editing/repair/repairdialog.h"
#include "files/project.h"
#include "oclconsole.h"
#include "style/icons.h"
#include "window/drawer.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QToolButton>

namespace modelgrove::workbench {

EditingPanels::EditingPanels(Document &document, Workbench &workbench, Drawer &drawer)
    : m_document(document),
      m_workbench(workbench),
      m_drawer(drawer),
      m_monitor(document),
      m_problems(new ResultList(document, workbench)),
      m_usages(new ResultList(document, workbench)),
      m_console(new OclConsole(document, workbench)),
      m_repairButton(new QToolButton),
      m_problemsButton(drawer.addPanel(tr("Problems"), makeProblemsPanel()))
{
    m_problems->setObjectName("problems");
    m_problems->setAccessibleName(tr("Problems"));
    m_problems->setEntries({}, 0, tr("Checking…"));
    m_usages->setObjectName("usages");
    m_usages->setAccessibleName(tr("Usages"));
    m_usages->setEntries({}, 0, tr("Select an object and choose Edit > Find Usages to list what links to it."));
    m_objectPanelButtons = {drawer.addPanel(tr("Usages"), m_usages), drawer.addPanel(tr("OCL"), m_console)};
    for (QToolButton *button : std::as_const(m_objectPanelButtons))
        connect(button, &QToolButton::toggled, button, &QWidget::show);
    for (const ResultList *list : {m_problems, m_usages, &m_console->results()})
        connect(list, &ResultList::followed, this, &EditingPanels::followed);
    connect(&m_monitor, &ProblemMonitor::changed, this, &EditingPanels::showProblems);
    connect(&workbench.project(), &Project::changed, this, &EditingPanels::showProblems);
}

void EditingPanels::offerObjectPanels(bool areOffered)
{
    for (QToolButton *button : std::as_const(m_objectPanelButtons))
        button->setVisible(areOffered || button->isChecked());
}

QWidget *EditingPanels::makeProblemsPanel()
{
    m_repairButton->setText(tr("Repair…"));
    m_repairButton->setIcon(icon("repair"));
    m_repairButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_repairButton->setToolTip(tr("Find the smallest changes that remove the selected problem, or all of them"));
    connect(m_repairButton, &QToolButton::clicked, this, [this] { repair(!m_problems->selectedItems().isEmpty()); });
    auto *panel = new QWidget;
    panel->setBackgroundRole(QPalette::Base);
    panel->setAutoFillBackground(true);
    auto *side = new QVBoxLayout;
    side->setContentsMargins(0, 6, 10, 6);
    side->addWidget(m_repairButton, 0, Qt::AlignTop);
    auto *row = new QHBoxLayout(panel);
    row->setContentsMargins({});
    row->addWidget(m_problems, 1);
    row->addLayout(side);
    m_repairButton->hide();
    return panel;
}

void EditingPanels::repair(bool onlySelected)
{
    const ObjectId selected = m_document.selection().empty() ? ObjectId::None : m_document.selection().back();
    const bool hasProblem = std::ranges::count(m_monitor.problems(), selected, &Diagnostic::object) > 0;
    (new RepairDialog(m_document, m_workbench.notices(), hasProblem ? selected : ObjectId::None, onlySelected,
                      &m_drawer))
        ->open();
}

void EditingPanels::showProblems()
{
    const Diagnostics &own = m_monitor.problems();
    const std::array icons{iconFor(Severity::Note), iconFor(Severity::Warning), iconFor(Severity::Error)};
    std::vector<ResultList::Entry> entries;
    std::size_t total = 0;
    const auto list = [&](const Diagnostics &problems, const QString &file) {
        total += problems.size();
        for (const Diagnostic &problem :
             std::span(problems).first(std::min(problems.size(), ResultList::MostEntries - entries.size()))) {
            const QString line = problem.line > 0 ? tr("line %1").arg(problem.line) : QString();
            entries.push_back({icons[int(problem.severity)], problem.message,
                               (QFileInfo(file).fileName() + ' ' + line).trimmed(), problem.object, problem.line, file,
                               problem.object == ObjectId::None ? QString() : problem.element});
        }
    };
    list(own, {});
    for (const ProjectFile &file : m_workbench.project().files()) {
        if (file.path != m_document.path())
            list(file.problems, file.path);
    }
    m_problems->setEntries(std::move(entries), total, tr("The model is valid."));
    m_repairButton->setVisible(
        std::ranges::any_of(own, [](const Diagnostic &one) { return one.severity != Severity::Note; }));

    const auto count = [](std::size_t number) { return QLocale().toString(qulonglong(number)); };
    m_problemsButton->setText(
        total == 0 ? tr("Problems")
        : total == own.size()
            ? tr("Problems (%1)").arg(count(total))
            : tr("Problems (%1 here, %2 in other files)").arg(count(own.size()), count(total - own.size())));
    m_problemsButton->setIcon(own.empty() ? QIcon()
                                          : icons[int(std::ranges::max(own, {}, &Diagnostic::severity).severity)]);
}

void EditingPanels::findUsages()
{
    const Model &model = m_document.model();
    const std::vector<ObjectId> selected = m_document.selection();
    std::vector<ResultList::Entry> entries;
    std::size_t total = 0;
    const auto add = [&](const Object &source, const Feature &feature) {
        if (++total > ResultList::MostEntries)
            return;
        ResultList::Entry &entry = entries.emplace_back(m_usages->entryFor(source));
        const QString place = !entry.file.isEmpty() ? entry.detail
                              : source.container()  ? describe(source.container())
                                                    : m_document.name();
        entry.detail = tr("'%1', in %2").arg(toQString(feature.name), place);
    };
    for (const ObjectId id : selected) {
        for (const Usage &usage : m_document.usages(id))
            add(Object(model, usage.source), *usage.feature);
    }
    FragmentResolver fragments(model);
    for (const OutgoingLink *link : m_workbench.project().linksInto(m_document.path())) {
        if (std::ranges::count(selected, fragments.find(link->fragment)) > 0)
            add(link->source, *link->feature);
    }
    m_usages->setEntries(
        std::move(entries), total,
        m_workbench.project().isOpen()
            ? tr("Nothing in the project links to the selection.")
            : tr("Nothing in this file links to the selection. Open its folder to search other files too."));
    m_drawer.open(m_usages);
}

void EditingPanels::showConsole()
{
    m_drawer.open(m_console);
    m_console->setFocus();
}

} // namespace modelgrove::workbench
