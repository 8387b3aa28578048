#include "parameterform.h"

#include <modelgrove/metamodel/paths.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/parametercontrols.h>

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace modelgrove::workbench {

namespace {

/// `place` is where the settings hold it.
QWidget *makeControl(decltype(&controlFor) make, const ParameterInfo &parameter, QVariantMap Settings::*place,
                     ExplorationController &controller, const std::function<void()> &afterChange)
{
    const auto [control, show] =
        make(parameter, [&controller, afterChange, place, id = parameter.id](const QVariant &value) {
            if (controller.change([&](Settings &settings) { (settings.*place)[id] = value; }) && afterChange)
                afterChange();
        });
    const auto refresh = [&controller, parameter, place, control = control, show = show] {
        const QVariantMap &values = controller.view().settings.*place;
        const QSignalBlocker quiet(control);
        show(values.value(parameter.id));
        control->setEnabled(parameter.hasEffect(values));
    };
    QObject::connect(&controller, &ExplorationController::changed, control, refresh);
    refresh();
    return control;
}

} // namespace

QWidget *makeParameterControl(const ParameterInfo &parameter, ExplorationController &controller,
                              const std::function<void()> &afterChange)
{
    return makeControl(controlFor, parameter, &Settings::parameters, controller, afterChange);
}

ParameterForm::ParameterForm(ExplorationController &controller) : m_controller(controller)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&controller, &ExplorationController::changed, this, &ParameterForm::rebuild);
    rebuild();
}

void ParameterForm::rebuild()
{
    const StrategyInfo &strategy = m_controller.view().strategy;
    if (std::exchange(m_shownStrategy, strategy.id) == strategy.id)
        return;
    if (QWidget *old = takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    auto *body = new QWidget;
    auto *form = new QFormLayout(body);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);

    QLabel *description = plainLabel(strategy.description, "muted");
    description->setWordWrap(true);
    form->addRow(description);
    form->addRow(tr("Preset"), makePresetControl());
    const auto addRows = [&](const std::vector<ParameterInfo> &parameters, QVariantMap Settings::*place) {
        for (const ParameterInfo &parameter : parameters)
            form->addRow(plainLabel(parameter.name),
                         makeControl(fieldFor, parameter, place, m_controller, [this] { Q_EMIT chosen(); }));
    };
    addRows(strategy.parameters, &Settings::parameters);
    if (const std::vector<ParameterInfo> ofDomain = m_controller.domainParameters(); !ofDomain.empty()) {
        QLabel *heading = plainLabel(tr("For this kind of model"), "heading");
        heading->setContentsMargins(0, 10, 0, 0);
        form->addRow(heading);
        addRows(ofDomain, &Settings::domainParameters);
    }
    setWidget(body);
}

QWidget *ParameterForm::makePresetControl()
{
    const StrategyInfo strategy = m_controller.view().strategy;
    auto *presets = new QComboBox;
    presets->setObjectName("preset");
    presets->setPlaceholderText(tr("Custom"));
    presets->addItem(tr("Default"), *strategy.resolve({}, {}));
    for (const QString &name : strategy.presets.keys())
        presets->addItem(metadataText(humanised(name.toStdString())), *strategy.resolve(name, {}));
    connect(presets, &QComboBox::activated, this, [this, presets] {
        if (m_controller.change([&](Settings &settings) { settings.parameters = presets->currentData().toMap(); }))
            Q_EMIT chosen();
    });
    const auto refresh = [this, presets] {
        presets->setCurrentIndex(presets->findData(m_controller.view().settings.parameters));
    };
    connect(&m_controller, &ExplorationController::changed, presets, refresh);
    refresh();
    return presets;
}

} // namespace modelgrove::workbench
