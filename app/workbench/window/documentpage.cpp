#include "documentpage.h"

#include "domainpane.h"
#include "drawer.h"
#include "editing/compareview.h"
#include "editing/editorview.h"
#include "editing/panels/editingpanels.h"
#include "editing/tree/treepanel.h"
#include "explore/explorationstarter.h"
#include "explore/explorepane.h"
#include "explore/space/profilefile.h"
#include "files/mediadialog.h"
#include "hunt/suspects.h"
#include "playback/documentplayback.h"
#include "viewstack.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>

namespace modelgrove::workbench {

DocumentPage::DocumentPage(Loaded loaded, const QString &path, const QString &recoveryFile, Workbench &workbench)
    : m_workbench(workbench),
      m_document(
          std::make_unique<Document>(loaded.models, std::move(*loaded.resource), path, loaded.resource.diagnostics)),
      m_file(std::make_unique<DocumentFile>(*m_document, workbench, *this, loaded, recoveryFile)),
      m_objectCommands(*m_document, workbench),
      m_modelsOfViews(loaded.models),
      m_drawer(new Drawer),
      m_panels(std::make_unique<EditingPanels>(*m_document, workbench, *m_drawer)),
      m_views(new ViewStack)
{
    const auto domain = domainUiOf(m_document->model(), workbench.plugins());
    workbench.notices().tell(domain.diagnostics);
    m_domain = domain ? *domain : nullptr;
    m_document->select({m_document->model().root()});
    addPlayback(*m_document);
    connect(&playbackOf(*m_document), &render::Playback::clockChanged, this, [this] {
        if (isVisible())
            m_workbench.commands().pause->setChecked(playbackOf(*m_document).isPaused());
    });
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_views->inScrollArea(), 1);
    column->addWidget(m_drawer);

    for (const auto signal : {&Document::stateChanged, &Document::selectionChanged, &Document::modelChanged})
        connect(m_document.get(), signal, this, &DocumentPage::stateChanged);
    connect(m_document.get(), &Document::replaced, this, &DocumentPage::dropViewsOfOtherDescriptors);
    connect(m_document.get(), &Document::refused, this, [this](const QString &reason) {
        m_workbench.notices().tell(Severity::Warning, tr("Nothing was changed, because %1.").arg(reason));
    });
    connect(m_panels.get(), &EditingPanels::followed, this, [this] { showView(m_editingView); });
}

DocumentPage::~DocumentPage()
{
    // The views refer to the document, so they go first.
    m_document->blockSignals(true);
    delete m_views;
    m_panels.reset();
    delete m_drawer;
}

ExploreState *DocumentPage::state() const
{
    return m_explore ? &m_explore->state() : nullptr;
}

QString DocumentPage::path() const
{
    return state() && !state()->controller().path().isEmpty() ? state()->controller().path() : m_document->path();
}

QString DocumentPage::title() const
{
    return path().isEmpty() ? m_document->name() : QFileInfo(path()).fileName();
}

bool DocumentPage::hasDomainView() const
{
    return m_domainPane ? m_domainPane->hasView() : m_domain && !m_domain->viewName().isEmpty();
}

DocumentPage::View DocumentPage::firstView() const
{
    if (hasDomainView())
        return View::Domain;
    return m_domain && m_domain->animate(m_document->model()) ? View::Explore : View::Tree;
}

void DocumentPage::ensureEditing()
{
    if (m_editor)
        return;
    m_editor = new EditorView(*m_document, m_workbench, m_domain);
    m_views->addWidget(m_editor);
    m_editor->showDiagram(m_editingView == View::Diagram);
    const auto mark = [this] {
        Diagnostics marked = Suspects::of(*m_document).warnings();
        append(marked, m_panels->monitor().problems());
        m_editor->showProblems(marked);
    };
    connect(&Suspects::of(*m_document), &Suspects::changed, m_editor, mark);
    connect(&m_panels->monitor(), &ProblemMonitor::changed, m_editor, mark);
    mark();
}

void DocumentPage::startExploring()
{
    if (!m_starter) {
        m_starter = new ExplorationStarter(*m_document, m_workbench);
        m_views->addWidget(m_starter);
        connect(m_starter, &ExplorationStarter::started, this, [this] {
            const bool hadFocus = m_starter->hasFocus();
            explore(m_starter->takeExploration(), {});
            std::exchange(m_starter, nullptr)->deleteLater();
            if (m_view == View::Explore)
                showView(m_view);
            if (hadFocus)
                setFocus();
        });
    }
    m_starter->start();
}

