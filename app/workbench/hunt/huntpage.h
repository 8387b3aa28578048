#pragma once

#include "experiment/experimenthost.h"

#include <modelgrove/sdk/background.h>
#include <modelgrove/search/bughunt.h>

#include <QTimer>

class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;
class QTreeWidget;

namespace modelgrove::workbench {

class ReplayPane;

/// The tab of a bug hunt: its findings, suspects and traces, and a replay of the one that is selected.
class HuntPage : public QWidget
{
    Q_OBJECT

public:
    HuntPage(const ExperimentHost &host, QString path);
    ~HuntPage() override;

    const QString &path() const { return m_path; }
    /// Reads the files afresh. A command runs only if the user has asked for this run, and allows it.
    void start(bool isAsked);
    bool isRunning() const { return m_ticker.isActive(); }
    /// The URI fragments of those in a file that make the cut-off.
    QStringList suspectsIn(const QString &modelPath) const;

Q_SIGNALS:
    void finished();

private:
    QWidget *makeBar();
    QWidget *makeLists();
    void launch(const hunting::Hunt &hunt);
    void showRunning(bool isRunning);
    void showResult();
    void showSelected(QTreeWidget *list);
    void showInModel(hunting::Element element);
    void exportReport();

    const ExperimentHost &m_host;
    QString m_path;
    std::optional<hunting::Hunt> m_hunt;
    hunting::HuntResult m_result;

    QComboBox *m_preset = nullptr;
    QSpinBox *m_seed = nullptr;
    QToolButton *m_run = nullptr;
    QToolButton *m_export = nullptr;
    QLabel *m_status = nullptr;
    QTreeWidget *m_findings = nullptr;
    QTreeWidget *m_suspects = nullptr;
    QTreeWidget *m_traces = nullptr;
    ReplayPane *m_replay;

    QTimer m_ticker;
    std::atomic<bool> m_isStopping = false;
    std::atomic<double> m_share = 0;
    Background m_background; ///< Last, since its job uses the two above.
};

} // namespace modelgrove::workbench
