#pragma once

#include "window/workbench.h"

#include <modelgrove/sdk/domainui.h>

#include <QSplitter>

namespace modelgrove::workbench {

class DiagramView;
class PropertyForm;
class TreePanel;

/// The tree and the property form, with the diagram between them when it is wanted, and a domain's preview.
class EditorView : public QSplitter
{
    Q_OBJECT

public:
    /// `domain` may be null.
    EditorView(Document &document, Workbench &workbench, const DomainUiPlugin *domain);

    TreePanel &tree() const { return *m_tree; }
    void showDiagram(bool shown);
    void showProblems(const Diagnostics &problems);

private:
    QWidget *makeToolBar() const;
    void addDiagram();
    void showContextMenu(const QPoint &place);

    Document &m_document;
    Workbench &m_workbench;
    const DomainUiPlugin *m_domain;
    TreePanel *m_tree;
    PropertyForm *m_form;
    DiagramView *m_diagram = nullptr;
};

} // namespace modelgrove::workbench