void DocumentPage::startAnew()
{
    if (!confirmDroppingExploration())
        return;
    delete std::exchange(m_explore, nullptr);
    showView(View::Explore);
}

QWidget *DocumentPage::currentViewWidget() const
{
    if (m_view == View::Domain)
        return m_domainPane;
    if (m_view == View::Explore)
        return m_explore ? static_cast<QWidget *>(m_explore) : m_starter;
    return isEditing() ? static_cast<QWidget *>(m_editor) : m_compare;
}

void DocumentPage::explore(Exploration::Pointer exploration, const QString &path)
{
    delete m_explore;
    auto controller =
        std::make_unique<ExplorationController>(std::move(exploration), m_workbench.plugins().catalog(), path);
    m_explore = new ExplorePane(*m_document, std::make_unique<ExploreState>(std::move(controller), m_domain),
                                m_workbench, *m_drawer);
    m_views->addWidget(m_explore);
    connect(m_explore, &ExplorePane::stateChanged, this, &DocumentPage::stateChanged);
}

void DocumentPage::showView(View view)
{
    if (view == View::Explore && !m_explore)
        startExploring();
    if (view == View::Domain && !m_domainPane && hasDomainView()) {
        m_domainPane = new DomainPane(*m_domain, *m_document, m_workbench, *m_drawer);
        m_views->addWidget(m_domainPane);
    }
    const bool isMissing = (view == View::Compare && !m_compare) || (view == View::Domain && !hasDomainView());
    const View previous = std::exchange(m_view, isMissing ? m_editingView : view);
    if (isEditing()) {
        ensureEditing();
        if (std::exchange(m_editingView, m_view) != m_view)
            m_editor->showDiagram(m_view == View::Diagram);
    }
    m_panels->offerObjectPanels(m_view != View::Domain);
    m_views->setCurrentWidget(currentViewWidget());
    setFocusProxy(m_views->currentWidget());
    if (isVisible() && (previous != m_view || !isAncestorOf(QApplication::focusWidget())))
        setFocus();
    Q_EMIT stateChanged();
}

void DocumentPage::reveal(const QString &fragment)
{
    if (const ObjectId id = FragmentResolver(m_document->model()).find(fragment.toStdString()); id != ObjectId::None)
        m_document->select({id});
    showView(m_editingView);
}

void DocumentPage::compareWith(const QString &path)
{
    Result<Resource> other = m_document->models()->load(path);
    if (!other)
        return m_workbench.notices().tell(other.diagnostics);
    delete m_compare;
    m_compare = new CompareView(*m_document, std::move(other->model),
                                path == m_document->path() ? tr("the saved file") : QFileInfo(path).fileName());
    m_views->addWidget(m_compare);
    connect(m_compare, &CompareView::closeWanted, this, &DocumentPage::closeComparison, Qt::QueuedConnection);
    showView(View::Compare);
}

void DocumentPage::closeComparison()
{
    delete std::exchange(m_compare, nullptr);
    showView(m_view == View::Compare ? m_editingView : m_view);
}

/// After a reload, the variants and the compared model are of classes that the document no longer uses.
void DocumentPage::dropViewsOfOtherDescriptors()
{
    if (std::exchange(m_modelsOfViews, m_document->models()) == m_document->models())
        return;
    delete std::exchange(m_compare, nullptr);
    delete std::exchange(m_starter, nullptr);
    ExplorePane *old = std::exchange(m_explore, nullptr);
    for (const QObject *part : old ? old->findChildren<QObject *>() : QObjectList())
        m_document->disconnect(part);
    m_view = m_view == View::Domain ? m_view : m_editingView;
    // Only once the other views have heard of the new model, since a question lets them paint.
    QTimer::singleShot(0, this, [this, old] {
        showView(m_view);
        if (old && old->profileFile().hasUnsavedEdits() &&
            settle(tr("%1 was read anew, so its exploration must start again. Save your changes to its profile?"),
                   false) == QMessageBox::Save)
            old->profileFile().save();
        if (old && old->state().controller().hasUnsavedChoices() &&
            settle(tr("%1 was read anew, so its exploration must start again. Save the old one, with its favourites "
                      "and history?"),
                   false) == QMessageBox::Save)
            old->saveExploration();
        delete old;
    });
}

void DocumentPage::otherFileWasSaved(const QString &path)
{
    m_file->check();
    m_document->models()->forget(path);
    if (path != m_document->path())
        m_panels->monitor().restart();
}

