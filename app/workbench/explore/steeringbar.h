#pragma once

#include <modelgrove/sdk/explorationcontroller.h>

#include <QWidget>

class QComboBox;
class QHBoxLayout;

namespace modelgrove::workbench {

/// The axes, and the strategy's prominent parameters.
class SteeringBar : public QWidget
{
    Q_OBJECT

public:
    explicit SteeringBar(ExplorationController &controller);

Q_SIGNALS:
    void axesChosen();
    void parameterChosen();

private:
    void refresh();
    void chooseAxis(qsizetype position, const QString &id);

    ExplorationController &m_controller;
    QHBoxLayout *m_row;
    QList<QComboBox *> m_axes;
    QWidget *m_parameters = nullptr;
    QString m_shownStrategy;
};

} // namespace modelgrove::workbench
