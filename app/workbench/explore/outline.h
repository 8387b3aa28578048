#pragma once

#include "space/spaceeditor.h"

#include <QTreeWidget>

namespace modelgrove::workbench {

/// The elements of the selected variant, with their locks. Picking one narrows the side panels to it.
class Outline : public QTreeWidget
{
    Q_OBJECT

public:
    explicit Outline(SpaceEditor &editor);

    QSize sizeHint() const override { return {170, 300}; }

Q_SIGNALS:
    /// 0 for the whole model.
    void picked(modelgrove::Identity identity);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void rebuild();
    void addChildren(QTreeWidgetItem *parent);
    void markLock(QTreeWidgetItem &item) const;
    LinkResolver &links() const;
    Identity identityOf(const QTreeWidgetItem &item) const;

    SpaceEditor &m_editor;
    IndividualPointer m_shown;
    /// These two outlast a change to a variant of another shape.
    std::set<Identity> m_expanded;
    Identity m_picked = 0;
};

} // namespace modelgrove::workbench
