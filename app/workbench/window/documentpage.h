#pragma once

#include "editing/objectcommands.h"
#include "explore/explorestate.h"
#include "files/documentfile.h"

namespace modelgrove::workbench {

class CompareView;
class DomainPane;
class Drawer;
class EditingPanels;
class EditorView;
class ExplorePane;
class ExplorationStarter;
class ViewStack;

/// One tab: a document with its views, and what the commands do to them.
class DocumentPage : public QWidget
{
    Q_OBJECT

public:
    enum class View { Tree, Diagram, Domain, Explore, Compare };

    /// `path` is empty for a model without a file of its own.
    DocumentPage(Loaded loaded, const QString &path, const QString &recoveryFile, Workbench &workbench);
    ~DocumentPage() override;

    Document &document() const { return *m_document; }
    DocumentFile &file() const { return *m_file; }
    EditingPanels &panels() const { return *m_panels; }
    /// Null unless the model is being explored.
    ExploreState *state() const;
    /// The exploration's file if it has one, else the model's. Empty if neither is saved.
    QString path() const;
    QString title() const;
    /// The one in which it opens: its domain's own, else Explore if its domain can show it alive, else the tree.
    View firstView() const;

    View view() const { return m_view; }
    void showView(View view);
    void explore(Exploration::Pointer exploration, const QString &path);
    /// Shows one of the editors with that object selected.
    void reveal(const QString &fragment);
    void otherFileWasSaved(const QString &path);

    void perform(const QAction *command);
    void fill(QMenu &menu) { m_objectCommands.fill(menu); }
    /// Enables and checks the commands as suits this page.
    void updateCommands() const;
    /// Offers to save; `question` takes the name. Returns false if the user cancels or the save fails.
    bool confirmSave(const QString &question);
    /// Asks about unsaved work. Returns whether the page may close.
    bool confirmClose();

Q_SIGNALS:
    void stateChanged();

private:
    bool isEditing() const { return m_view == View::Tree || m_view == View::Diagram; }
    bool hasDomainView() const;
    void ensureEditing();
    void startExploring();
    void startAnew();
    QWidget *currentViewWidget() const;
    void compareWith(const QString &path);
    void closeComparison();
    void finishTyping();
    void dropViewsOfOtherDescriptors();
    /// Offers to save an exploration with unsaved choices. Returns whether it may go.
    bool confirmDroppingExploration();
    /// Asks whether to save or discard; `question` takes the name. Returns a QMessageBox button.
    int settle(const QString &question, bool mayCancel);

    Workbench &m_workbench;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<DocumentFile> m_file;
    ObjectCommands m_objectCommands;
    const DomainUiPlugin *m_domain = nullptr;
    std::shared_ptr<ModelSet> m_modelsOfViews;
    Drawer *m_drawer;
    std::unique_ptr<EditingPanels> m_panels;
    ViewStack *m_views;
    EditorView *m_editor = nullptr;
    DomainPane *m_domainPane = nullptr;
    ExplorePane *m_explore = nullptr;
    ExplorationStarter *m_starter = nullptr; ///< Stands in for the exploration until there is one.
    CompareView *m_compare = nullptr;
    View m_view = View::Tree;
    View m_editingView = View::Tree;
};

} // namespace modelgrove::workbench
