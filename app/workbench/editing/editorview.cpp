#include "editorview.h"

#include "diagram/diagramview.h"
#include "form/propertyform.h"
#include "playback/livepreview.h"
#include "style/theme.h"
#include "tree/treepanel.h"

#include <modelgrove/sdk/diagramstate.h>
#include <modelgrove/sdk/splitters.h>

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QToolButton>
#include <QTreeView>

namespace modelgrove::workbench {

EditorView::EditorView(Document &document, Workbench &workbench, const DomainUiPlugin *domain)
    : m_document(document),
      m_workbench(workbench),
      m_domain(domain),
      m_tree(new TreePanel(document)),
      m_form(new PropertyForm(document, workbench, domain))
{
    m_tree->addTools(makeToolBar());
    auto *side = new QSplitter(Qt::Vertical);
    side->setHandleWidth(1);
    if (QWidget *preview = domain ? makeLivePreview(document, *domain) : nullptr)
        side->addWidget(preview);
    side->addWidget(m_form);
    side->setStretchFactor(side->count() - 1, 1);
    if (side->count() > 1)
        side->setSizes({470, 380});
    rememberSizes(*side, "editor-side");
    setHandleWidth(1);
    addWidget(m_tree);
    addWidget(side);
    // A saved arrangement must follow renames and Save As even while it is not shown.
    if (!document.path().isEmpty() && QFileInfo::exists(sideFileOf(document.path())))
        addDiagram();
    m_tree->view().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&m_tree->view(), &QWidget::customContextMenuRequested, this, &EditorView::showContextMenu);
}

QWidget *EditorView::makeToolBar() const
{
    const Commands &commands = m_workbench.commands();
    auto *bar = new QWidget;
    QHBoxLayout *row = tightRow(bar);
    for (QAction *action : {commands.newChild->menuAction(), commands.remove}) {
        QToolButton *button = buttonFor(action, Qt::ToolButtonIconOnly);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setProperty("role", "flat");
        row->addWidget(button);
    }
    return bar;
}

void EditorView::addDiagram()
{
    m_diagram = new DiagramView(m_document, *m_workbench.commands().diagram);
    insertWidget(1, m_diagram);
    setStretchFactor(1, 1);
    connect(m_diagram, &DiagramView::told, this,
            [this](Severity severity, const QString &message) { m_workbench.notices().tell(severity, message); });
}

void EditorView::showDiagram(bool shown)
{
    constexpr int OutlineWidth = 230;
    if (shown && !m_diagram)
        addDiagram();
    if (m_diagram)
        m_diagram->setVisible(shown);
    setFocusProxy(shown ? static_cast<QWidget *>(m_diagram) : m_tree);
    setStretchFactor(0, shown ? 0 : 1);
    const int form = shown ? 330 : 520;
    const int rest = std::max(window()->width() - form, 2 * OutlineWidth);
    setSizes(shown       ? QList{OutlineWidth, rest - OutlineWidth, form}
             : m_diagram ? QList{rest, 0, form}
                         : QList{rest, form});
    rememberSizes(*this, "editor");
}

void EditorView::showProblems(const Diagnostics &problems)
{
    m_tree->showProblems(problems);
    m_form->showProblems(problems);
}

void EditorView::showContextMenu(const QPoint &place)
{
    const Commands &commands = m_workbench.commands();
    QMenu menu;
    menu.addActions({commands.newChild->menuAction(), commands.newSibling->menuAction()});
    for (const QList<QAction *> &group : {QList{commands.cut, commands.copy, commands.paste, commands.remove},
                                          QList{commands.rename, commands.moveUp, commands.moveDown},
                                          QList{commands.goToTarget->menuAction(), commands.findUsages}}) {
        menu.addSeparator();
        menu.addActions(group);
    }
    if (m_domain) {
        menu.addSeparator();
        m_domain->fillMenu(menu, m_document);
    }
    menu.exec(m_tree->view().viewport()->mapToGlobal(place));
}

} // namespace modelgrove::workbench
