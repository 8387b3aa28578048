#include "steeringbar.h"

#include "axesmenu.h"
#include "parameterform.h"
#include "poolcontrol.h"
#include "space/spaceeditor.h"
#include "style/icons.h"

#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/axisid.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr int NarrowestList = 80;

struct Choice
{
    QString text;
    QVariant value;
    QString tip;
};

QComboBox *makeList(const char *objectName, const QString &name, const QString &tip)
{
    auto *list = new QComboBox;
    list->setObjectName(objectName);
    list->setAccessibleName(name);
    list->setToolTip(tip);
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->setMaximumWidth(220);
    list->setMaxVisibleItems(20);
    return list;
}

/// A list that already has these choices is left alone, since it may be open.
void offer(QComboBox &list, const std::vector<Choice> &choices, const QVariant &current)
{
    bool isSame = list.count() == std::ssize(choices);
    for (int index = 0; isSame && index < list.count(); ++index) {
        const Choice &choice = choices[std::size_t(index)];
        isSame = list.itemText(index) == choice.text && list.itemData(index) == choice.value;
    }
    if (!isSame) {
        list.clear();
        for (const Choice &choice : choices) {
            list.addItem(choice.text, choice.value);
            list.setItemData(list.count() - 1, plainTip(choice.tip), Qt::ToolTipRole);
        }
    }
    if (list.currentData() != current)
        list.setCurrentIndex(list.findData(current));
}

/// All tabs share the menu; it shows the list of the one in front.
void mirrorIn(QMenu *menu, QComboBox *list)
{
    QObject::connect(menu, &QMenu::aboutToShow, list, [=] {
        if (!list->isVisible())
            return;
        menu->clear();
        for (int index = 0; index < list->count(); ++index) {
            QAction *entry = menu->addAction(withoutMnemonics(list->itemText(index)), list, [=] {
                list->setCurrentIndex(index);
                Q_EMIT list->activated(index);
            });
            entry->setCheckable(true);
            entry->setChecked(index == list->currentIndex());
        }
    });
}

} // namespace

SteeringBar::SteeringBar(ExploreState &state, const Catalog &catalog, const Commands &commands)
    : m_state(state),
      m_controller(state.controller()),
      m_catalog(catalog),
      m_row(new QHBoxLayout(this)),
      m_strategies(makeList("strategy", tr("Strategy"), tr("How variants are found and shown"))),
      m_objectives(makeList("objective", tr("Objective"), tr("What the search strives for")))
{
    std::vector<Choice> strategies;
    for (const StrategyInfo &strategy : catalog.strategies())
        strategies.push_back({strategy.name, strategy.id, strategy.description});
    offer(*m_strategies, strategies, m_controller.view().strategy.id);

    m_strategies->setMinimumWidth(NarrowestList + 28);
    m_objectives->setMinimumWidth(NarrowestList);
    m_row->setContentsMargins({});
    m_row->addWidget(m_strategies);
    m_row->addWidget(m_objectives);
    addAxes();
    m_row->addStretch(1);
    mirrorIn(commands.strategies, m_strategies);
    mirrorIn(commands.objectives, m_objectives);

    connect(m_strategies, &QComboBox::activated, this,
            [this] { chooseStrategy(m_strategies->currentData().toString()); });
    connect(m_objectives, &QComboBox::activated, this, [this] {
        if (m_objectives->currentData().isValid())
            Q_EMIT objectivesWanted(m_objectives->currentData().toStringList());
        else
            Q_EMIT goalsWanted();
        refresh();
    });
    connect(&m_controller, &ExplorationController::changed, this, &SteeringBar::refresh);
    refresh();
}

void SteeringBar::addAxes()
{
    m_axes = {makeList("across", tr("Across"), tr("The quality that changes from left to right")),
              makeList("down", tr("Down"), tr("The quality that changes from top to bottom"))};
    for (qsizetype position = 0; position < m_axes.size(); ++position) {
        QComboBox *list = m_axes[position];
        list->setMinimumWidth(NarrowestList);
        connect(list, &QComboBox::activated, this, [=, this] { chooseAxis(position, list->currentData().toString()); });
        m_axisLabels << plainLabel(list->accessibleName(), "muted");
        m_axisLabels.back()->setContentsMargins(6, 0, 0, 0);
        m_row->addWidget(m_axisLabels.back());
        // What stretches gives way first, and takes room back before the gap at the end does.
        m_row->addWidget(list, 100);
    }
    m_bins = new QToolButton;
    m_bins->setObjectName("bins");
    m_bins->setIcon(icon("more"));
    m_bins->setAccessibleName(tr("Bins and axes"));
    m_bins->setToolTip(tr("Give an axis more or fewer bins, or add and remove axes"));
    m_bins->setPopupMode(QToolButton::InstantPopup);
    auto *menu = new AxesMenu(m_controller, m_bins);
    m_bins->setMenu(menu);
    connect(menu, &AxesMenu::axesWanted, this, &SteeringBar::chooseAxes);
    m_row->addWidget(m_bins);
}

