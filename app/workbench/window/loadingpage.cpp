#include "loadingpage.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>

namespace modelgrove::workbench {

LoadingPage::LoadingPage(const QString &path) : m_path(path)
{
    auto *busy = new QProgressBar;
    busy->setRange(0, 0);
    busy->setFixedSize(240, 6);
    auto *column = new QVBoxLayout(this);
    column->addStretch();
    column->addWidget(plainLabel(tr("Opening %1…").arg(QFileInfo(path).fileName()), "muted"), 0, Qt::AlignHCenter);
    column->addWidget(busy, 0, Qt::AlignHCenter);
    column->addStretch();
}

} // namespace modelgrove::workbench
