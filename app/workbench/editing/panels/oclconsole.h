#pragma once

#include "resultlist.h"

class QLabel;
class QLineEdit;

#include <modelgrove/sdk/background.h>

namespace modelgrove::workbench {

/// Evaluates what is typed on the selected object. Up and Down bring back earlier expressions.
class OclConsole : public QWidget
{
    Q_OBJECT

public:
    OclConsole(Document &document, Workbench &workbench);

    ResultList &results() const { return *m_results; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    ObjectId self() const;
    void evaluate();
    void showFault(const QString &message);

    Document &m_document;
    QLabel *m_context;
    QLineEdit *m_input;
    ResultList *m_results;
    QStringList m_history;
    qsizetype m_recalled = 0;
    Background m_background;
};

} // namespace modelgrove::workbench
