#include "genetree.h"

#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/sdk/controls.h>

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>

namespace modelgrove::workbench {

namespace {

constexpr int SwatchSize = 12;

enum Role { GeneRole = Qt::UserRole, ObjectRole };
enum Column { NameColumn, ValueColumn, ReferenceColumn };

bool liesIn(const Model &model, ObjectId id, ObjectId top)
{
    while (id != top && id != ObjectId::None)
        id = model.container(id);
    return id == top;
}

/// With an outline, so that white shows on white.
QPixmap swatchOf(const QColor &colour, qreal pixelRatio)
{
    QPixmap swatch(QSize(SwatchSize, SwatchSize) * pixelRatio);
    swatch.setDevicePixelRatio(pixelRatio);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(1, 1, SwatchSize - 2, SwatchSize - 2, colour);
    return swatch;
}

void markIfDifferent(QTreeWidgetItem &item)
{
    QFont font = item.font(ValueColumn);
    font.setBold(item.text(ValueColumn) != item.text(ReferenceColumn));
    item.setFont(ValueColumn, font);
    for (const int column : {ValueColumn, ReferenceColumn})
        item.setToolTip(column, plainTip(item.text(column)));
}

/// A seed's objects are numbered afresh, so a document that was edited before it was explored has other numbers.
Model numberedLike(Model model, const Model &seed)
{
    std::unordered_map<Identity, const Feature *> places;
    for (const ObjectId id : seed.allContents())
        places[seed.identity(id)] = seed.containingFeature(id);
    const std::vector<ObjectId> all = model.allContents();
    if (std::ranges::all_of(all, [&](ObjectId id) {
            const auto place = places.find(model.identity(id));
            return place == places.end() || place->second == model.containingFeature(id);
        }))
        return model;
    const Matching matching = Matching::byContent(seed, model);
    Identity unused = UINT64_MAX;
    for (const ObjectId id : all)
        model.setIdentity(id,
                          matching.beforeOf(id) == ObjectId::None ? --unused : seed.identity(matching.beforeOf(id)));
    return model;
}

} // namespace

GeneTree::GeneTree(ExploreState &state) : m_state(state), m_individual(state.selection())
{
    setIndentation(12);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(&state, &ExploreState::selectionChanged, this, &GeneTree::rebuild);
    const auto remember = [this](QTreeWidgetItem *item) {
        m_expanded[model().identity(objectOf(*item))] = item->isExpanded();
    };
    connect(this, &QTreeWidget::itemExpanded, this, remember);
    connect(this, &QTreeWidget::itemCollapsed, this, remember);
}

void GeneTree::setScope(Identity identity)
{
    m_scope = identity;
    rebuild();
}

void GeneTree::setShowingInactive(bool showing)
{
    m_showingInactive = showing;
    rebuild();
}

void GeneTree::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    rebuild();
}

const Gene *GeneTree::geneOf(const QTreeWidgetItem &item) const
{
    const QVariant position = item.data(NameColumn, GeneRole);
    return position.isValid() ? &m_table.genes()[position.toUInt()] : nullptr;
}

ObjectId GeneTree::objectOf(const QTreeWidgetItem &item)
{
    const QVariant object = item.data(NameColumn, ObjectRole);
    return object.isValid() ? ObjectId(object.toUInt()) : ObjectId::None;
}

std::vector<const Gene *> GeneTree::genesIn(const QTreeWidgetItem &item) const
{
    if (const Gene *gene = geneOf(item))
        return {gene};
    const ObjectId object = objectOf(item);
    std::vector<const Gene *> genes;
    for (const Gene &gene : m_table.genes()) {
        if (object != ObjectId::None && liesIn(model(), gene.object, object))
            genes.push_back(&gene);
    }
    return genes;
}

QTreeWidgetItem *GeneTree::itemFor(ObjectId id, ObjectId top, std::map<ObjectId, QTreeWidgetItem *> &items)
{
    if (id == top || id == ObjectId::None)
        return invisibleRootItem();
    if (const auto found = items.find(id); found != items.end())
        return found->second;
    auto *item = new QTreeWidgetItem(itemFor(model().container(id), top, items), {roleOf(Object(model(), id))});
    item->setData(NameColumn, ObjectRole, indexOf(id));
    if (const Feature *feature = model().containingFeature(id))
        item->setToolTip(NameColumn, plainTip(documentationOf(*feature)));
    return items[id] = item;
}

