#pragma once

#include "loading.h"
#include "window/workbench.h"

#include <modelgrove/sdk/background.h>

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QSpinBox;

namespace modelgrove::workbench {

/// An empty package, as `untitled.ecore`.
Loaded newMetamodel(Workbench &workbench);

/// Asks for a metamodel, and for the class of a new model's root. It can fill the model with generated objects.
class NewModelDialog : public QDialog
{
    Q_OBJECT

public:
    /// `metamodels` are the files to offer, before those of the plugins. `className` is selected if the first has it.
    NewModelDialog(Workbench &workbench, const QStringList &metamodels, const QString &className, QWidget *parent);
    ~NewModelDialog() override;

    /// Once it has been accepted.
    Loaded model() const;
    /// What generating has to tell, such as that the size could not be met.
    const Diagnostics &remarks() const { return m_remarks; }
    void done(int result) override;

private:
    void browse();
    Result<Metamodel::Pointer> chosenMetamodel();
    void listClasses();
    void filter();
    void generate();
    void stopGenerating();

    Workbench &m_workbench;
    QComboBox *m_metamodels;
    QLineEdit *m_filter;
    QListWidget *m_list;
    QCheckBox *m_generate;
    QSpinBox *m_size;
    QLabel *m_status;
    QPushButton *m_create;
    std::shared_ptr<ModelSet> m_models;
    std::vector<const Class *> m_classes;
    std::optional<Model> m_generated;
    Diagnostics m_remarks;
    std::shared_ptr<std::atomic<bool>> m_cancel; ///< Null unless a model is being generated.
    Background m_background;
};

} // namespace modelgrove::workbench
