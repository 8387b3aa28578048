#include "steeringbar.h"

#include "parameterform.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace modelgrove::workbench {

SteeringBar::SteeringBar(ExplorationController &controller) : m_controller(controller), m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins({});
    const QStringList names{tr("Across"), tr("Down")};
    for (qsizetype position = 0; position < std::min(names.size(), qsizetype(controller.dimensionsOnOffer().size()));
         ++position) {
        auto *list = new QComboBox;
        list->setObjectName(position == 0 ? "across" : "down");
        list->setAccessibleName(names[position]);
        list->setToolTip(position == 0 ? tr("The quality that changes from left to right")
                                       : tr("The quality that changes from top to bottom"));
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        list->setMaximumWidth(220);
        list->setMaxVisibleItems(20);
        for (const auto &dimension : controller.dimensionsOnOffer()) {
            list->addItem(dimension->info().name, dimension->info().id);
            list->setItemData(list->count() - 1, plainTip(dimension->info().description), Qt::ToolTipRole);
        }
        connect(list, &QComboBox::activated, this, [=, this] { chooseAxis(position, list->currentData().toString()); });
        m_row->addWidget(plainLabel(names[position], "muted"));
        m_row->addWidget(list);
        m_row->addSpacing(8);
        m_axes << list;
    }
    connect(&controller, &ExplorationController::changed, this, &SteeringBar::refresh);
    refresh();
}

void SteeringBar::chooseAxis(qsizetype position, const QString &id)
{
    QStringList axes = m_controller.view().settings.axes;
    // Choosing the other axis' quality swaps the two.
    if (const qsizetype other = axes.indexOf(id); other >= 0)
        axes.swapItemsAt(std::min(position, axes.size() - 1), other);
    else if (position < axes.size())
        axes[position] = id;
    else
        axes << id;
    if (axes != m_controller.view().settings.axes &&
        m_controller.change([&](Settings &settings) { settings.axes = axes; }))
        Q_EMIT axesChosen();
    refresh();
}

void SteeringBar::refresh()
{
    const ExplorationController::View &view = m_controller.view();
    for (qsizetype position = 0; position < m_axes.size(); ++position) {
        QComboBox *list = m_axes[position];
        const QString id = view.settings.axes.value(position);
        if (!id.isEmpty() && list->findData(id) < 0)
            list->addItem(view.axes[std::size_t(position)]->info().name, id);
        if (list->currentData() != id)
            list->setCurrentIndex(list->findData(id));
    }
    if (std::exchange(m_shownStrategy, view.strategy.id) == view.strategy.id)
        return;
    delete std::exchange(m_parameters, new QWidget);
    m_row->addWidget(m_parameters);
    auto *row = new QHBoxLayout(m_parameters);
    row->setContentsMargins({});
    for (const ParameterInfo &parameter : view.strategy.parameters) {
        if (!parameter.prominent)
            continue;
        QWidget *control = makeParameterControl(parameter, m_controller, [this] { Q_EMIT parameterChosen(); });
        control->setFixedWidth(130);
        row->addWidget(plainLabel(parameter.name, "muted"));
        row->addWidget(control);
    }
}

} // namespace modelgrove::workbench
