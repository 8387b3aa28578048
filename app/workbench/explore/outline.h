#pragma once

#include "explorestate.h"

#include <QTreeWidget>

namespace modelgrove::workbench {

/// The elements of the selected variant. Picking one narrows the side panels to it.
class Outline : public QTreeWidget
{
    Q_OBJECT

public:
    explicit Outline(ExploreState &state);

    QSize sizeHint() const override { return {170, 300}; }

Q_SIGNALS:
    /// 0 for the whole model.
    void picked(modelgrove::Identity identity);

private:
    void rebuild();
    void addChildren(QTreeWidgetItem *parent);

    ExploreState &m_state;
    IndividualPointer m_shown;
};

} // namespace modelgrove::workbench
