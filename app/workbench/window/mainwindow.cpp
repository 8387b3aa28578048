#include "mainwindow.h"

#include "commandpalette.h"
#include "experiment/experimenttabs.h"
#include "files/newmodel.h"
#include "files/projectpanel.h"
#include "hunt/hunttabs.h"
#include "keyboard.h"
#include "languagemenu.h"
#include "manual.h"
#include "starters.h"
#include "style/icons.h"
#include "style/theme.h"
#include "welcomepage.h"

#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/splitters.h>

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr auto RecentKey = "recentFiles";
constexpr auto GeometryKey = "geometry";
constexpr qsizetype MostRecentFiles = 10;
constexpr QSize PreferredSize(1440, 920);

} // namespace

MainWindow::MainWindow(PluginRegistry &plugins, WindowPlaces places, UriMappings mappings)
    : m_plugins(plugins),
      m_places(std::move(places)),
      m_mappings(std::move(mappings)),
      m_commands(*menuBar(), m_undo),
      m_project(std::make_unique<Project>()),
      m_tabs(new QTabWidget),
      m_welcome(new WelcomePage(plugins, m_places.examplesFolder, m_commands)),
      m_notices(new NoticeBar(this))
{
    render::StageWidget::prepareWindow(*this);
    setWindowIcon(icon("logo", Accent));
    setAcceptDrops(true);
    auto *files = new ProjectPanel(*m_project);
    auto *parts = new QSplitter;
    parts->setHandleWidth(1);
    parts->addWidget(files);
    parts->addWidget(m_tabs);
    parts->setStretchFactor(1, 1);
    setCentralWidget(parts);
    m_tabs->addTab(m_welcome, icon("logo", Accent), tr("Welcome"));
    m_tabs->setCornerWidget(makeViewSwitch());
    if (!restoreGeometry(QSettings().value(GeometryKey).toByteArray())) {
        resize(PreferredSize.boundedTo(screen()->availableSize()));
        // Else its title bar would push its lower edge off a small screen.
        setWindowState(size() == PreferredSize ? Qt::WindowNoState : Qt::WindowMaximized);
    }

    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::refresh);
    // What closing a tab has to tell, such as what saving found, stays.
    connect(m_tabs, &QTabWidget::currentChanged, this, [this, shown = QPointer<DocumentPage>()]() mutable {
        if (DocumentPage *left = std::exchange(shown, currentPage()); left != shown && m_tabs->indexOf(left) >= 0)
            m_notices->hide();
    });
    connect(m_tabs, &QTabWidget::tabBarClicked, m_notices, &QWidget::hide);
    connect(m_welcome, &WelcomePage::exampleChosen, this, [this](const QString &path) {
        m_notices->hide();
        if (!HuntTabs::of(*this).open(path))
            openModel(path, true);
    });
    connect(m_welcome, &WelcomePage::fileChosen, this, &MainWindow::open);
    connect(files, &ProjectPanel::fileChosen, this, &MainWindow::open);
    connect(m_project.get(), &Project::changed, this, &MainWindow::refresh);
    connect(m_project.get(), &Project::changed, parts, [parts] { rememberSizes(*parts, "project"); });
    const ExperimentHost host{*this, m_places.examplesFolder, [this] { return currentMappings(); },
                              [this](QWidget *page) { addTab(page); }, [this](const QString &path) { remember(path); }};
    const auto *experiments = new ExperimentTabs(host, *menuBar(), *m_tabs);
    new HuntTabs(host, *qobject_cast<QMenu *>(experiments->newCommand()->parent()), *m_tabs, *this);
    connectCommands();
    connect(&BackgroundFaults::ofApplication(), &BackgroundFaults::occurred, m_notices,
            [this](const QString &message) { m_notices->tell(Severity::Error, message); });
    m_welcome->addStarts({experiments->newCommand()});
    remember({});
    refresh();
    m_notices->tell(plugins.problems());
}

MainWindow::~MainWindow()
{
    // The pages refer to members, which go before child widgets do.
    m_tabs->disconnect(this);
    for (const DocumentPage *page : pages())
        page->disconnect(this);
    delete centralWidget();
}

void MainWindow::connectCommands()
{
    const auto on = [this](const QAction *command, const std::function<void()> &work) {
        connect(command, &QAction::triggered, this, work);
    };
    on(m_commands.newMetamodel, [this] {
        m_notices->hide();
        addPage(newMetamodel(*this), {})->showView(DocumentPage::View::Diagram);
    });
    on(m_commands.newModel, [this] { createModel(); });
    m_welcome->addStarts(addStarters(*this, *this, [this](Loaded loaded) {
        m_notices->hide();
        DocumentPage *page = addPage(std::move(loaded), {});
        page->showView(page->firstView());
    }));
    on(m_commands.open, [this] { askAndOpen(); });
    on(m_commands.openFolder, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Folder"), lastSaveFolder());
            !folder.isEmpty())
            open(folder);
    });
    on(m_commands.closeFolder, [this] { m_project->close(); });
    on(m_commands.close, [this] { closeTab(m_tabs->currentWidget()); });
    on(m_commands.quit, [this] { close(); });
    on(m_commands.welcome, [this] { m_tabs->setCurrentWidget(m_welcome); });
    on(m_commands.palette, [this] { new CommandPalette(*this, m_commands.palette); });
    on(m_commands.nextPane, [this] { focusNextPane(*this, true); });
    on(m_commands.previousPane, [this] { focusNextPane(*this, false); });
    fillLanguageMenu(*m_commands.languages, m_places.translationsFolder, *m_notices);
    on(m_commands.manual, [this] {
        auto *manual = findChild<Manual *>();
        manual = manual ? manual : new Manual(m_places.examplesFolder + "/..", this);
        manual->show();
        manual->activateWindow();
    });
    on(m_commands.about, [this] {
        QMessageBox::about(
            this, tr("About Modelgrove"),
            tr("Modelgrove %1 grows variants of models while you steer.").arg(QCoreApplication::applicationVersion()));
    });
    // Save is also enabled for an experiment.
    for (const QAction *command : m_commands.forPages())
        on(command, [this, command] { currentPage() ? currentPage()->perform(command) : void(); });
    for (QMenu *menu : {m_commands.newChild, m_commands.newSibling, m_commands.goToTarget})
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { currentPage()->fill(*menu); });
}

