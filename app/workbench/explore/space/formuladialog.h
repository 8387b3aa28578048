#pragma once

#include "checkeddialog.h"
#include "formula.h"
#include "spaceeditor.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

#include <modelgrove/sdk/background.h>

namespace modelgrove::workbench {

class RangeField;

/// Edits a dimension, an objective or a constraint of the profile, and tries its OCL while the user types.
class FormulaDialog : public CheckedDialog
{
    Q_OBJECT

public:
    /// `id` is empty for a new one. `models` are those of the exploration.
    FormulaDialog(SpaceEditor &editor, std::shared_ptr<ModelSet> models, FormulaKind kind, const QString &id,
                  QWidget *parent);

private:
    void addDimensionFields();
    void addObjectiveFields();
    void addConstraintFields();
    const Class &context() const;
    /// Puts what has been typed into the settings. Returns why it cannot, or nothing.
    QString enterInto(Settings &settings) const;
    QString enterDimension(Settings &settings, const QString &id) const;
    void check();
    void showTrial(const Diagnostic &trial);
    bool apply() override;

    SpaceEditor &m_editor;
    std::shared_ptr<ModelSet> m_models;
    FormulaKind m_kind;
    QString m_id;
    IndividualPointer m_sample;
    std::vector<const Class *> m_classes;
    QLineEdit *m_name;
    QPlainTextEdit *m_ocl;
    QComboBox *m_context = nullptr;
    QComboBox *m_direction = nullptr;
    QComboBox *m_axis = nullptr;
    RangeField *m_range = nullptr;
    QSpinBox *m_bins = nullptr;
    QTimer m_pause;
    Background m_background;
};

} // namespace modelgrove::workbench
