#pragma once

#include "field.h"

#include <modelgrove/sdk/domainui.h>

#include <QScrollArea>

#include <set>

class QGridLayout;
class QLabel;

namespace modelgrove::workbench {

class ProblemNotes;

/// The features that the selected objects share, each with a field that suits its type.
class PropertyForm : public QScrollArea
{
    Q_OBJECT

public:
    /// `domain` may be null.
    PropertyForm(Document &document, Workbench &workbench, const DomainUiPlugin *domain);
    ~PropertyForm() override;

    QSize sizeHint() const override { return {400, 400}; }
    /// Those of the selected objects stand below the fields, where they move none while the user types.
    void showProblems(Diagnostics problems);

private:
    struct Row
    {
        QLabel *label;
        Field *field;
        QToolButton *unset;
    };

    void followSelection();
    void retarget(const std::vector<ObjectId> &objects);
    void rebuild();
    void addHeading(QGridLayout &grid);
    void addDomainEditors(QGridLayout &grid);
    void addRow(QGridLayout &grid, const Feature &feature);
    void refresh();
    void refreshProblems();

    Document &m_document;
    Workbench &m_workbench;
    const DomainUiPlugin *m_domain;
    std::set<const Class *> m_types; ///< Of the selection.
    QLabel *m_title = nullptr;
    std::vector<Row> m_rows;
    Diagnostics m_problems;
    ProblemNotes *m_notes = nullptr;
    std::vector<Value> m_shape; ///< Of the selected object, when the domain was asked for its editors.
};

} // namespace modelgrove::workbench
