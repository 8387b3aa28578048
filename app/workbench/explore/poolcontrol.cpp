#include "poolcontrol.h"

#include "parameterform.h"
#include "style/switchbutton.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>

namespace modelgrove::workbench {

bool governsPool(const ParameterInfo &parameter)
{
    return parameter.prominent && parameter.type == ParameterInfo::Type::Real && parameter.range.span() > 0;
}

PoolControl::PoolControl(const ParameterInfo &parameter, ExplorationController &controller, QWidget *parent)
    : QWidget(parent),
      m_switch(new SwitchButton),
      m_slider(makeParameterControl(parameter, controller, [this] { Q_EMIT chosen(); })),
      m_value(plainLabel({}, "muted"))
{
    setToolTip(plainTip(parameter.help));
    m_switch->setObjectName(parameter.id);
    m_switch->setAccessibleName(parameter.name);
    m_value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_value->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%L1%").arg(100)));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 2, 0);
    row->addWidget(plainLabel(parameter.name, "heading"));
    row->addWidget(m_slider, 1);
    row->addWidget(m_value);
    row->addWidget(m_switch);

    const Range range = parameter.range;
    connect(m_switch, &QAbstractButton::clicked, this, [this, &controller, range, id = parameter.id](bool on) {
        if (controller.change(
                [&](Settings &settings) { settings.parameters[id] = on ? range.maximum : range.minimum; }))
            Q_EMIT chosen();
    });
    const auto refresh = [this, &controller, range, parameter] {
        const QVariantMap &values = controller.view().settings.parameters;
        const double share = (values.value(parameter.id).toDouble() - range.minimum) / range.span();
        m_switch->setChecked(share > 0);
        m_switch->setEnabled(parameter.hasEffect(values));
        // A switch alone would hide what a slider has set.
        m_value->setText(share <= 0 ? tr("Off") : tr("%L1%").arg(qRound(100 * share)));
    };
    connect(&controller, &ExplorationController::changed, this, refresh);
    refresh();
}

void PoolControl::setExpert(bool expert)
{
    m_switch->setVisible(!expert);
    m_slider->setVisible(expert);
}

} // namespace modelgrove::workbench
