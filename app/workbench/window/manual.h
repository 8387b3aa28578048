#pragma once

#include <QDialog>

namespace modelgrove::workbench {

/// Shows the README and the pages that it leads to.
class Manual : public QDialog
{
    Q_OBJECT

public:
    /// `folder` holds the README.
    Manual(const QString &folder, QWidget *parent);
};

} // namespace modelgrove::workbench
