#include "featuretree.h"

#include "featuredialog.h"
#include "locking.h"
#include "rangefield.h"
#include "style/badges.h"
#include "style/icons.h"

#include <modelgrove/sdk/controls.h>

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace modelgrove::workbench {

namespace {

using Kind = FeatureSpace::Kind;

constexpr qsizetype MostValuesShown = 12;
constexpr qsizetype LongestValue = 40;

QString originWord(RangeOrigin origin)
{
    switch (origin) {
    case RangeOrigin::Type:
        return FeatureTree::tr("type");
    case RangeOrigin::Annotation:
        return FeatureTree::tr("annotation");
    case RangeOrigin::Facets:
        return FeatureTree::tr("facets");
    case RangeOrigin::Inferred:
        return FeatureTree::tr("inferred");
    case RangeOrigin::Constraint:
        return FeatureTree::tr("constraint");
    case RangeOrigin::Domain:
        return FeatureTree::tr("this model");
    case RangeOrigin::Profile:
        return FeatureTree::tr("profile");
    }
    return {};
}

QString valuesText(const FeatureSpace &entry)
{
    if (entry.kind == Kind::Name)
        return FeatureTree::tr("kept, and unique");
    if (entry.values.isEmpty())
        return entry.kind == Kind::Number ? rangeText(entry.range.range) : FeatureTree::tr("no value seen");
    QStringList values;
    for (const QString &value : entry.values.mid(0, MostValuesShown))
        values << plainLine(value.size() > LongestValue ? value.left(LongestValue) + "…" : value);
    if (entry.values.size() > MostValuesShown)
        values << FeatureTree::tr("and %n more", nullptr, int(entry.values.size() - MostValuesShown));
    return values.join(", ");
}

QString extentOf(const FeatureSpace &entry)
{
    const QString count = rangeText(entry.count.range);
    return entry.kind == Kind::Children ? FeatureTree::tr("children: %1").arg(count)
           : entry.kind == Kind::Links  ? FeatureTree::tr("links: %1").arg(count)
           : entry.feature->many        ? FeatureTree::tr("%1 (values: %2)").arg(valuesText(entry), count)
                                        : valuesText(entry);
}

} // namespace

FeatureTree::FeatureTree(SpaceEditor &editor) : m_editor(editor)
{
    setObjectName("features");
    setAccessibleName(tr("Features"));
    setHeaderLabels({tr("Feature"), tr("Lock"), tr("Varies within"), tr("Origin")});
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionBehavior(SelectItems);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->resizeSection(NameColumn, 140);
    header()->resizeSection(LockColumn, 44);
    header()->setSectionResizeMode(ExtentColumn, QHeaderView::Stretch);
    header()->resizeSection(OriginColumn, 84);

    connect(&editor, &SpaceEditor::changed, this, &FeatureTree::rebuild);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        if (const FeatureSpace *entry = entryOf(item))
            setLockedEverywhere(m_editor, entry->id(), item->checkState(LockColumn) == Qt::Checked);
    });
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item, int column) {
        if (const FeatureSpace *entry = entryOf(item); entry && column != LockColumn && FeatureDialog::canEdit(*entry))
            openDialog(*entry);
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem *item) { m_collapsed.insert(item->text(NameColumn)); });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem *item) { m_collapsed.remove(item->text(NameColumn)); });
}

void FeatureTree::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    rebuild();
}

const FeatureSpace *FeatureTree::entryOf(const QTreeWidgetItem *item) const
{
    return item && item->parent() ? &m_entries[item->data(NameColumn, Qt::UserRole).toUInt()] : nullptr;
}

void FeatureTree::rebuild()
{
    if (!isVisible())
        return;
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    const int column = currentColumn();
    const QString current = entryOf(currentItem()) ? entryOf(currentItem())->id() : QString();
    clear();
    m_entries = m_editor.space().features();
    QTreeWidgetItem *group = nullptr;
    for (const FeatureSpace &entry : m_entries) {
        if (const QString name = toQString(entry.type->name); !group || group->text(NameColumn) != name) {
            group = new QTreeWidgetItem(this, {name});
            group->setIcon(NameColumn, badgeFor(*entry.type));
            group->setFirstColumnSpanned(true);
            group->setExpanded(!m_collapsed.contains(name));
        }
        auto *item = new QTreeWidgetItem(group);
        fill(*item, entry);
        if (entry.id() == current)
            setCurrentItem(item, column);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void FeatureTree::fill(QTreeWidgetItem &item, const FeatureSpace &entry)
{
    item.setText(NameColumn, labelOf(*entry.feature));
    item.setData(NameColumn, Qt::UserRole, uint(&entry - m_entries.data()));
    item.setToolTip(NameColumn, plainTip((entry.id() + '\n' + documentationOf(*entry.feature)).trimmed()));
    if (entry.feature->isReference() && !m_editor.space().variesStructure()) {
        item.setText(ExtentColumn, tr("fixed structure"));
        item.setToolTip(ExtentColumn, tr("Under Rules you can let the structure vary."));
        item.setForeground(ExtentColumn, palette().placeholderText());
        return;
    }
    if (entry.kind != Kind::Name) {
        item.setCheckState(LockColumn, entry.locked ? Qt::Checked : Qt::Unchecked);
        item.setToolTip(LockColumn, tr("Keep this as the selected variant has it, in every object"));
    }
    const bool byCount = entry.feature->isReference() || entry.count.origin == RangeOrigin::Profile;
    const SearchRange &source = byCount ? entry.count : entry.range;
    item.setText(ExtentColumn, extentOf(entry));
    item.setText(OriginColumn, entry.kind == Kind::Name ? QString() : originWord(source.origin));
    item.setForeground(OriginColumn, palette().placeholderText());
    QFont font = item.font(ExtentColumn);
    font.setBold(source.origin == RangeOrigin::Profile);
    item.setFont(ExtentColumn, font);

    QStringList tip{extentOf(entry), originText(source.origin)};
    if (source.widened)
        tip << tr("widened to take in your model");
    if (FeatureDialog::canEdit(entry))
        tip << tr("Double-click to change it.");
    for (const int column : {ExtentColumn, OriginColumn})
        item.setToolTip(column, plainTip(tip.join('\n')));
}

void FeatureTree::openDialog(const FeatureSpace &entry)
{
    (new FeatureDialog(m_editor, entry, this))->open();
}

void FeatureTree::contextMenuEvent(QContextMenuEvent *event)
{
    const FeatureSpace *entry =
        entryOf(event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    if (!entry)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("rename"), tr("&Edit…"), this, [this, copy = *entry] { openDialog(copy); })
        ->setEnabled(FeatureDialog::canEdit(*entry));
    const auto reset = [this, id = entry->id()] {
        m_editor.changeProfile([&](Profile &profile) { profile.vary.erase(id); });
    };
    menu->addAction(icon("unset"), tr("&Reset"), this, reset)
        ->setEnabled(m_editor.profile().vary.contains(entry->id()));
    if (entry->kind != Kind::Name && (entry->feature->dataType || m_editor.space().variesStructure())) {
        menu->addSeparator();
        addLockActions(*menu, m_editor, *entry);
    }
    menu->popup(event->globalPos());
}

} // namespace modelgrove::workbench
