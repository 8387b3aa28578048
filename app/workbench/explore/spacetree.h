#pragma once

#include "genetree.h"

namespace modelgrove::workbench {

/// The range of each gene, which the user can narrow, or lock at the selected variant's value.
class SpaceTree : public GeneTree
{
    Q_OBJECT

public:
    enum Column { NameColumn, LockColumn, FromColumn, ToColumn };

    explicit SpaceTree(ExploreState &state);

Q_SIGNALS:
    void refused(const QString &reason);

protected:
    void fillGene(QTreeWidgetItem &item, const Gene &gene) override;
    bool fillObject(QTreeWidgetItem &item, const Object &object) override;
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;

private:
    void takeEdit(QTreeWidgetItem *item, int column);
    std::optional<Range> typedRange(const QTreeWidgetItem &item, int column, const Gene &gene);

    GeneLimits m_shownLimits;
};

} // namespace modelgrove::workbench
