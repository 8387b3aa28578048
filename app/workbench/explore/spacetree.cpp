#include "spacetree.h"

#include "style/theme.h"

#include <modelgrove/metamodel/validation.h>

#include <QHeaderView>

namespace modelgrove::workbench {

SpaceTree::SpaceTree(ExploreState &state) : GeneTree(state), m_shownLimits(state.controller().view().settings.limits)
{
    setAccessibleName(tr("Search space"));
    setHeaderLabels({tr("Property"), tr("Lock"), tr("From"), tr("To")});
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(LockColumn, 44);
    header()->resizeSection(FromColumn, 90);
    header()->resizeSection(ToColumn, 90);
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    connect(this, &QTreeWidget::itemChanged, this, &SpaceTree::takeEdit);
    connect(&state.controller(), &ExplorationController::changed, this, [this] {
        const GeneLimits &limits = this->state().controller().view().settings.limits;
        if (std::exchange(m_shownLimits, limits) != limits)
            rebuild();
    });
}

void SpaceTree::fillGene(QTreeWidgetItem &item, const Gene &gene)
{
    item.setFlags(item.flags() | Qt::ItemIsEditable);
    item.setCheckState(LockColumn, gene.isLocked() ? Qt::Checked : Qt::Unchecked);
    item.setToolTip(LockColumn, tr("Give every variant the value that the selected one has"));
    const bool anyChoice = gene.isCategorical() && !gene.isLocked();
    item.setText(FromColumn, anyChoice ? tr("any") : gene.text(gene.allowed.minimum));
    item.setText(ToColumn, gene.isCategorical() ? QString() : gene.text(gene.allowed.maximum));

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

bool SpaceTree::fillObject(QTreeWidgetItem &item, const Object &)
{
    const std::vector<const Gene *> genes = genesIn(item);
    const auto locked = std::size_t(std::ranges::count_if(genes, &Gene::isLocked));
    item.setCheckState(LockColumn, locked == 0              ? Qt::Unchecked
                                   : locked == genes.size() ? Qt::Checked
                                                            : Qt::PartiallyChecked);
    item.setToolTip(LockColumn, tr("Give every variant all of this as the selected one has it"));
    return true;
}

bool SpaceTree::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    const QTreeWidgetItem *item = itemFromIndex(index);
    const Gene *gene = item ? geneOf(*item) : nullptr;
    const bool typable = gene && !gene->isCategorical() && index.column() >= FromColumn;
    // Without a trigger no editor opens, but a check box still takes the event.
    return QTreeWidget::edit(index, typable ? trigger : NoEditTriggers, event);
}

std::optional<Range> SpaceTree::typedRange(const QTreeWidgetItem &item, int column, const Gene &gene)
{
    const QString text = item.text(column).trimmed();
    const bool isLow = column == FromColumn;
    // A point is taken as a decimal point in every language, never as a separator of thousands.
    bool valid = false;
    double number = text.toDouble(&valid);
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    if (!valid)
        number = locale.toDouble(text, &valid);
    if (text.isEmpty())
        number = isLow ? gene.stated.range.minimum : gene.stated.range.maximum;
    else if (!valid || !std::isfinite(number)) {
        Q_EMIT refused(
            tr("'%1' is not a number, so the range of %2 stays as it was.").arg(text, labelOf(model(), gene)));
        return std::nullopt;
    }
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
    GeneLimits limits = m_shownLimits;
    for (const Gene *gene : genesIn(*item)) {
        const double value = gene->read(model());
        const std::optional<Range> range = column != LockColumn ? typedRange(*item, column, *gene)
                                           : item->checkState(LockColumn) == Qt::Checked ? Range{value, value}
                                                                                         : gene->stated.range;
        if (range == gene->stated.range)
            limits.erase(gene->key());
        else if (range)
            limits[gene->key()] = *range;
    }
    // The change rebuilds the rows, which must wait until this one is no longer being edited.
    QMetaObject::invokeMethod(
        this,
        [this, limits] {
            state().controller().change([&](Settings &settings) { settings.limits = limits; });
            rebuild();
        },
        Qt::QueuedConnection);
}

} // namespace modelgrove::workbench