void GeneTree::rebuild()
{
    if (!isVisible())
        return;
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_individual = m_state.selection();
    m_table = m_state.controller().genesOf(model());
    prepare();

    const std::vector<ObjectId> objects = model().allContents();
    const auto scoped = std::ranges::find(objects, m_scope, [&](ObjectId id) { return model().identity(id); });
    const ObjectId top = scoped != objects.end()       ? *scoped
                         : model().roots().size() == 1 ? model().root()
                                                       : ObjectId::None;
    std::map<ObjectId, QTreeWidgetItem *> items;
    int rows = 0;
    for (const Gene &gene : m_table.genes()) {
        const bool active = m_table.isActive(model(), gene);
        if (!(active || m_showingInactive) || !liesIn(model(), gene.object, top))
            continue;
        if (++rows > MostRows) {
            (new QTreeWidgetItem(this, {tr("Pick an element in the outline to see more.")}))
                ->setFirstColumnSpanned(true);
            break;
        }
        const QString label = labelOf(*gene.feature);
        auto *item =
            new QTreeWidgetItem(itemFor(gene.object, top, items),
                                {gene.index < 0 ? label : tr("%1 %2").arg(label, QString::number(gene.index + 1))});
        item->setData(NameColumn, GeneRole, uint(&gene - m_table.genes().data()));
        item->setToolTip(NameColumn, plainTip(documentationOf(*gene.feature)));
        if (!active)
            item->setText(NameColumn, tr("%1 (off)").arg(item->text(NameColumn)));
        fillGene(*item, gene);
    }
    if (m_table.genes().empty() && !m_state.controller().space().variesStructure())
        fillWithoutGenes();
    else if (rows == 0)
        addNote(tr("There are no numbers or choices here, only texts and structure."));
    for (const auto &[id, item] : items) {
        const bool byDefault = fillObject(*item, Object(model(), id));
        const auto chosen = m_expanded.find(model().identity(id));
        item->setExpanded(chosen == m_expanded.end() ? byDefault : chosen->second);
    }
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void GeneTree::fillWithoutGenes()
{
    addNote(tr("This model varies as a whole, not value by value."));
    addNote(tr("Steer it under Goals and Search settings."));
}

void GeneTree::addNote(const QString &text)
{
    auto *note = new QTreeWidgetItem(this, {text});
    note->setFirstColumnSpanned(true);
    note->setForeground(NameColumn, palette().placeholderText());
}

PropertiesTree::PropertiesTree(ExploreState &state) : GeneTree(state)
{
    setAccessibleName(tr("Properties"));
    setHeaderLabels({tr("Property"), tr("Selected"), tr("Reference")});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setIconSize({SwatchSize, SwatchSize});
}

void PropertiesTree::setReference(const Model &reference)
{
    m_reference = numberedLike(reference, state().controller().seed()->model);
    rebuild();
}

void PropertiesTree::prepare()
{
    m_referenceValues.clear();
    m_referenceObjects.clear();
    const GeneTable genes = state().controller().genesOf(m_reference);
    for (const Gene &gene : genes.genes()) {
        if (!genes.isActive(m_reference, gene))
            continue;
        m_referenceValues[gene.key()] = gene.read(m_reference);
        for (ObjectId id = gene.object; id != ObjectId::None; id = m_reference.container(id))
            m_referenceObjects[m_reference.identity(id)] = id;
    }
}

void PropertiesTree::fillGene(QTreeWidgetItem &item, const Gene &gene)
{
    const auto reference = m_referenceValues.find(gene.key());
    item.setText(ValueColumn, gene.text(gene.read(model())));
    item.setText(ReferenceColumn,
                 reference == m_referenceValues.end() ? QStringLiteral("–") : gene.text(reference->second));
    markIfDifferent(item);
}

void PropertiesTree::fillWithoutGenes()
{
    for (const auto &dimension : state().controller().dimensionsOnOffer()) {
        const auto textOf = [&](const Model &one) { return dimension->valueText(dimension->measure(one)); };
        auto *item = new QTreeWidgetItem(this, {dimension->info().name, textOf(model()), textOf(m_reference)});
        item->setToolTip(NameColumn, plainTip(dimension->info().description));
        markIfDifferent(*item);
    }
    if (topLevelItemCount() == 0)
        GeneTree::fillWithoutGenes();
}

bool PropertiesTree::fillObject(QTreeWidgetItem &item, const Object &object)
{
    const auto show = [&](int column, const Object &shown) {
        const std::optional<Readout> readout =
            state().domain() && shown ? state().domain()->readout(shown) : std::nullopt;
        if (readout) {
            item.setText(column, readout->text);
            item.setData(column, Qt::DecorationRole,
                         readout->swatch.isValid() ? swatchOf(readout->swatch, devicePixelRatioF()) : QPixmap());
        }
        return readout.has_value();
    };
    if (!show(ValueColumn, object))
        return true;
    const auto counterpart = m_referenceObjects.find(model().identity(object.id()));
    if (counterpart == m_referenceObjects.end() || !show(ReferenceColumn, Object(m_reference, counterpart->second)))
        item.setText(ReferenceColumn, QStringLiteral("–"));
    markIfDifferent(item);
    return false;
}

} // namespace modelgrove::workbench
