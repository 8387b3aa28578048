#include "projectpanel.h"

#include "editing/tree/rowdelegate.h"
#include "style/badges.h"
#include "style/icons.h"

#include <modelgrove/sdk/controls.h>

#include <QDir>
#include <QScrollBar>

namespace modelgrove::workbench {

namespace {

constexpr int PathRole = Qt::UserRole + 1;
constexpr int MarkRole = Qt::UserRole + 2;

} // namespace

ProjectPanel::ProjectPanel(const Project &project) : m_project(project)
{
    setObjectName("project");
    setAccessibleName(tr("The files of the project"));
    setIndentation(12);
    setIconSize({16, 16});
    setItemDelegate(
        new RowDelegate(this, [](const QModelIndex &index) { return index.data(MarkRole).value<QIcon>(); }));
    const auto choose = [this](const QTreeWidgetItem *item) {
        if (item->childCount() == 0 && !item->data(0, PathRole).isNull())
            Q_EMIT fileChosen(item->data(0, PathRole).toString());
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
    connect(&project, &Project::changed, this, &ProjectPanel::rebuild);
    hide();
}

void ProjectPanel::rebuild()
{
    QStringList collapsed;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        if (!(*item)->isExpanded())
            collapsed << (*item)->data(0, PathRole).toString();
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    setVisible(m_project.isOpen());
    const QDir top(m_project.folder());
    setHeaderLabel(top.dirName());

    std::map<QString, QTreeWidgetItem *> folders{{".", invisibleRootItem()}};
    for (const ProjectFile &file : m_project.files()) {
        const QFileInfo relative(top.relativeFilePath(file.path));
        QTreeWidgetItem *&folder = folders[relative.path()];
        if (!folder) {
            folder = new QTreeWidgetItem(this, {relative.path()});
            folder->setIcon(0, icon("open"));
            folder->setData(0, PathRole, relative.path());
            folder->setToolTip(0, plainTip(relative.path()));
        }
        auto *item = new QTreeWidgetItem(folder, {relative.fileName()});
        folder->setExpanded(!collapsed.contains(relative.path()));
        const bool hasRoot = file.model && !file.model->roots().empty();
        item->setIcon(0, hasRoot ? badgeFor(file.model->classOf(file.model->root())) : icon("error"));
        item->setData(0, PathRole, file.path);
        item->setToolTip(0,
                         plainTip(file.problems.empty() ? relative.filePath()
                                                        : relative.filePath() + '\n' + file.problems.front().message));
        if (!file.problems.empty()) {
            item->setData(0, Qt::UserRole, QString::number(file.problems.size()));
            item->setData(0, MarkRole, iconFor(hasErrors(file.problems) ? Severity::Error : Severity::Warning));
        }
    }
    if (m_project.files().empty())
        (new QTreeWidgetItem(this))
            ->setData(0, Qt::UserRole, m_project.isUpToDate() ? tr("There are no models here.") : tr("Reading…"));
    verticalScrollBar()->setValue(scrolled);
}

} // namespace modelgrove::workbench
