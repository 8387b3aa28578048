#include "diagramview.h"

#include "hunt/suspects.h"
#include "style/theme.h"
#include "styleeditor.h"
#include "toolpalette.h"

#include <modelgrove/ecore-io/files.h>
#include <modelgrove/render/diagramexport.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QToolButton>

#include <utility>

namespace modelgrove::workbench {

namespace {

constexpr double ZoomStep = 1.25;

} // namespace

DiagramView::DiagramView(Document &document, const DiagramCommands &commands)
    : m_document(document),
      m_commands(commands),
      m_controller(document),
      m_canvas(new DiagramCanvas(m_scene)),
      m_names(new NameEditor(*m_canvas, m_controller)),
      m_tool(*m_canvas, m_controller),
      m_gestures(*m_canvas, m_controller, m_tool, *m_names),
      m_palette(new ToolPalette),
      m_styles(new StyleEditor(m_controller)),
      m_hint(plainLabel({}, "muted"))
{
    auto *middle = new QHBoxLayout;
    middle->addWidget(m_palette);
    middle->addWidget(rule(Qt::Vertical));
    middle->addWidget(m_canvas, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(m_styles);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addLayout(middle, 1);
    m_styles->hide();
    setFocusProxy(m_canvas);
    m_canvas->setPlaceholder(tr("Laying out the diagram…"));
    m_canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    obeyCommands();

    connect(m_canvas, &QWidget::customContextMenuRequested, this, &DiagramView::showMenu);
    connect(&document, &Document::selectionChanged, this, [this] { showSelection(!m_gestures.isSelecting()); });
    const auto markSuspects = [this] { m_scene.setSuspects(Suspects::of(m_document).objects()); };
    connect(&Suspects::of(document), &Suspects::changed, this, markSuspects);
    markSuspects();
    connect(&document, &Document::replaced, this, [this] {
        m_scene.setDiagram(m_controller.diagram());
        m_toName = ObjectId::None;
        m_toolStyles.reset();
        m_palette->setTools({});
        updateTools();
    });
    connect(&m_controller, &DiagramController::told, this, &DiagramView::told);
    connect(&m_controller, &DiagramController::diagramChanged, this, &DiagramView::showDiagram);
    connect(&m_controller, &DiagramController::settingsChanged, this, [this] {
        updateTools();
        updateCommands();
    });
    connect(m_palette, &ToolPalette::clicked, this, [this] { m_canvas->setFocus(); });
    connect(m_palette, &ToolPalette::toolChanged, this, [this] {
        m_tool.setTool(m_palette->tool());
        updateHint();
    });
    connect(&m_gestures, &DiagramGestures::toolDropped, m_palette, &ToolPalette::dropTool);
    connect(&m_gestures, &DiagramGestures::folding, this, &DiagramView::holdOnScreen);
    connect(&m_tool, &ToolGesture::refused, this, [this](const QString &why) { Q_EMIT told(Severity::Note, why); });
    connect(&m_tool, &ToolGesture::used, this, [this](ObjectId made) {
        m_palette->dropTool();
        m_toName = made;
        if (made != ObjectId::None)
            m_document.select({made});
    });
}

DiagramView::~DiagramView()
{
    if (m_commands.isObeyedBy(this))
        m_commands.setObeyedBy(nullptr);
    // These use members, which go before a widget's children do.
    m_palette->disconnect(this);
    m_canvas->removeEventFilter(&m_gestures);
    m_canvas->viewport()->removeEventFilter(&m_gestures);
    delete m_names;
    delete m_styles;
    delete m_canvas;
}

QWidget *DiagramView::makeBar()
{
    auto *bar = new QWidget;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 5, 8, 5);
    layout->setSpacing(4);
    const auto add = [&](QAction *action) {
        QToolButton *button = buttonFor(action, Qt::ToolButtonIconOnly);
        button->setProperty("role", "flat");
        layout->addWidget(button);
    };
    for (QAction *action :
         {m_commands.layered, m_commands.forceDirected, m_commands.nested, m_commands.focus, m_commands.style})
        add(action);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(8);
    layout->addWidget(m_hint, 1);
    QLabel *zoom = plainLabel({}, "muted");
    connect(m_canvas, &DiagramCanvas::zoomed, zoom,
            [this, zoom] { zoom->setText(tr("%L1%").arg(qRound(m_canvas->zoom() * 100))); });
    layout->addWidget(zoom);
    for (QAction *action : {m_commands.zoomOut, m_commands.zoomIn, m_commands.fit, m_commands.exportPicture})
        add(action);
    return bar;
}

void DiagramView::obeyCommands()
{
    const auto on = [this](QAction *action, const std::function<void()> &work) {
        connect(action, &QAction::triggered, this, [this, work] {
            if (m_commands.isObeyedBy(this)) {
                work();
                updateCommands();
            }
        });
    };
    on(m_commands.layered, [this] { m_controller.layOutAnew(render::LayoutKind::Layered); });
    on(m_commands.forceDirected, [this] { m_controller.layOutAnew(render::LayoutKind::ForceDirected); });
    on(m_commands.nested, [this] {
        m_controller.setContainment(m_commands.nested->isChecked() ? Containment::Nested : Containment::Linked);
    });
    on(m_commands.collapse, [this] { fold(true, true); });
    on(m_commands.expand, [this] { fold(true, false); });
    on(m_commands.collapseAll, [this] { fold(false, true); });
    on(m_commands.expandAll, [this] { fold(false, false); });
    on(m_commands.focus,
       [this] { m_controller.focusOn(m_controller.isFocused() ? std::vector<ObjectId>() : m_document.selection()); });
    on(m_commands.rename,
       [this] { m_names->open(m_document.selection().empty() ? ObjectId::None : m_document.selection().back()); });
    on(m_commands.style, [this] { m_styles->setVisible(m_styles->isHidden()); });
    on(m_commands.zoomIn, [this] { m_canvas->setZoom(m_canvas->zoom() * ZoomStep); });
    on(m_commands.zoomOut, [this] { m_canvas->setZoom(m_canvas->zoom() / ZoomStep); });
    on(m_commands.actualSize, [this] { m_canvas->setZoom(1); });
    on(m_commands.fit, [this] { m_canvas->fit(); });
    on(m_commands.minimap, [this] { m_canvas->minimap().setWanted(m_commands.minimap->isChecked()); });
    on(m_commands.exportPicture, [this] { exportPicture(); });
}

void DiagramView::showEvent(QShowEvent *)
{
    m_commands.setObeyedBy(this);
    m_controller.setActive(true);
    m_canvas->minimap().setWanted(m_commands.minimap->isChecked());
    updateTools();
    showSelection(false);
}

void DiagramView::hideEvent(QHideEvent *)
{
    if (m_commands.isObeyedBy(this))
        m_commands.setObeyedBy(nullptr);
    m_controller.setActive(false);
}

void DiagramView::updateCommands()
{
    if (!m_commands.isObeyedBy(this))
        return;
    const bool ofObjects = !hasClassDiagram(m_document.model());
    const std::vector<ObjectId> &selection = m_document.selection();
    m_commands.nested->setEnabled(ofObjects && !m_controller.isFocused());
    m_commands.nested->setChecked(ofObjects && m_controller.state().containment == Containment::Nested);
    m_commands.style->setEnabled(ofObjects);
    m_commands.style->setChecked(!m_styles->isHidden());
    m_commands.focus->setEnabled(m_controller.isFocused() || !selection.empty());
    m_commands.focus->setChecked(m_controller.isFocused());
    m_commands.collapse->setEnabled(!selection.empty());
    m_commands.expand->setEnabled(!selection.empty());
    m_commands.rename->setEnabled(!selection.empty() && m_names->canOpen(selection.back()));
    m_commands.exportPicture->setEnabled(!m_scene.picture().nodes.empty());
    updateHint();
}

void DiagramView::updateTools()
{
    if (isVisible() && m_toolStyles != m_controller.state().styles) {
        m_toolStyles = m_controller.state().styles;
        m_palette->setTools(toolsFor(m_document.model(), m_controller.state()));
    }
}

void DiagramView::updateHint()
{
    const std::vector<ObjectId> &selection = m_document.selection();
    const bool isOutOfSight = selection.size() == 1 && m_controller.isUpToDate() && !m_scene.partOf(selection.back()) &&
                              selection.back() != m_scene.diagram().canvas.object;
    m_hint->setText(m_tool.tool()              ? plainLine(m_tool.tool()->help)
                    : m_controller.isFocused() ? tr("This is one neighbourhood. Esc shows everything again.")
                    : isOutOfSight             ? tr("The selection is not drawn. Focus shows its neighbourhood.")
                                               : QString());
}

void DiagramView::showDiagram(bool rearranged)
{
    m_scene.setDiagram(m_controller.diagram());
    m_canvas->setPlaceholder(tr("There is nothing here yet. Pick a tool on the left, then click here."));
    m_canvas->followDiagram();
    const auto held = std::exchange(m_held, {});
    if (const DiagramPart part = held && !rearranged ? m_scene.partOf(held->first) : DiagramPart(); part.node >= 0)
        m_canvas->panBy(held->second - m_canvas->mapFromScene(m_scene.picture().nodes[part.node].box.topLeft()));
    else if (rearranged || (m_canvas->items(m_canvas->viewport()->rect(), Qt::IntersectsItemBoundingRect).isEmpty() &&
                            !m_scene.picture().nodes.empty()))
        m_canvas->fit(true);
    m_tool.greyOutIllegalNodes();
    showSelection(rearranged);
    if (const ObjectId made = std::exchange(m_toName, ObjectId::None); m_document.selection() == std::vector{made})
        m_names->open(made);
}

void DiagramView::showSelection(bool scrollToIt)
{
    if (!isVisible())
        return;
    const std::vector<ObjectId> &selection = m_document.selection();
    m_scene.setSelected(selection);
    updateCommands();
    // What is not drawn is in the nearest container that is.
    for (ObjectId id = scrollToIt && m_controller.isUpToDate() && !selection.empty() ? selection.back()
                                                                                     : ObjectId::None;
         id != ObjectId::None; id = m_document.model().container(id)) {
        if (const DiagramPart part = m_scene.partOf(id)) {
            const QRect name = m_canvas->mapFromScene(m_scene.nameAreaOf(part)).boundingRect();
            if (!m_canvas->viewport()->rect().contains(name.center()))
                m_canvas->centerOn(m_scene.nameAreaOf(part).center());
            break;
        }
    }
}

void DiagramView::showMenu(QPoint point)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({m_commands.rename, m_commands.collapse, m_commands.expand, m_commands.focus, m_commands.style});
    menu->addSeparator();
    menu->addActions({m_commands.layered, m_commands.forceDirected, m_commands.fit, m_commands.exportPicture});
    menu->popup(m_canvas->viewport()->mapToGlobal(point));
}

