#include "featuredialog.h"

#include "rangefield.h"

#include <modelgrove/sdk/controls.h>

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

namespace modelgrove::workbench {

namespace {

using Kind = FeatureSpace::Kind;

constexpr qsizetype MostHints = 5;

bool hasCount(const Feature &feature)
{
    return feature.many || (feature.isReference() && feature.lowerBound == 0);
}

QStringList literalsOf(const DataType &type)
{
    QStringList literals = type.form == DataType::Form::Boolean ? QStringList{"false", "true"} : QStringList();
    for (const EnumLiteral &literal : type.literals)
        literals << toQString(literal.literal);
    return literals;
}

} // namespace

FeatureDialog::FeatureDialog(SpaceEditor &editor, const FeatureSpace &entry, QWidget *parent)
    : CheckedDialog(entry.id(), tr("Apply"), parent), m_editor(editor), m_entry(entry)
{
    const auto known = editor.profile().vary.find(entry.id());
    const Profile::Variation stated = known == editor.profile().vary.end() ? Profile::Variation() : known->second;
    if (const QString documentation = documentationOf(*entry.feature); !documentation.isEmpty()) {
        QLabel *label = plainLabel(documentation, "muted");
        label->setWordWrap(true);
        form().addRow(label);
    }
    if (entry.kind == Kind::Number) {
        m_range = new RangeField("range", stated.range, entry.range.range);
        form().addRow(tr("&Range"), m_range);
        connect(m_range, &RangeField::edited, this, &FeatureDialog::check);
    }
    if (entry.kind == Kind::Choice) {
        addChoices(stated.values);
    } else if (entry.feature->dataType) {
        m_values = new QPlainTextEdit(stated.values.join('\n'));
        m_values->setObjectName("values");
        m_values->setTabChangesFocus(true);
        m_values->setPlaceholderText(
            entry.values.isEmpty() || !stated.values.isEmpty()
                ? tr("One on each line")
                : tr("One on each line, in place of: %1").arg(plainLine(entry.values.mid(0, MostHints).join(", "))));
        form().addRow(m_range ? tr("Or these &values") : tr("&Values"), m_values);
        connect(m_values, &QPlainTextEdit::textChanged, this, &FeatureDialog::check);
    }
    if (hasCount(*entry.feature)) {
        m_count = new RangeField("count", stated.count, entry.count.range);
        form().addRow(tr("&How many"), m_count);
        connect(m_count, &RangeField::edited, this, &FeatureDialog::check);
    }
    check();
}

bool FeatureDialog::canEdit(const FeatureSpace &entry)
{
    return entry.feature->dataType || hasCount(*entry.feature);
}

void FeatureDialog::addChoices(const QStringList &chosen)
{
    m_choices = new QListWidget;
    m_choices->setObjectName("choices");
    for (const QString &literal : literalsOf(*m_entry.feature->dataType)) {
        (new QListWidgetItem(literal, m_choices))
            ->setCheckState(chosen.isEmpty() || chosen.contains(literal) ? Qt::Checked : Qt::Unchecked);
    }
    form().addRow(tr("&Values"), m_choices);
    connect(m_choices, &QListWidget::itemChanged, this, &FeatureDialog::check);
}

Result<Profile> FeatureDialog::typedProfile() const
{
    Profile profile = m_editor.profile();
    Profile::Variation &variation = profile.vary[m_entry.id()];
    for (const auto &[field, range] : {std::pair(m_range, &variation.range), std::pair(m_count, &variation.count)}) {
        const Result<std::optional<Range>> typed = field ? field->range() : *range;
        if (!typed)
            return typed.diagnostics;
        *range = *typed;
    }
    // Values that span lines would fall apart, so the list is read only once it has been edited.
    if (m_values && m_values->toPlainText() != variation.values.join('\n'))
        variation.values = m_values->toPlainText().split('\n', Qt::SkipEmptyParts);
    if (m_choices) {
        variation.values.clear();
        for (int row = 0; row < m_choices->count(); ++row) {
            if (m_choices->item(row)->checkState() == Qt::Checked)
                variation.values << m_choices->item(row)->text();
        }
        if (variation.values.isEmpty())
            return failure(tr("Leave at least one value."));
        if (variation.values.size() == m_choices->count())
            variation.values.clear();
    }
    if (variation == Profile::Variation{.line = variation.line})
        profile.vary.erase(m_entry.id());
    if (const QString problem = whyRefused(profile, m_editor.state().controller().seed()->model); !problem.isEmpty())
        return failure(problem);
    return profile;
}

void FeatureDialog::check()
{
    if (const Result<Profile> profile = typedProfile(); !profile)
        return showVerdict(Severity::Error, profile.diagnostics.front().message);
    showVerdict(Severity::Note, tr("This holds for every %1. What you leave empty is worked out from the metamodel "
                                   "and your models.")
                                    .arg(toQString(m_entry.type->name)));
}

bool FeatureDialog::apply()
{
    const Result<Profile> typed = typedProfile();
    return typed && m_editor.changeProfile([&](Profile &profile) { profile = *typed; }, SpaceEditor::Refill::All);
}

} // namespace modelgrove::workbench