QWidget *MainWindow::makeViewSwitch() const
{
    auto *bar = new QToolBar;
    bar->setProperty("role", "switch");
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    bar->addActions(m_commands.views->actions());
    return bar;
}

QList<DocumentPage *> MainWindow::pages() const
{
    QList<DocumentPage *> all;
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (auto *page = qobject_cast<DocumentPage *>(m_tabs->widget(index)))
            all << page;
    }
    return all;
}

DocumentPage *MainWindow::currentPage() const
{
    return qobject_cast<DocumentPage *>(m_tabs->currentWidget());
}

std::vector<const Document *> MainWindow::documents() const
{
    std::vector<const Document *> all;
    for (const DocumentPage *page : pages())
        all.push_back(&page->document());
    return all;
}

Document *MainWindow::documentAt(const QString &path) const
{
    for (const DocumentPage *page : pages()) {
        if (!page->document().path().isEmpty() && QFileInfo::exists(path) &&
            QFileInfo(page->document().path()) == QFileInfo(path))
            return &page->document();
    }
    return nullptr;
}

void MainWindow::fileWasSaved(const QString &path)
{
    for (DocumentPage *page : pages())
        page->otherFileWasSaved(path);
    m_project->refresh();
    remember(path);
    refresh();
}

int MainWindow::addTab(QWidget *page, int index)
{
    index = m_tabs->insertTab(index, page, {});
    auto *close = new QToolButton;
    close->setProperty("role", "flat");
    close->setIcon(icon("close"));
    close->setIconSize({12, 12});
    close->setToolTip(tr("Close"));
    close->setAccessibleName(close->toolTip());
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, this, [this, tab = QPointer(page)] { closeTab(tab); }, Qt::QueuedConnection);
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, close);
    showKeepingNotice(page);
    return index;
}

/// A notice that is there while files are opened comes from opening them.
void MainWindow::showKeepingNotice(QWidget *page)
{
    const bool isTelling = !m_notices->isHidden();
    m_tabs->setCurrentWidget(page);
    m_notices->setVisible(isTelling);
}

void MainWindow::closeTab(QWidget *page)
{
    // The second click of a double click arrives while the first one's question is open.
    if (QApplication::activeModalWidget())
        return;
    if (auto *document = qobject_cast<DocumentPage *>(page); !page || page == m_welcome ||
                                                             (document && !document->confirmClose()) ||
                                                             !ExperimentTabs::of(*this).confirmClose(page))
        return;
    page->disconnect(this);
    m_tabs->removeTab(m_tabs->indexOf(page));
    delete page;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    for (DocumentPage *page : pages()) {
        m_tabs->setCurrentWidget(page);
        if (!page->confirmClose())
            return event->ignore();
    }
    if (!ExperimentTabs::of(*this).confirmClose())
        return event->ignore();
    QSettings().setValue(GeometryKey, saveGeometry());
}

void MainWindow::changeEvent(QEvent *event)
{
    // Other programs change files while the user is in them.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_project->isUpToDate())
        m_project->refresh();
    QMainWindow::changeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextControl(*this, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_notices->hide();
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            reach(url.toLocalFile(), {});
    }
}

void MainWindow::refresh()
{
    for (DocumentPage *page : pages()) {
        const int index = m_tabs->indexOf(page);
        const QString text = withoutMnemonics(page->title()) + (page->document().isModified() ? " •" : "");
        if (m_tabs->tabText(index) != text)
            m_tabs->setTabText(index, text);
        m_tabs->setTabToolTip(index, plainTip(page->path()));
    }
    const DocumentPage *page = currentPage();
    setWindowTitle(page ? tr("%1 – Modelgrove").arg(page->title()) : tr("Modelgrove"));
    m_undo.setActiveStack(page ? &page->document().undoStack() : nullptr);
    m_commands.close->setEnabled(m_tabs->currentWidget() != m_welcome);
    m_commands.closeFolder->setEnabled(m_project->isOpen());
    m_tabs->cornerWidget()->setVisible(page != nullptr);
    for (QAction *command : page ? m_commands.general : m_commands.forPages())
        command->setEnabled(page != nullptr);
    if (page)
        page->updateCommands();
    ExperimentTabs::of(*this).refresh();
}

void MainWindow::remember(const QString &path)
{
    QSettings settings;
    QStringList paths = settings.value(RecentKey).toStringList();
    if (!path.isEmpty()) {
        paths.removeAll(path);
        paths.prepend(path);
        paths = paths.mid(0, MostRecentFiles);
        settings.setValue(RecentKey, paths);
    }
    m_welcome->setRecentFiles(paths);
    m_commands.recent->clear();
    m_commands.recent->setEnabled(!paths.isEmpty());
    for (const QString &recent : std::as_const(paths)) {
        // Queued, because opening the file rebuilds this menu.
        connect(
            m_commands.recent->addAction(withoutMnemonics(QDir::toNativeSeparators(recent))), &QAction::triggered, this,
            [this, recent] { open(recent); }, Qt::QueuedConnection);
    }
}

} // namespace modelgrove::workbench
