#include "spacetree.h"

#include "locking.h"
#include "rangefield.h"

#include <modelgrove/metamodel/validation.h>
#include <modelgrove/sdk/controls.h>

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

namespace modelgrove::workbench {

SpaceTree::SpaceTree(SpaceEditor &editor) : GeneTree(editor.state()), m_editor(editor)
{
    setAccessibleName(tr("Search space"));
    setHeaderLabels({tr("Property"), tr("Lock"), tr("From"), tr("To")});
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(LockColumn, 44);
    connect(header(), &QHeaderView::geometriesChanged, this, [this] {
        for (const int column : {FromColumn, ToColumn})
            header()->resizeSection(column, std::min(90, width() / 5));
    });
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    connect(this, &QTreeWidget::itemChanged, this, &SpaceTree::takeEdit);
    connect(&editor, &SpaceEditor::changed, this, &SpaceTree::rebuild);
}

void SpaceTree::prepare()
{
    m_tallies.assign(model().objectLimit(), {});
    for (const Gene &gene : table().genes()) {
        Tally &tally = m_tallies[indexOf(gene.object)];
        ++tally.genes;
        tally.locked += gene.isLocked() ? 1 : 0;
    }
    const std::vector<ObjectId> objects = model().allContents();
    for (const ObjectId id : std::views::reverse(objects)) {
        if (const ObjectId owner = model().container(id); owner != ObjectId::None) {
            m_tallies[indexOf(owner)].genes += m_tallies[indexOf(id)].genes;
            m_tallies[indexOf(owner)].locked += m_tallies[indexOf(id)].locked;
        }
    }
}

void SpaceTree::fillGene(QTreeWidgetItem &item, const Gene &gene)
{
    item.setFlags(item.flags() | Qt::ItemIsEditable);
    item.setCheckState(LockColumn, gene.isLocked() ? Qt::Checked : Qt::Unchecked);
    item.setToolTip(LockColumn, tr("Give every variant the value that the selected one has"));
    const Range range = gene.frozen ? Range{gene.read(model()), gene.read(model())} : gene.allowed;
    const bool anyChoice = gene.isCategorical() && !gene.isLocked();
    item.setText(FromColumn, anyChoice ? tr("any") : gene.text(range.minimum));
    item.setText(ToColumn, gene.isCategorical() ? QString() : gene.text(range.maximum));

    QFont font = item.font(FromColumn);
    font.setBold(gene.clamped);
    const QString tip = gene.isCategorical()
                            ? QString()
                            : tr("%1 to %2, %3. Type a number to clamp it, or nothing to let it go.")
                                  .arg(gene.text(gene.stated.range.minimum), gene.text(gene.stated.range.maximum),
                                       originText(gene.stated.origin));
    for (const int column : {FromColumn, ToColumn}) {
        item.setFont(column, font);
        item.setToolTip(column, plainTip(tip));
    }
}

bool SpaceTree::fillObject(QTreeWidgetItem &item, const Object &object)
{
    const auto [genes, locked] = m_tallies[indexOf(object.id())];
    item.setCheckState(LockColumn, locked == 0 ? Qt::Unchecked : locked == genes ? Qt::Checked : Qt::PartiallyChecked);
    item.setToolTip(LockColumn, tr("Give every variant all of this as the selected one has it"));
    return true;
}

bool SpaceTree::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    const QTreeWidgetItem *item = itemFromIndex(index);
    const Gene *gene = item ? geneOf(*item) : nullptr;
    const bool typable = gene && !gene->isCategorical() && !gene->frozen && index.column() >= FromColumn;
    // Without a trigger no editor opens, but a check box still takes the event.
    return QTreeWidget::edit(index, typable ? trigger : NoEditTriggers, event);
}

std::optional<Range> SpaceTree::typedRange(const QTreeWidgetItem &item, int column, const Gene &gene)
{
    const QString text = item.text(column).trimmed();
    const bool isLow = column == FromColumn;
    const std::optional<double> typed =
        text.isEmpty() ? (isLow ? gene.stated.range.minimum : gene.stated.range.maximum) : numberIn(text);
    if (!typed) {
        Q_EMIT refused(
            tr("'%1' is not a number, so the range of %2 stays as it was.").arg(text, labelOf(model(), gene)));
        return std::nullopt;
    }
    const double number = *typed;
    const double held = std::clamp(number, -double(Value::LargestInlineInteger), double(Value::LargestInlineInteger));
    if (const QString problem = whyInvalid(*gene.feature->dataType, gene.valueOf(held)); !problem.isEmpty()) {
        Q_EMIT refused(tr("The range of %1 stays as it was, because %2.").arg(labelOf(model(), gene), problem));
        return std::nullopt;
    }
    return isLow ? Range{number, std::max(number, gene.allowed.maximum)}
                 : Range{std::min(number, gene.allowed.minimum), number};
}

void SpaceTree::takeEdit(QTreeWidgetItem *item, int column)
{
    const bool ticked = item->checkState(LockColumn) == Qt::Checked;
    const Gene *gene = geneOf(*item);
    if (!gene)
        return lockObject(*item, ticked);
    if (gene->frozen)
        return thaw(*gene);
    const double value = gene->read(model());
    const std::optional<Range> range = column != LockColumn ? typedRange(*item, column, *gene)
                                       : ticked             ? Range{value, value}
                                                            : gene->stated.range;
    changeSoon([range, key = gene->key(), stated = gene->stated.range](Settings &settings) {
        if (range == stated)
            settings.limits.erase(key);
        else if (range)
            settings.limits[key] = *range;
    });
}

void SpaceTree::lockObject(const QTreeWidgetItem &item, bool locked)
{
    const ObjectId id = objectOf(item);
    if (!locked)
        return changeSoon([shown = individual(), id](Settings &settings) { unlockWithin(settings, shown->model, id); });
    if (m_editor.space().variesStructure()) {
        return changeSoon(
            [part = Part{model().identity(id), {}, true}](Settings &settings) { settings.locks.locked.insert(part); });
    }
    // Where there is nothing but values, each is locked singly, so that each can be let go singly.
    GeneLimits limits = m_editor.settings().limits;
    for (const Gene *gene : genesIn(item))
        limits[gene->key()] = {gene->read(model()), gene->read(model())};
    changeSoon([limits](Settings &settings) { settings.limits = limits; });
}

void SpaceTree::thaw(const Gene &gene)
{
    const Part part{gene.identity, gene.feature->name};
    if (!m_editor.settings().locks.locked.contains(part)) {
        Q_EMIT refused(
            tr("%1 is locked with its element or its feature. Unlock that in the outline, or under Features.")
                .arg(labelOf(model(), gene)));
    }
    changeSoon([part](Settings &settings) { settings.locks.locked.erase(part); });
}

/// A change may select another variant and so rebuild the rows, which must wait until none is being edited.
void SpaceTree::changeSoon(const std::function<void(Settings &)> &edit)
{
    QTimer::singleShot(0, this, [this, edit] { m_editor.change(edit, SpaceEditor::Refill::None); });
}

void SpaceTree::contextMenuEvent(QContextMenuEvent *event)
{
    const QTreeWidgetItem *item = event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    const Gene *gene = item ? geneOf(*item) : nullptr;
    if (!item || (!gene && objectOf(*item) == ObjectId::None))
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (gene)
        addLockActions(*menu, m_editor, Object(model(), gene->object), *gene->feature);
    else
        addLockActions(*menu, m_editor, individual(), objectOf(*item));
    menu->popup(event->globalPos());
}

} // namespace modelgrove::workbench
