#pragma once

#include "commands.h"
#include "explore/explorestate.h"
#include "noticebar.h"

#include <modelgrove/sdk/document.h>

class QListWidget;

namespace modelgrove::workbench {

class Drawer;
class ExploreView;

/// One tab: a document, its exploration, and what the commands do to them.
class DocumentPage : public QWidget
{
    Q_OBJECT

public:
    /// Without a state, the page says `whyNot` in place of the Explore view.
    DocumentPage(std::unique_ptr<Document> document, std::unique_ptr<ExploreState> state, const QString &whyNot,
                 const Catalog &catalog, const Commands &commands, NoticeBar &notices);
    ~DocumentPage() override;

    Document &document() const { return *m_document; }
    /// Null if the model cannot be explored.
    ExploreState *state() const { return m_state.get(); }
    /// The exploration's file if it has one, else the model's. Empty if neither is saved.
    QString path() const;
    QString title() const;

    void perform(const QAction *command);
    /// Enables and checks the commands as suits this page.
    void updateCommands() const;
    /// Asks about unsaved work. Returns whether the page may close.
    bool confirmClose();

Q_SIGNALS:
    void stateChanged();
    void saved(const QString &path);

private:
    void addProblemsPanel();
    void addExplorationPanels();
    void showReport(const RunReport &report, bool ended);
    void keepSelection();
    void exportSelection();
    bool saveModel(bool askName);
    bool saveExploration();
    QString askSavePath(const QString &title, const QString &suggestion, const QString &filter);
    bool tellSaved(const QString &path, const Diagnostics &problems);
    int stepAhead() const;

    std::unique_ptr<Document> m_document;
    std::unique_ptr<ExploreState> m_state;
    const Commands &m_commands;
    NoticeBar &m_notices;
    ExploreView *m_explore = nullptr;
    Drawer *m_drawer;
    QListWidget *m_runs = nullptr;
};

} // namespace modelgrove::workbench
