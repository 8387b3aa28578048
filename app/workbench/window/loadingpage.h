#pragma once

#include <modelgrove/sdk/background.h>

#include <QWidget>

namespace modelgrove::workbench {

/// Stands in a tab while its file is being read.
class LoadingPage : public QWidget
{
    Q_OBJECT

public:
    explicit LoadingPage(const QString &path);

    const QString &path() const { return m_path; }
    Background &background() { return m_background; }

private:
    QString m_path;
    Background m_background;
};

} // namespace modelgrove::workbench
