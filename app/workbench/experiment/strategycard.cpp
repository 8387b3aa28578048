#include "strategycard.h"

#include <modelgrove/sdk/controls.h>

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr qsizetype MostVariants = 200;

/// A bare comma does not separate, so that `0,5` is refused and not read as 0 and 5.
QStringList valuesIn(const QString &text, const ParameterInfo &parameter)
{
    static const QRegularExpression separator(R"([,;]?\s+|;|,$)");
    if (parameter.type >= ParameterInfo::Type::Text || parameter.choices.contains(text))
        return text.isEmpty() ? QStringList() : QStringList(text);
    QStringList values = text.split(separator, Qt::SkipEmptyParts);
    values.removeDuplicates();
    return values;
}

} // namespace

StrategyCard::StrategyCard(StrategyVariant variant, const Catalog &catalog, std::function<void()> changed)
    : m_original(std::move(variant)),
      m_strategy(catalog.strategy(m_original.strategy)),
      m_changed(std::move(changed)),
      m_label(new QLineEdit(m_original.label)),
      m_preset(new QComboBox),
      m_summary(paragraph({}, "muted"))
{
    m_label->setObjectName("label");
    m_label->setAccessibleName(Tr::tr("Name in the report"));
    m_label->setToolTip(m_label->accessibleName());
    m_preset->setAccessibleName(Tr::tr("Preset"));
    m_preset->addItem(Tr::tr("No preset"), QString());
    QStringList presets = m_strategy ? m_strategy->presets.keys() : QStringList();
    if (!m_original.preset.isEmpty() && !presets.contains(m_original.preset))
        presets << m_original.preset;
    for (const QString &preset : std::as_const(presets))
        m_preset->addItem(Tr::tr("Preset: %1").arg(preset), preset);
    m_preset->setCurrentIndex(int(presets.indexOf(m_original.preset)) + 1);

    QWidget *parameters = makeParameters();
    QToolButton *unfold = textButton(Tr::tr("Parameters"), Tr::tr("Set values, or list several to compare them"));
    unfold->setCheckable(true);
    unfold->setEnabled(!m_values.empty());
    header->addWidget(m_label, 1);
    header->addWidget(m_preset);
    header->addWidget(unfold);
    body->addWidget(m_summary);
    body->addWidget(parameters);
    parameters->hide();
    m_preset->setHidden(presets.isEmpty());
    connect(unfold, &QToolButton::toggled, parameters, &QWidget::setVisible);

    const auto edited = [this] {
        refresh();
        m_changed();
    };
    connect(m_preset, &QComboBox::currentIndexChanged, this, edited);
    for (const QLineEdit *field : findChildren<QLineEdit *>())
        connect(field, &QLineEdit::textChanged, this, edited);
    refresh();
}

QWidget *StrategyCard::makeParameters()
{
    auto *all = new QWidget;
    auto *grid = new QGridLayout(all);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(
        paragraph(Tr::tr("Several values with spaces between them, such as 0.1 0.3, are each tried."), "muted"), 0, 0,
        1, 2);
    for (const ParameterInfo &parameter : m_strategy ? m_strategy->parameters : std::vector<ParameterInfo>()) {
        auto *field = new QLineEdit(m_original.parameters.value(parameter.id).toString());
        field->setObjectName(parameter.id);
        field->setAccessibleName(parameter.name);
        field->setToolTip(plainTip(parameter.help));
        const bool isBoolean = parameter.type == ParameterInfo::Type::Boolean;
        field->setCompleter(new QCompleter(isBoolean ? QStringList{"true", "false"} : parameter.choices, field));
        m_values.push_back(field);
        grid->addWidget(plainLabel(parameter.name), int(m_values.size()), 0);
        grid->addWidget(field, int(m_values.size()), 1);
    }
    return all;
}

QString StrategyCard::label() const
{
    return m_label->text().trimmed();
}

Result<std::vector<StrategyVariant>> StrategyCard::variants() const
{
    StrategyVariant base = m_original;
    base.label = label();
    base.preset = m_preset->currentData().toString();
    std::vector<std::pair<StrategyVariant, QStringList>> combinations{{base, {}}};
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        const ParameterInfo &parameter = m_strategy->parameters[index];
        if (m_values[index]->text() == m_original.parameters.value(parameter.id).toString())
            continue;
        const QStringList texts = valuesIn(m_values[index]->text().trimmed(), parameter);
        if (std::ssize(combinations) * texts.size() > MostVariants)
            return failure(Tr::tr("these values make more than %1 combinations").arg(MostVariants));
        for (auto [variant, told] : std::exchange(combinations, {})) {
            variant.parameters.remove(parameter.id);
            if (texts.isEmpty())
                combinations.emplace_back(variant, told);
            for (const QString &text : texts) {
                const Result<QVariant> value = parameter.accept(text);
                if (!value)
                    return value.diagnostics;
                variant.parameters[parameter.id] = *value;
                combinations.emplace_back(variant,
                                          texts.size() > 1 ? told + QStringList(parameter.id + '=' + text) : told);
            }
        }
    }
    std::vector<StrategyVariant> all;
    for (auto &[variant, told] : combinations) {
        if (!told.isEmpty())
            variant.label += " (" + told.join(", ") + ')';
        all.push_back(std::move(variant));
    }
    return all;
}

void StrategyCard::refresh()
{
    if (!m_strategy)
        return m_summary->setText(Tr::tr("Error: %1").arg(m_strategy.diagnostics.back().message));
    const Result<QVariantMap> defaults = m_strategy->resolve(m_preset->currentData().toString(), {});
    QStringList summary{m_strategy->name};
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        const ParameterInfo &parameter = m_strategy->parameters[index];
        const QString usual = (defaults ? defaults->value(parameter.id) : parameter.defaultValue).toString();
        m_values[index]->setPlaceholderText(Tr::tr("%1 (%2)").arg(usual, parameter.expectation()).trimmed());
        if (const QString text = m_values[index]->text().simplified(); !text.isEmpty())
            summary << Tr::tr("%1: %2").arg(parameter.name, text);
    }
    const Result<std::vector<StrategyVariant>> all = variants();
    if (all && all->size() > 1)
        summary << Tr::tr("%1 variants").arg(all->size());
    m_summary->setText(all ? summary.join(" · ") : Tr::tr("Error: %1").arg(all.diagnostics.back().message));
    m_summary->setToolTip(plainTip(m_strategy->description));
}

} // namespace modelgrove::workbench
