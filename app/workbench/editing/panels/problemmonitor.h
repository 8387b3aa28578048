#pragma once

#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/document.h>

namespace modelgrove::workbench {

/// Validates a document as it is edited. Another thread does it on a copy of the model, to which it applies each edit.
class ProblemMonitor : public QObject
{
    Q_OBJECT

public:
    explicit ProblemMonitor(Document &document);

    /// What reading found, then what validation finds.
    const Diagnostics &problems() const { return m_problems; }
    bool isUpToDate() const { return m_isUpToDate; }
    /// Checks everything again, for when a linked file has changed.
    void restart();

Q_SIGNALS:
    void changed();

private:
    struct Checker;

    void report();

    Document &m_document;
    std::shared_ptr<Checker> m_checker;
    QString m_location;
    Diagnostics m_problems;
    bool m_isUpToDate = false;
    Background m_background;
};

} // namespace modelgrove::workbench
