#include "outline.h"

#include "editing/tree/rowdelegate.h"
#include "space/locking.h"
#include "style/icons.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/sdk/controls.h>

#include <QContextMenuEvent>
#include <QMenu>

namespace modelgrove::workbench {

namespace {

constexpr std::size_t MostChildren = 2000;

enum Role { ObjectRole = Qt::UserRole + 1, MarkRole };

ObjectId objectOf(const QTreeWidgetItem &item)
{
    return ObjectId(item.data(0, ObjectRole).toUInt());
}

bool holdsOnlyText(const Class &type)
{
    return std::ranges::all_of(type.features, [](const Feature *feature) {
        return feature->isReference() || feature->dataType->form == DataType::Form::Text;
    });
}

/// As in the tree, an edge goes by its ends and a nameless object by its text. Numbers vary, so they name nothing.
QString titleOf(const Object &object, LinkResolver &links)
{
    const QString label =
        holdsOnlyText(object.type()) && nameOf(object).isEmpty() ? labelOf(object, links) : endsOf(object, links);
    return label.isEmpty() ? roleOf(object) : label;
}

} // namespace

Outline::Outline(SpaceEditor &editor) : m_editor(editor)
{
    setObjectName("outline");
    setAccessibleName(tr("Outline"));
    setHeaderLabel(tr("Outline"));
    setIndentation(12);
    setUniformRowHeights(true);
    setItemDelegate(new RowDelegate(this, [](const QModelIndex &index) {
        const QString mark = index.data(MarkRole).toString();
        return mark.isEmpty() ? QIcon() : icon(mark);
    }));
    connect(&editor.state(), &ExploreState::selectionChanged, this, &Outline::rebuild);
    connect(&editor, &SpaceEditor::changed, this, [this] {
        for (QTreeWidgetItemIterator item(this); *item; ++item)
            markLock(**item);
    });
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem *item) {
        m_expanded.insert(identityOf(*item));
        addChildren(item);
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem *item) { m_expanded.erase(identityOf(*item)); });
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem *item) { Q_EMIT picked(m_picked = item ? identityOf(*item) : 0); });
    if (const Model &model = editor.state().selection()->model; model.roots().size() == 1)
        m_expanded.insert(model.identity(model.root()));
    rebuild();
}

LinkResolver &Outline::links() const
{
    return *m_editor.state().controller().models();
}

Identity Outline::identityOf(const QTreeWidgetItem &item) const
{
    return m_shown->model.identity(objectOf(item));
}

void Outline::rebuild()
{
    const auto layoutOf = [](const Model &model) {
        std::vector<std::tuple<ObjectId, Identity, ObjectId, const Class *>> layout;
        for (const ObjectId id : model.allContents())
            layout.emplace_back(id, model.identity(id), model.container(id), &model.classOf(id));
        return layout;
    };
    const IndividualPointer &next = m_editor.state().selection();
    if (m_shown && (m_shown->shape == next->shape || layoutOf(m_shown->model) == layoutOf(next->model))) {
        // The rows stay, but a name may differ.
        for (QTreeWidgetItemIterator item(this); *item; ++item) {
            if (next->model.exists(objectOf(**item)))
                (*item)->setText(0, titleOf(Object(next->model, objectOf(**item)), links()));
        }
        return;
    }
    const QSignalBlocker quiet(this);
    clear();
    m_shown = next;
    addChildren(invisibleRootItem());
}

void Outline::addChildren(QTreeWidgetItem *parent)
{
    if (parent->childCount() > 0)
        return;
    const Model &model = m_shown->model;
    std::vector<ObjectId> children;
    if (parent == invisibleRootItem())
        std::ranges::transform(model.roots(), std::back_inserter(children), &Value::toObject);
    else
        children = model.contents(objectOf(*parent));
    children.resize(std::min(children.size(), MostChildren));
    for (const ObjectId id : children) {
        auto *item = new QTreeWidgetItem(parent, {titleOf(Object(model, id), links())});
        item->setData(0, ObjectRole, indexOf(id));
        item->setChildIndicatorPolicy(model.contents(id).empty() ? QTreeWidgetItem::DontShowIndicator
                                                                 : QTreeWidgetItem::ShowIndicator);
        markLock(*item);
        if (model.identity(id) == m_picked)
            setCurrentItem(item);
        if (m_expanded.contains(model.identity(id))) {
            addChildren(item);
            item->setExpanded(true);
        }
    }
}

void Outline::markLock(QTreeWidgetItem &item) const
{
    const LockMark mark = lockMarkOf(m_shown->model, objectOf(item), m_editor.settings());
    item.setData(0, MarkRole, mark.icon);
    item.setData(0, Qt::AccessibleDescriptionRole, mark.text);
    item.setToolTip(0, plainTip(mark.text));
}

void Outline::contextMenuEvent(QContextMenuEvent *event)
{
    const QTreeWidgetItem *item = event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    if (!item)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addLockActions(*menu, m_editor, m_shown, objectOf(*item));
    menu->popup(event->globalPos());
}

} // namespace modelgrove::workbench
