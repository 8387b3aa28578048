#include "outline.h"

namespace modelgrove::workbench {

namespace {

constexpr std::size_t MostChildren = 2000;

ObjectId objectOf(const QTreeWidgetItem &item)
{
    return ObjectId(item.data(0, Qt::UserRole).toUInt());
}

} // namespace

Outline::Outline(ExploreState &state) : m_state(state)
{
    setAccessibleName(tr("Outline"));
    setHeaderLabel(tr("Outline"));
    setIndentation(12);
    connect(&state, &ExploreState::selectionChanged, this, &Outline::rebuild);
    connect(this, &QTreeWidget::itemExpanded, this, &Outline::addChildren);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        Q_EMIT picked(item ? m_shown->model.identity(objectOf(*item)) : 0);
    });
    rebuild();
}

void Outline::rebuild()
{
    const auto layoutOf = [](const Model &model) {
        std::vector<std::pair<ObjectId, Identity>> layout;
        for (const ObjectId id : model.allContents())
            layout.emplace_back(id, model.identity(id));
        return layout;
    };
    const IndividualPointer &next = m_state.selection();
    if (m_shown && (m_shown->shape == next->shape || layoutOf(m_shown->model) == layoutOf(next->model)))
        return;
    clear();
    m_shown = next;
    addChildren(invisibleRootItem());
    if (topLevelItemCount() == 1)
        topLevelItem(0)->setExpanded(true);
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
        auto *item = new QTreeWidgetItem(parent, {roleOf(Object(model, id))});
        item->setData(0, Qt::UserRole, indexOf(id));
        item->setChildIndicatorPolicy(model.contents(id).empty() ? QTreeWidgetItem::DontShowIndicator
                                                                 : QTreeWidgetItem::ShowIndicator);
    }
}

} // namespace modelgrove::workbench
