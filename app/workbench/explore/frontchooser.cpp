#include "frontchooser.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace modelgrove::workbench {

FrontChooser::FrontChooser(ExploreState &state)
    : m_state(state),
      m_lists(new QWidget),
      m_across(new QComboBox),
      m_up(new QComboBox),
      m_hint(plainLabel(tr("Choose several objectives to see trade-offs"), "muted"))
{
    auto *lists = new QHBoxLayout(m_lists);
    lists->setContentsMargins({});
    const auto add = [lists](QComboBox *list, const char *objectName, const QString &name, const QString &tip) {
        list->setObjectName(objectName);
        list->setAccessibleName(name);
        list->setToolTip(tip);
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        list->setMaximumWidth(180);
        lists->addWidget(plainLabel(name, "muted"));
        lists->addWidget(list);
    };
    add(m_across, "frontAcross", tr("Across"), tr("The objective that grows from left to right"));
    add(m_up, "frontUp", tr("Up"), tr("The objective that grows from bottom to top"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_lists);
    row->addWidget(m_hint);

    // To choose the other list's objective swaps the two.
    connect(m_across, &QComboBox::activated, this,
            [this](int index) { choose(index, index == up() ? across() : up()); });
    connect(m_up, &QComboBox::activated, this,
            [this](int index) { choose(index == across() ? up() : across(), index); });
    connect(&state.controller(), &ExplorationController::changed, this, &FrontChooser::refresh);
    refresh();
}

void FrontChooser::refresh()
{
    const ExplorationController::View &view = m_state.controller().view();
    const bool showsFront = m_state.layout() == ResultLayout::Front;
    m_lists->setVisible(showsFront);
    m_hint->setVisible(!showsFront && view.strategy.view == "front");
    if (std::exchange(m_ids, view.settings.objectives) == view.settings.objectives)
        return;
    for (QComboBox *list : {m_across, m_up}) {
        list->clear();
        for (const ObjectiveInfo &objective : m_state.objectives())
            list->addItem(objective.name);
    }
    choose(0, 1);
}

void FrontChooser::choose(int across, int up)
{
    m_across->setCurrentIndex(m_lastAcross = across);
    m_up->setCurrentIndex(m_lastUp = up);
    Q_EMIT chosen();
}

} // namespace modelgrove::workbench