void DiagramView::holdOnScreen(int node)
{
    m_held = {m_scene.itemOf({node}).object, m_canvas->mapFromScene(m_scene.picture().nodes[node].box.topLeft())};
}

void DiagramView::fold(bool onlySelected, bool collapsed)
{
    std::vector<DiagramItem> items;
    for (int node = 0; node < int(m_scene.picture().nodes.size()); ++node) {
        if (m_scene.picture().nodes[node].foldable && (!onlySelected || m_scene.isSelected({node}))) {
            items.push_back(m_scene.itemOf({node}));
            holdOnScreen(node);
        }
    }
    if (!items.empty())
        m_controller.setCollapsed(items, collapsed);
}

void DiagramView::exportPicture()
{
    const QStringList suffixes{"svg", "png", "pdf"};
    const QStringList filters{tr("SVG picture (*.svg)"), tr("PNG picture (*.png)"), tr("PDF document (*.pdf)")};
    QFileDialog dialog(this, tr("Export Picture"), QFileInfo(m_document.path()).absolutePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.front());
    dialog.selectFile(QFileInfo(m_document.name()).completeBaseName());
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString &filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().front();
    const auto format = render::pictureFormatOf(path);
    const QByteArray picture =
        format ? render::exported(m_scene.picture(), *format, render::DiagramColours::light()) : QByteArray();
    const Diagnostics problems = !format ? Diagnostics{failure(tr("the name must end in .svg, .png or .pdf"), path)}
                                 : picture.isEmpty()
                                     ? Diagnostics{failure(tr("there is not enough memory for the picture"), path)}
                                     : writeFile(path, picture);
    if (problems.empty())
        Q_EMIT told(Severity::Note, tr("The diagram is saved as %1.").arg(path));
    else
        Q_EMIT told(Severity::Error, problems.front().toString());
}

} // namespace modelgrove::workbench
