#pragma once

#include "documentpage.h"
#include "files/project.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace modelgrove::workbench {

class WelcomePage;

struct WindowPlaces
{
    QString examplesFolder; ///< The manual lies beside it.
    QString mappingsFile;   ///< The user's URI mappings.
    QString recoveryFolder; ///< For copies of unsaved edits.
    QString translationsFolder;
};

class MainWindow : public QMainWindow, public Workbench
{
    Q_OBJECT

public:
    /// `mappings` go ahead of the user's.
    MainWindow(PluginRegistry &plugins, WindowPlaces places, UriMappings mappings = {});
    ~MainWindow() override;

    /// A model, a metamodel, an exploration or a folder. Tells why if it cannot. A large file gets its tab at once, and
    /// its page when it has been read.
    void open(const QString &path) { showObject(path, {}); }
    /// Keeps the notice that is shown, and tells below it of each file that does not open.
    void openAll(const QStringList &paths);
    /// For the models that are opened after it.
    bool addMetamodel(const QString &path);
    /// Opens the unsaved edits that a crash left behind.
    void recover();
    /// Null on the welcome page, and while the file is being read.
    DocumentPage *currentPage() const;

    PluginRegistry &plugins() const override { return m_plugins; }
    const Commands &commands() const override { return m_commands; }
    NoticeBar &notices() const override { return *m_notices; }
    Project &project() const override { return *m_project; }
    std::shared_ptr<ModelSet> newModelSet(const QStringList &metamodels) override;
    std::vector<const Document *> documents() const override;
    Document *documentAt(const QString &path) const override;
    void showObject(const QString &path, const QString &fragment) override;
    void fileWasSaved(const QString &path) override;

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    // mainwindow.cpp
    void connectCommands();
    QWidget *makeViewSwitch() const;
    QList<DocumentPage *> pages() const;
    int addTab(QWidget *page, int index = -1);
    void showKeepingNotice(QWidget *page);
    void closeTab(QWidget *page);
    void refresh();
    void remember(const QString &path);

    // opening.cpp
    UriMappings currentMappings();
    std::function<std::shared_ptr<ModelSet>()> modelSetMaker(const QStringList &metamodels);
    QStringList openMetamodels() const;
    void askAndOpen();
    void reach(const QString &path, const QString &fragment);
    void openModel(const QString &path, bool asCopy, const QString &fragment = {});
    void tellUnopened(const Diagnostics &causes, const QString &path, bool asCopy);
    void locateMetamodel(const QString &nsUri, const QString &path, bool asCopy);
    void openExploration(const QString &path);
    void createModel();
    DocumentPage *addPage(Loaded loaded, const QString &path, int index = -1, const QString &recoveryFile = {});

    PluginRegistry &m_plugins;
    WindowPlaces m_places;
    UriMappings m_mappings;
    QStringList m_metamodels;
    QUndoGroup m_undo;
    Commands m_commands;
    std::unique_ptr<Project> m_project;
    QTabWidget *m_tabs;
    WelcomePage *m_welcome;
    NoticeBar *m_notices;
};

} // namespace modelgrove::workbench
