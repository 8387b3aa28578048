#include "explorepane.h"

#include "exploreview.h"
#include "files/documentfile.h"
#include "historylist.h"
#include "lineagepanel.h"
#include "space/spacepanel.h"
#include "window/drawer.h"
#include "window/withdrawal.h"

#include <modelgrove/ecore-io/format.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QFileDialog>
#include <QHideEvent>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

/// The latest step that follows that one; -1 if there is none.
int stepAfter(const std::vector<Step> &history, int index)
{
    int later = int(history.size()) - 1;
    while (later >= 0 && history[std::size_t(later)].previous != index)
        --later;
    return later;
}

bool poseTheSameProblem(const Settings &one, const Settings &other)
{
    return one.profile == other.profile && one.objectives == other.objectives && one.limits == other.limits &&
           one.locks == other.locks && one.weights == other.weights && one.domainParameters == other.domainParameters;
}

} // namespace

ExplorePane::ExplorePane(Document &document, std::unique_ptr<ExploreState> state, Workbench &workbench, Drawer &drawer)
    : m_document(document),
      m_state(std::move(state)),
      m_workbench(workbench),
      m_drawer(drawer),
      m_breeding(*m_state),
      m_edits(document, m_state->controller()),
      m_space(new SpacePanel(*m_state, document, workbench)),
      m_view(new ExploreView(m_breeding, m_space, document, workbench.plugins().catalog(), commands()))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    if (!m_view->usesOpenGl() && m_state->depictionOf(m_state->selection()).animation) {
        QLabel *label = plainLabel(tr("OpenGL is not available, so the previews are drawn without it and may be "
                                      "slower. Everything else works as usual."),
                                   "muted");
        label->setObjectName("noOpenGl");
        label->setContentsMargins(12, 6, 12, 6);
        column->addWidget(label);
    }
    column->addWidget(m_view, 1);
    setFocusProxy(m_view);
    addPanels();
    connect(m_state.get(), &ExploreState::selectionChanged, this, &ExplorePane::stateChanged);
    connect(&m_breeding, &Breeding::picksChanged, this, &ExplorePane::stateChanged);
    // Undo works here too. Queued, so that Keep has ended and is not taken for an edit.
    connect(&document, &Document::modelChanged, this, &ExplorePane::takeUpEdits, Qt::QueuedConnection);
    if (m_state->controller().path().isEmpty())
        m_view->fill();
}

ExplorePane::~ExplorePane()
{
    if (isVisible())
        withdrawTrouble();
    // These refer to the state, so they go first.
    m_state->controller().disconnect(this);
    delete m_view;
    m_drawer.removePanel(m_lineage);
    m_drawer.removePanel(m_history);
    m_drawer.removePanel(m_runs);
    m_drawer.setStatus({});
}

ProfileFile &ExplorePane::profileFile() const
{
    return m_space->file();
}

void ExplorePane::addPanels()
{
    ExplorationController &controller = m_state->controller();
    m_history = new HistoryList(controller);
    m_runs = new QListWidget;
    m_lineage = new LineagePanel(m_breeding, commands());
    m_lineageButton = m_drawer.addPanel(tr("Lineage"), m_lineage);
    m_drawer.addPanel(tr("History"), m_history);
    m_drawer.addPanel(tr("Progress"), m_runs);
    connect(&controller, &ExplorationController::changed, this, &ExplorePane::stateChanged);
    const auto showCount = [this, &controller] {
        if (!controller.isRunning()) {
            m_drawer.setStatus((showsPopulation()                           ? tr("Variants in the population: %L1")
                                : showsPools()                              ? tr("Suggestions: %L1")
                                : controller.view().strategy.view == "grid" ? tr("Variants in the grid: %L1")
                                                                            : tr("Variants: %L1"))
                                   .arg(controller.view().results.size()));
        }
        if (!showsPopulation() && m_lineageButton->isChecked())
            m_drawer.open(nullptr);
        m_lineageButton->setVisible(showsPopulation());
    };
    connect(&controller, &ExplorationController::changed, this, showCount);
    showCount();
    connect(&controller, &ExplorationController::progressed, this,
            [this](const RunReport &report) { showReport(report, false); });
    connect(&controller, &ExplorationController::finished, this,
            [this](const RunReport &report) { showReport(report, true); });
    connect(&controller, &ExplorationController::failed, this, &ExplorePane::tellTrouble);
    connect(&controller, &ExplorationController::changed, this, [this, &controller] {
        if (m_trouble && !poseTheSameProblem(m_trouble->settings, controller.view().settings))
            withdrawTrouble();
    });
}

void ExplorePane::tellTrouble(const Diagnostics &problems)
{
    m_workbench.notices().tell(problems);
    // What a run survives, such as a file that cannot be added, must not go when the run ends.
    if (!m_state->controller().isRunning())
        m_trouble = {m_state->controller().view().settings, withdrawalOf(m_workbench.notices())};
}

