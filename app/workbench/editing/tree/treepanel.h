#pragma once

#include "treemodel.h"

#include <modelgrove/sdk/background.h>

#include <QWidget>

#include <unordered_set>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QTreeView;

namespace modelgrove::workbench {

/// The tree with its filter. It follows and sets the document's selection.
class TreePanel : public QWidget
{
    Q_OBJECT

public:
    explicit TreePanel(Document &document);
    ~TreePanel() override;

    QTreeView &view() const { return *m_view; }
    /// Beside the filter.
    void addTools(QWidget *tools);
    void focusFilter();
    void renameCurrent();
    /// Marks the objects that have any.
    void showProblems(const Diagnostics &problems);

private:
    void filter();
    void showFiltered(std::optional<TreeModel::Subset> subset);
    void restart(const Model &previous);
    void showSelection();
    void takeSelection();

    Document &m_document;
    TreeModel m_model;
    QLineEdit *m_filter;
    QLabel *m_count;
    QTreeView *m_view;
    QHBoxLayout *m_top;
    std::unordered_set<ObjectId> m_expanded; ///< While nothing is filtered.
    std::unordered_map<ObjectId, Severity> m_marks;
    bool m_isFiltered = false;
    bool m_isFollowing = false;
    Background m_background;
};

} // namespace modelgrove::workbench