void SteeringBar::chooseStrategy(const QString &id)
{
    if (id == m_shownStrategy)
        return;
    // A strategy that was used before gets its parameters and axes back; another grid takes over those shown.
    Settings last;
    if (const Result<StrategyInfo> next = m_catalog.strategy(id); next && next->view == "grid")
        last.axes = m_controller.view().settings.axes;
    for (const Step &step : m_controller.view().history) {
        if (step.settings.strategy == id)
            last = step.settings;
    }
    const auto isGone = [this](const QString &axis) {
        return std::ranges::none_of(m_controller.dimensionsOnOffer(), [&](const auto &dimension) {
            return dimension->info().id == AxisId::parse(axis).dimension;
        });
    };
    const auto choose = [&](Settings &settings) {
        settings.strategy = id;
        settings.parameters = last.parameters;
        settings.axes = std::ranges::any_of(last.axes, isGone) ? QStringList() : last.axes;
    };
    m_controller.stop();
    if (m_controller.change(choose))
        Q_EMIT strategyChosen();
}

void SteeringBar::chooseAxis(qsizetype position, const QString &id)
{
    QStringList axes = m_controller.view().settings.axes;
    placeAxis(axes, position, id);
    chooseAxes(axes);
}

void SteeringBar::chooseAxes(const QStringList &ids)
{
    if (ids != m_controller.view().settings.axes &&
        m_controller.change([&](Settings &settings) { settings.axes = ids; }))
        Q_EMIT axesChosen();
    refresh();
}

void SteeringBar::refresh()
{
    const QString &strategy = m_controller.view().strategy.id;
    if (m_strategies->currentData() != strategy)
        m_strategies->setCurrentIndex(m_strategies->findData(strategy));
    refreshAxes();
    refreshObjectives();
    if (std::exchange(m_shownStrategy, strategy) != strategy)
        rebuildParameters();
}

void SteeringBar::refreshAxes()
{
    const ExplorationController::View &view = m_controller.view();
    Dimensions dimensions = view.offered;
    for (const auto &axis : view.axes) {
        // With other bins, it takes the place of its dimension.
        const QString id = AxisId::parse(axis->info().id).dimension;
        const auto own = std::ranges::find_if(dimensions, [&](const auto &one) { return one->info().id == id; });
        (own == dimensions.end() ? dimensions.emplace_back() : *own) = axis;
    }
    std::vector<Choice> choices;
    for (const auto &dimension : dimensions)
        choices.push_back({dimension->info().name, dimension->info().id, dimension->info().description});
    for (qsizetype position = 0; position < m_axes.size(); ++position) {
        offer(*m_axes[position], choices, view.settings.axes.value(position));
        const bool isNeeded = view.strategy.view == "grid" && position < std::ssize(choices);
        m_axes[position]->setVisible(isNeeded);
        m_axisLabels[position]->setVisible(isNeeded);
    }
    m_bins->setVisible(m_axes.front()->isVisibleTo(this));
}

void SteeringBar::refreshObjectives()
{
    const Settings &settings = m_controller.view().settings;
    std::vector<Choice> choices{{tr("No objective"), QStringList(), tr("Only your choices steer the search")}};
    QStringList all;
    for (const Profile::Objective &objective : settings.profile.objectives) {
        choices.push_back({(objective.minimize ? tr("Least %1") : tr("Most %1")).arg(objective.id),
                           QStringList(objective.id), objective.source()});
        all << objective.id;
    }
    if (all.size() > 1)
        choices.push_back({tr("All objectives"), all, QLocale().createSeparatedList(all)});
    const std::vector<ObjectiveInfo> offered = m_controller.objectivesOnOffer();
    for (const ObjectiveInfo &objective : offered)
        choices.push_back({objective.name, QStringList(objective.id), objective.description});
    if (std::ranges::count(choices, QVariant(settings.objectives), &Choice::value) == 0)
        choices.push_back({QLocale().createSeparatedList(m_state.namesOfObjectives()), settings.objectives});
    if (offered.size() > 1 || m_controller.view().strategy.view == "front")
        choices.push_back({tr("Several…"), {}, tr("Choose several objectives, and how much each counts")});
    offer(*m_objectives, choices, settings.objectives);
    m_objectives->setVisible(choices.size() > 1);
}

void SteeringBar::rebuildParameters()
{
    delete std::exchange(m_parameters, new QWidget);
    m_row->insertWidget(m_row->count() - 1, m_parameters);
    auto *row = new QHBoxLayout(m_parameters);
    row->setContentsMargins(6, 0, 0, 0);
    for (const ParameterInfo &parameter : m_controller.view().strategy.parameters) {
        if (!parameter.prominent || (m_controller.view().showsPools() && governsPool(parameter)))
            continue;
        QWidget *control = makeParameterControl(parameter, m_controller, [this] { Q_EMIT parameterChosen(); });
        control->setMinimumWidth(56);
        control->setMaximumWidth(100);
        row->addWidget(plainLabel(parameter.name, "muted"));
        row->addWidget(control);
    }
}

} // namespace modelgrove::workbench