/// A run may end behind another tab or view, where its notice would be out of place.
void ExplorePane::tellOnceVisible(const Diagnostic &problem)
{
    if (isVisible())
        tellTrouble({problem});
    else
        m_trouble = {m_state->controller().view().settings, [] {}, {problem}};
}

void ExplorePane::withdrawTrouble()
{
    if (const std::optional<Trouble> trouble = std::exchange(m_trouble, std::nullopt))
        trouble->withdraw();
}

void ExplorePane::showReport(const RunReport &report, bool ended)
{
    QString figures = tr("%L1 variants tried in %L2 s")
                          .arg(report.evaluations)
                          .arg(report.seconds, 0, 'f', report.seconds < 1 ? 2 : 1);
    if (showsPopulation() || m_state->controller().view().strategy.view == "grid") {
        figures = (showsPopulation() ? tr("%1 · %2 of %3 children bred") : tr("%1 · %2 of %3 cells filled"))
                      .arg(figures)
                      .arg(report.standing.filled)
                      .arg(report.standing.capacity);
    }
    m_drawer.setStatus(ended ? figures : tr("Evolving… %1").arg(figures));
    if (!ended)
        return;
    m_runs->addItem(tr("%1 · %L2 improvements · mean fitness %L3")
                        .arg(figures)
                        .arg(report.newResults)
                        .arg(report.standing.meanFitness, 0, 'f', 3));
    m_runs->scrollToBottom();
    withdrawTrouble();
    if (!report.problem.isEmpty())
        tellOnceVisible({Severity::Warning, tr("The search got no further: %1").arg(report.problem)});
    else if (showsPopulation() && report.reason == StopReason::NothingProposed &&
             report.standing.filled < report.standing.capacity)
        tellOnceVisible({Severity::Note, tr("No more children that differ were found. Unlock something, "
                                            "raise the strength, or pick other parents.")});
}

void ExplorePane::updateCommands() const
{
    const ExplorationController &controller = m_state->controller();
    const ExplorationController::View &view = controller.view();
    const IndividualPointer &selection = m_state->selection();
    const bool breeds = showsPopulation();
    for (QAction *command : commands().breeding)
        command->setEnabled(breeds);
    commands().objectives->menuAction()->setEnabled(!view.settings.profile.objectives.empty() ||
                                                    !controller.objectivesOnOffer().empty());
    commands().stop->setEnabled(controller.isRunning());
    commands().back->setEnabled(breeds ? m_breeding.stepBehind() >= 0 : view.currentStep > 0);
    commands().forward->setEnabled((breeds ? m_breeding.stepAhead() : stepAfter(view.history, view.currentStep)) >= 0);
    commands().clearLimits->setEnabled(!view.settings.limits.empty() || !view.settings.locks.isEmpty());
    commands().star->setChecked(isStarred(selection));
    commands().dislike->setChecked(m_state->choices().isDisliked(selection));
    commands().bookmark->setChecked(std::ranges::count(view.bookmarks, selection) > 0);
}

void ExplorePane::perform(const QAction *command)
{
    ExplorationController &controller = m_state->controller();
    if (m_space->perform(command) || (showsPopulation() && performOnPopulation(command)))
        return;
    if (command == commands().evolve && showsPools()) {
        controller.evolve({.untilFull = true}, {.newRound = true});
    } else if (command == commands().evolve) {
        controller.evolve(commands().runLength() > 0 ? Budget{.evaluations = commands().runLength()} : Budget(),
                          {.newRound = true});
    } else if (command == commands().stop) {
        controller.stop();
    } else if (command == commands().star) {
        setStarred(m_state->selection(), !isStarred(m_state->selection()));
    } else if (command == commands().dislike) {
        controller.toggleDislike(IndividualPointer(m_state->selection()));
        followChoice();
    } else if (command == commands().addFavourite) {
        for (const QString &path :
             QFileDialog::getOpenFileNames(this, tr("Add Favourites"), QFileInfo(m_document.path()).path())) {
            if (const IndividualPointer imported = controller.importFile(path))
                setStarred(imported, true);
        }
    } else if (command == commands().back) {
        controller.stop();
        controller.goToStep(
            std::max(0, controller.view().history[std::size_t(controller.view().currentStep)].previous));
    } else if (command == commands().forward) {
        controller.goToStep(stepAfter(controller.view().history, controller.view().currentStep));
    } else if (command == commands().clearLimits) {
        controller.change([](Settings &settings) {
            settings.limits.clear();
            settings.locks = {};
        });
    } else if (command == commands().keep) {
        keepSelection();
    } else if (command == commands().exportVariant) {
        exportSelection();
    } else if (command == commands().saveExploration) {
        saveExploration();
    }
}

