#pragma once

#include <modelgrove/sdk/explorationcontroller.h>

#include <QListWidget>

namespace modelgrove::workbench {

/// Every step of an exploration. Picking one returns to it.
class HistoryList : public QListWidget
{
    Q_OBJECT

public:
    explicit HistoryList(ExplorationController &controller);

private:
    void refresh();
    QString describe(const Step &step) const;

    ExplorationController &m_controller;
};

} // namespace modelgrove::workbench
