#pragma once

#include "commands.h"
#include "examples.h"

#include <QScrollArea>

class QVBoxLayout;

namespace modelgrove::workbench {

/// A picture tile for each example, a way to open one's own files, and the recent ones.
class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    WelcomePage(PluginRegistry &plugins, const QString &examplesFolder, const Commands &commands);

    /// Further ways to begin, beside the examples.
    void addStarts(const QList<QAction *> &commands);
    void setRecentFiles(const QStringList &paths);

Q_SIGNALS:
    void exampleChosen(const QString &path);
    void fileChosen(const QString &path);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeTile(PluginRegistry &plugins, const Example &example);

    QVBoxLayout *m_starts;
    QVBoxLayout *m_recent;
};

} // namespace modelgrove::workbench