/// Returns whether the command is one that a population takes in its own way.
bool ExplorePane::performOnPopulation(const QAction *command)
{
    const IndividualPointer selection = m_state->selection();
    if (command == commands().evolve) {
        m_breeding.evolve();
    } else if (command == commands().reroll) {
        m_breeding.reroll();
    } else if (command == commands().resume) {
        m_breeding.resumeFrom(selection);
    } else if (command == commands().restart) {
        m_breeding.restart();
    } else if (command == commands().back) {
        m_breeding.stepBack();
    } else if (command == commands().forward) {
        m_breeding.stepForward();
    } else if (command == commands().dislike) {
        m_breeding.toggleDislike(selection);
    } else if (command == commands().bookmark) {
        m_state->controller().toggleBookmark(selection);
        // A change moves the selection to the population, though it may have been an ancestor.
        m_state->select(selection);
    } else if (command == commands().showLineage) {
        m_lineageButton->click();
        (m_lineageButton->isChecked() ? m_lineage : this)->setFocus();
    } else {
        return false;
    }
    return true;
}

bool ExplorePane::isStarred(const IndividualPointer &individual) const
{
    return showsPopulation() ? m_breeding.isPicked(individual) : m_state->choices().isFavourite(individual);
}

void ExplorePane::setStarred(const IndividualPointer &individual, bool starred)
{
    if (isStarred(individual) == starred)
        return;
    if (showsPopulation())
        m_breeding.togglePick(individual);
    else
        m_state->controller().toggleFavourite(individual);
    followChoice();
}

void ExplorePane::followChoice()
{
    if (showsPools())
        m_view->fill(true);
}

void ExplorePane::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    // Queued, since the window clears the notices of the tab that is left.
    QTimer::singleShot(0, this, [this] {
        if (m_trouble && !m_trouble->untold.empty() && isVisible())
            tellTrouble(std::exchange(m_trouble->untold, {}));
    });
    QMetaObject::invokeMethod(this, &ExplorePane::takeUpEdits, Qt::QueuedConnection);
}

void ExplorePane::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    if (!event->spontaneous())
        withdrawTrouble();
}

void ExplorePane::takeUpEdits()
{
    if (!isVisible())
        return;
    const auto [joining, leaving] = m_edits.takeNews();
    const bool wasStarred = leaving && isStarred(leaving);
    if (wasStarred)
        setStarred(leaving, false);
    if (joining) {
        setStarred(joining, true);
        m_state->select(joining);
        m_workbench.notices().tell(
            Severity::Note,
            showsPopulation() ? tr("Your edited model is now a parent. Evolve breeds from it.")
            : showsPools()    ? tr("Your edited model is now a favourite, and suggestions move on from it.")
                              : tr("Your edited model is now a favourite. Evolve grows more like it."),
            {tr("Start Afresh from It"), [command = commands().newExploration, pane = QPointer(this)] {
                 if (pane && pane->isVisible())
                     command->trigger();
             }});
    } else if (wasStarred) {
        m_workbench.notices().tell(Severity::Note, tr("Your edit is undone, so it no longer steers the search."));
    }
}

void ExplorePane::keepSelection()
{
    m_edits.keep(m_state->selection());
    const QPointer<QUndoStack> stack = &m_document.undoStack();
    const auto undo = [stack, index = stack->index()] {
        if (stack && stack->index() == index)
            stack->undo();
    };
    m_workbench.notices().tell(Severity::Note, tr("The variant is now your model. Save writes it to the file."),
                               {tr("Undo"), undo});
    connect(&m_document, &Document::modelChanged, this, withdrawalOf(m_workbench.notices()), Qt::SingleShotConnection);
}

void ExplorePane::exportSelection()
{
    // Taken now, because a run may move the selection while the dialog is open.
    const Resource variant = m_state->controller().resourceOf(*m_state->selection());
    const QFileInfo name(m_document.name());
    const QString suggestion = name.completeBaseName() + '-' + QString::number(m_state->selection()->serial) + '.' +
                               (name.suffix().isEmpty() ? "xmi" : name.suffix());
    if (const QString path = askSavePath(*this, tr("Export Variant"), m_document.path(), suggestion,
                                         saveFilters(m_document, suggestion));
        !path.isEmpty())
        tellSaved(m_workbench.notices(), path,
                  saveModel(variant, path, *m_document.models(), {.keepsOptions = true, .isNew = true}).diagnostics);
}

bool ExplorePane::saveExploration()
{
    const QString &known = m_state->controller().path();
    const QString path =
        askSavePath(*this, tr("Save Exploration"), known.isEmpty() ? m_document.path() : known,
                    QFileInfo(known.isEmpty() ? m_document.name() : known).completeBaseName() + ".grove",
                    tr("Explorations (*.grove)"));
    if (path.isEmpty() || !m_state->controller().save(path))
        return false;
    tellSaved(m_workbench.notices(), path, {});
    m_workbench.fileWasSaved(path);
    return true;
}

} // namespace modelgrove::workbench