void DocumentPage::updateCommands() const
{
    const Commands &commands = m_workbench.commands();
    commands.views->actions().at(int(m_view))->setChecked(true);
    QAction *showDomainView = commands.views->actions().at(int(View::Domain));
    showDomainView->setVisible(hasDomainView());
    showDomainView->setText(hasDomainView() ? m_domain->viewName() : QString());
    commands.showComparison->setVisible(m_compare != nullptr);
    commands.compareSaved->setEnabled(!m_document->path().isEmpty());
    commands.exportMedia->setEnabled(m_domain != nullptr);
    commands.pause->setChecked(playbackOf(*m_document).isPaused());
    const bool isExploring = m_view == View::Explore && m_explore;
    for (QAction *command : commands.exploring)
        command->setEnabled(isExploring);
    for (QAction *command : commands.editing)
        command->setEnabled(isEditing());
    if (isExploring)
        m_explore->updateCommands();
    if (isEditing())
        m_objectCommands.updateCommands();
    if (m_view == View::Domain)
        m_domainPane->updateCommands();
}

void DocumentPage::perform(const QAction *command)
{
    if (m_view == View::Domain && m_domainPane->perform(command))
        return;
    const Commands &commands = m_workbench.commands();
    if (const qsizetype view = commands.views->actions().indexOf(command); view >= 0) {
        showView(View(view));
    } else if (command == commands.save || command == commands.saveAs) {
        finishTyping();
        m_file->save(command == commands.saveAs);
    } else if (command == commands.exportMedia) {
        const bool ofVariant = m_view == View::Explore && m_explore;
        showMediaDialog(ofVariant ? state()->selection()->model : m_document->model(), *m_domain, *m_document,
                        playbackOf(*m_document), m_workbench, *this);
    } else if (command == commands.pause) {
        playbackOf(*m_document).setPaused(command->isChecked());
    } else if (command == commands.compareSaved) {
        compareWith(m_document->path());
    } else if (command == commands.compare) {
        if (const QString other =
                QFileDialog::getOpenFileName(this, tr("Compare With"), QFileInfo(m_document->path()).path());
            !other.isEmpty())
            compareWith(other);
    } else if (command == commands.newExploration) {
        startAnew();
    } else if (command == commands.console) {
        m_panels->showConsole();
    } else if (command == commands.repair) {
        finishTyping();
        m_panels->repair();
    } else if (command == commands.findUsages) {
        m_panels->findUsages();
    } else if (command == commands.find) {
        m_editor->tree().focusFilter();
    } else if (command == commands.rename) {
        m_editor->tree().renameCurrent();
    } else if (!m_objectCommands.perform(command, m_view == View::Diagram) && m_explore) {
        m_explore->perform(command);
    }
}

int DocumentPage::settle(const QString &question, bool mayCancel)
{
    QMessageBox box(
        QMessageBox::Question, title(), question.arg(m_document->name()),
        QMessageBox::Save | QMessageBox::Discard | (mayCancel ? QMessageBox::Cancel : QMessageBox::NoButton), this);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    return box.exec();
}

bool DocumentPage::confirmSave(const QString &question)
{
    const int answer = settle(question, true);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && m_file->save(false));
}

/// A name that is typed in place counts once its editor loses the focus.
void DocumentPage::finishTyping()
{
    const QPointer<QWidget> typing = qobject_cast<QLineEdit *>(QApplication::focusWidget());
    if (!typing || !isAncestorOf(typing))
        return;
    typing->clearFocus();
    (typing && typing->isVisible() ? typing.data() : this)->setFocus();
}

bool DocumentPage::confirmClose()
{
    finishTyping();
    return (!m_document->isModified() || confirmSave(tr("Save your changes to %1?"))) && confirmDroppingExploration();
}

bool DocumentPage::confirmDroppingExploration()
{
    if (m_explore && m_explore->profileFile().hasUnsavedEdits()) {
        const int answer = settle(tr("Save your changes to the profile of %1?"), true);
        if (answer != QMessageBox::Discard &&
            !(answer == QMessageBox::Save && m_explore && m_explore->profileFile().save()))
            return false;
    }
    if (!m_explore || !state()->controller().hasUnsavedChoices())
        return true;
    const int answer = settle(tr("Save the exploration of %1, with its favourites and history?"), true);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && m_explore && m_explore->saveExploration());
}

} // namespace modelgrove::workbench
