#include "effecttree.h"

#include "commands.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace modelgrove::juice {

namespace {

enum Column { Title, Time, Lock };

ObjectId objectOf(const QTreeWidgetItem &item)
{
    const QVariant index = item.data(Title, Qt::UserRole);
    return index.isValid() ? ObjectId(index.toUInt()) : ObjectId::None;
}

QString timeOf(const Object &effect)
{
    const auto seconds = [](Value value) { return QLocale().toString(value.toReal(), 'f', 2); };
    QStringList parts;
    if (effect.get("delay").toReal() >= 0.005)
        parts << Tr::tr("+%1").arg(seconds(effect.get("delay")));
    // How long a sound is heard is up to its envelope.
    if (effect.feature("duration") && !effect.feature("wave"))
        parts << Tr::tr("%1 s").arg(seconds(effect.get("duration")));
    if (const qint64 repeat = effect.get("repeat").toInteger(); effect.get("loop").toInteger() > 0)
        parts << (repeat < 0 ? Tr::tr("×∞") : Tr::tr("×%L1").arg(repeat + 1));
    return parts.join(' ');
}

/// A label that is computed starts with fixed words, whose translation has %1 for the rest.
QString translated(const Class &type, const QString &label)
{
    if (const QString whole = metamodelText(type, label); whole != label)
        return whole;
    for (qsizetype space = label.lastIndexOf(' '); space > 0; space = label.lastIndexOf(' ', space - 1)) {
        const QString pattern = label.left(space) + " %1";
        if (const QString known = metamodelText(type, pattern); known != pattern)
            return known.arg(label.mid(space + 1));
    }
    return label;
}

} // namespace

EffectTree::EffectTree(const ViewContext &context)
    : m_document(context.document),
      m_locked(context.icon("lock", {})),
      m_unlocked(context.icon("unlock", palette().mid().color()))
{
    setObjectName("effects");
    setAccessibleName(Tr::tr("Effects"));
    setColumnCount(Lock + 1);
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setSectionResizeMode(Title, QHeaderView::Stretch);
    header()->setSectionResizeMode(Time, QHeaderView::ResizeToContents);
    setColumnWidth(Lock, 26);

    // Later, since the change may come from a row that is about to go.
    m_rebuilder.setSingleShot(true);
    connect(&m_rebuilder, &QTimer::timeout, this, &EffectTree::rebuild);
    connect(&m_document, &Document::modelChanged, this, [this] { m_rebuilder.start(0); });
    connect(&m_document, &Document::selectionChanged, this, &EffectTree::showSelection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        std::vector<ObjectId> selected;
        std::ranges::transform(selectedItems(), std::back_inserter(selected),
                               [](const QTreeWidgetItem *item) { return objectOf(*item); });
        m_document.select(selected);
    });
    connect(this, &QTreeWidget::itemChanged, this,
            [this](const QTreeWidgetItem *item) { toggle(m_document, objectOf(*item), "disabled"); });
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item, int column) {
        if (column == Lock)
            toggle(m_document, objectOf(*item), "locked");
    });
}

void EffectTree::rebuild()
{
    if (!isVisible())
        return;
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    if (const Object root = Object::rootOf(m_document.model()))
        addRow(*invisibleRootItem(), root, 0);
    expandAll();
    showSelection();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void EffectTree::addRow(QTreeWidgetItem &parent, const Object &object, int depth)
{
    const bool isNamed =
        isA(object, "Effect") || isA(object, "Trigger") || isA(object, "Group") || !object.text("name").empty();
    const QString label = isNamed ? labelOf(object, m_document.links()) : toQString(object.type().name);
    const bool isUsersOwn = !object.text("name").empty();
    auto *item = new QTreeWidgetItem(&parent, {isUsersOwn ? label : translated(object.type(), label), timeOf(object)});
    const QBrush muted = palette().placeholderText();
    item->setData(Title, Qt::UserRole, indexOf(object.id()));
    item->setToolTip(Title, plainTip(helpOn(object.type())));
    item->setForeground(Time, muted);
    item->setTextAlignment(Time, Qt::AlignRight | Qt::AlignVCenter);
    const bool isDisabled = object.get("disabled").toBool();
    if (object.feature("disabled"))
        item->setCheckState(Title, isDisabled ? Qt::Unchecked : Qt::Checked);
    if (isDisabled)
        item->setForeground(Title, muted);
    if (object.feature("locked")) {
        const bool isLocked = object.get("locked").toBool();
        item->setIcon(Lock, isLocked ? m_locked : m_unlocked);
        item->setToolTip(Lock, isLocked ? Tr::tr("Locked: it stays as it is") : Tr::tr("Click to keep it as it is"));
    }
    if (depth > Script::Deepest)
        return;
    for (const char *list : {"triggers", "groups", "effects", "offspring", "followUps", "keptLists"}) {
        const std::vector<Object> children = object.objects(list);
        QTreeWidgetItem *holder = item;
        // Follow-ups need no heading, unless they could be taken for effects on offspring.
        if (!children.empty() && object.feature("offspring")) {
            holder = new QTreeWidgetItem(
                item, {list == std::string_view("offspring") ? Tr::tr("on its offspring") : Tr::tr("afterwards")});
            holder->setFlags(Qt::ItemIsEnabled);
            holder->setForeground(Title, muted);
        }
        for (const Object &child : children)
            addRow(*holder, child, depth + 1);
    }
}

void EffectTree::showSelection()
{
    const QSignalBlocker quiet(this);
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        (*item)->setSelected(std::ranges::count(m_document.selection(), objectOf(**item)) > 0);
        if ((*item)->isSelected() && !(currentItem() && currentItem()->isSelected()))
            setCurrentItem(*item, Title, QItemSelectionModel::NoUpdate);
    }
}

void EffectTree::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addNewParts(*menu, m_document);
    menu->addSeparator();
    addEffectCommands(*menu, m_document);
    menu->popup(event->globalPos());
}

} // namespace modelgrove::juice
