#include "axesmenu.h"

#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/axisid.h>

namespace modelgrove::workbench {

AxesMenu::AxesMenu(const ExplorationController &controller, QWidget *parent) : QMenu(parent), m_controller(controller)
{
    connect(this, &QMenu::aboutToShow, this, &AxesMenu::rebuild);
}

void AxesMenu::rebuild()
{
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    clear();
    const ExplorationController::View &view = m_controller.view();
    for (qsizetype position = 0; position < std::ssize(view.axes); ++position)
        addAxis(position);
    addSeparator();
    QMenu *more = addMenu(tr("Add an Axis"));
    for (const auto &dimension : view.offered) {
        const QString &id = dimension->info().id;
        if (std::ranges::none_of(view.settings.axes,
                                 [&](const QString &axis) { return AxisId::parse(axis).dimension == id; }))
            addChoice(*more, dimension->info().name, view.settings.axes + QStringList(id));
    }
    more->setEnabled(!more->isEmpty());
}

void AxesMenu::addAxis(qsizetype position)
{
    const ExplorationController::View &view = m_controller.view();
    const Dimension &axis = *view.axes[std::size_t(position)];
    const AxisId current = AxisId::parse(view.settings.axes.value(position));
    QMenu *menu = addMenu(withoutMnemonics(tr("%1: %L2 bins").arg(axis.info().name).arg(axis.binCount())));
    QStringList ids = view.settings.axes;
    const auto offer = [&](const QString &text, std::optional<int> bins) {
        ids[position] = AxisId{current.dimension, bins}.toString();
        QAction *entry = addChoice(*menu, text, ids);
        entry->setCheckable(true);
        entry->setChecked(bins == current.bins);
        entry->setEnabled(!bins || axis.info().valueNames.isEmpty());
    };
    offer(tr("Its Own Bins"), std::nullopt);
    for (const int bins : {3, 5, 8, 12, 20, 50, 100})
        offer(tr("%L1 Bins").arg(bins), bins);
    menu->addSeparator();
    ids.removeAt(position);
    addChoice(*menu, tr("Remove This Axis"), ids)->setEnabled(!ids.isEmpty());
}

QAction *AxesMenu::addChoice(QMenu &menu, const QString &text, const QStringList &ids)
{
    return menu.addAction(withoutMnemonics(text), this, [this, ids] { Q_EMIT axesWanted(ids); });
}

} // namespace modelgrove::workbench
