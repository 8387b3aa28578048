#include "hunttabs.h"

#include "huntpage.h"
#include "suspects.h"
#include "window/documentpage.h"

#include <modelgrove/sdk/controls.h>

#include <QFileDialog>
#include <QMenu>
#include <QTabWidget>

namespace modelgrove::workbench {

HuntTabs::HuntTabs(ExperimentHost host, QMenu &menu, QTabWidget &tabs, QObject &window)
    : QObject(&window), m_host(std::move(host)), m_tabs(tabs)
{
    menu.addSeparator();
    QAction *locate = menu.addAction(tr("Locate &Bugs…"));
    locate->setObjectName("locateBugs");
    locate->setToolTip(tr("Open a hunt, which finds the elements that make a game go wrong"));
    connect(locate, &QAction::triggered, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(&m_tabs, tr("Open a Hunt"), lastSaveFolder(), tr("Hunts (*.yaml *.yml)"));
        if (!path.isEmpty() && !open(path))
            m_host.workbench.notices().tell({failure(tr("this file names no simulator, so it is no hunt"), path)});
    });
    // Queued, since the tabs change while the window is taken apart.
    connect(&tabs, &QTabWidget::currentChanged, this, &HuntTabs::markSuspects, Qt::QueuedConnection);
}

std::vector<HuntPage *> HuntTabs::pages() const
{
    std::vector<HuntPage *> all;
    for (int index = 0; index < m_tabs.count(); ++index) {
        if (auto *page = qobject_cast<HuntPage *>(m_tabs.widget(index)))
            all.push_back(page);
    }
    return all;
}

bool HuntTabs::open(const QString &path)
{
    if (!hunting::isHuntFile(path))
        return false;
    for (HuntPage *page : pages()) {
        if (QFileInfo(page->path()) == QFileInfo(path)) {
            m_tabs.setCurrentWidget(page);
            return true;
        }
    }
    auto *page = new HuntPage(m_host, path);
    connect(page, &HuntPage::finished, this, &HuntTabs::markSuspects);
    m_host.addTab(page);
    m_tabs.setTabText(m_tabs.indexOf(page), withoutMnemonics(QFileInfo(path).fileName()));
    m_tabs.setTabToolTip(m_tabs.indexOf(page), plainTip(path));
    m_host.remember(path);
    page->start(false);
    return true;
}

void HuntTabs::markSuspects()
{
    for (int index = 0; index < m_tabs.count(); ++index) {
        const auto *shown = qobject_cast<DocumentPage *>(m_tabs.widget(index));
        if (!shown)
            continue;
        QStringList fragments;
        for (const HuntPage *page : pages())
            fragments += page->suspectsIn(shown->document().path());
        Suspects::of(shown->document()).set(fragments);
    }
}

} // namespace modelgrove::workbench
