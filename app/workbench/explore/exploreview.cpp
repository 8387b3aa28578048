#include "exploreview.h"

#include "frontchooser.h"
#include "gridview.h"
#include "outline.h"
#include "parameterform.h"
#include "playback/documentplayback.h"
#include "playback/timeline.h"
#include "plotview.h"
#include "poolsview.h"
#include "populationview.h"
#include "previewpane.h"
#include "rankingview.h"
#include "runbars.h"
#include "space/goalspage.h"
#include "space/spacepanel.h"
#include "space/spacetree.h"
#include "steeringbar.h"
#include "style/theme.h"
#include "window/viewstack.h"

#include <modelgrove/sdk/splitters.h>

#include <QBoxLayout>
#include <QSettings>
#include <QTabWidget>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr std::uint64_t FillEvaluations = 5'000;
constexpr auto ExpertKey = "expertPools";

/// Calls `apply` with a checkable action's state, now and whenever it changes.
template <typename Widget, typename Apply>
void follow(const QAction *action, Widget *widget, Apply apply)
{
    QObject::connect(action, &QAction::toggled, widget, apply);
    std::invoke(apply, widget, action->isChecked());
}

} // namespace

ExploreView::ExploreView(Breeding &breeding, SpacePanel *space, const Document &document, const Catalog &catalog,
                         const Commands &commands)
    : m_state(breeding.state()),
      m_breeding(breeding),
      m_commands(commands),
      m_playback(playbackOf(document)),
      m_pages(new ViewStack),
      m_grid(new GridView(m_state)),
      m_frontChooser(new FrontChooser(m_state)),
      m_panels(new QTabWidget),
      m_expert(new QToolButton)
{
    ExploreState &state = m_state;
    state.setPreviewOptions(m_playback.options());
    connect(&m_playback, &render::Playback::optionsChanged, this,
            [this] { m_state.setPreviewOptions(m_playback.options()); });
    auto *outline = new Outline(space->editor());
    auto *preview = new PreviewPane(state, document);
    auto *properties = new PropertiesTree(state);
    m_panels->setObjectName("panels");
    m_panels->setElideMode(Qt::ElideRight);
    m_panels->addTab(properties, tr("Properties"));
    m_panels->addTab(space, tr("Search space"));
    auto *parameters = new ParameterForm(state.controller());
    m_panels->addTab(parameters, tr("Search settings"));
    auto *side = new QSplitter(Qt::Vertical);
    side->setHandleWidth(1);
    side->addWidget(state.domain() ? stackedOver(preview, makeTimeline(space->editor())) : preview);
    side->addWidget(m_panels);

    setHandleWidth(1);
    addWidget(outline);
    addWidget(makeCentre(catalog, *space));
    addWidget(side);
    setStretchFactor(1, 3);
    setStretchFactor(2, 1);
    setSizes({160, 820, 460});
    side->setSizes({state.depictionOf(state.selection()).animation ? 420 : 340, 420});

    const auto showReference = [properties, &document] { properties->setReference(document.model()); };
    connect(&document, &Document::modelChanged, properties, showReference);
    showReference();
    for (GeneTree *tree : std::initializer_list<GeneTree *>{properties, &space->values()}) {
        connect(outline, &Outline::picked, tree, &GeneTree::setScope);
        follow(commands.showInactive, tree, &GeneTree::setShowingInactive);
    }
    connect(&space->editor(), &SpaceEditor::refillWanted, this, &ExploreView::fill);
    follow(commands.showOutline, outline, &QWidget::setVisible);
    rememberSizes(*this, "explore");
    rememberSizes(*side, "explore-side");
    follow(commands.fitEach, m_grid, &GridView::setFitEach);
    m_grid->setPlayback(m_playback);
    connect(parameters, &ParameterForm::chosen, this,
            [this] { showsPopulation() || showsPools() ? fill(true) : void(); });
    connect(&state.controller(), &ExplorationController::changed, this, &ExploreView::showPage);
    showPage();
}

Timeline *ExploreView::makeTimeline(SpaceEditor &editor)
{
    auto *timeline = new Timeline(m_playback, *m_state.domain(), true);
    const auto refresh = [this, timeline, &editor] {
        std::set<render::TrackKey> locked;
        for (const Part &part : editor.settings().locks.locked) {
            if (part.withContents && part.feature.empty())
                locked.insert(part.object);
        }
        timeline->setAnimation(m_state.depictionOf(m_state.selection()).animation);
        timeline->showLocks(locked);
    };
    // Queued, so that it has a parent before it shows itself.
    QMetaObject::invokeMethod(timeline, refresh, Qt::QueuedConnection);
    connect(&m_state, &ExploreState::selectionChanged, timeline, refresh);
    connect(&m_state, &ExploreState::depictionsChanged, timeline, refresh);
    connect(&editor, &SpaceEditor::changed, timeline, refresh);
    connect(timeline, &Timeline::lockToggled, &editor, [&editor](render::TrackKey track, bool locked) {
        editor.change([&](Settings &settings) {
            settings.locks.locked.erase({track, {}, true});
            if (locked)
                settings.locks.locked.insert({track, {}, true});
        });
    });
    return timeline;
}

/// The outline makes way in a narrow window, unless the user asks for it there.
void ExploreView::resizeEvent(QResizeEvent *event)
{
    constexpr int NarrowestWithOutline = 1160;
    if (const bool isWide = width() >= NarrowestWithOutline; std::exchange(m_isWide, isWide) != isWide)
        widget(0)->setVisible(isWide && m_commands.showOutline->isChecked());
    QSplitter::resizeEvent(event);
}

bool ExploreView::usesOpenGl() const
{
    return m_grid->usesOpenGl();
}

void ExploreView::fill(bool afresh)
{
    if (showsPopulation())
        m_breeding.fill();
    else if (!m_state.controller().isRunning())
        m_state.controller().evolve(showsPools() ? Budget{.untilFull = true} : Budget{.evaluations = FillEvaluations},
                                    {.newRound = afresh, .extendsStep = true});
}

QWidget *ExploreView::makeCentre(const Catalog &catalog, SpacePanel &space)
{
    auto *steering = new SteeringBar(m_state, catalog, m_commands);
    connect(steering, &SteeringBar::axesChosen, this, [this] {
        // Axes that were shown before come back as they were left.
        const ExplorationController::View &view = m_state.controller().view();
        if (std::ranges::count(view.history, view.settings.axes, [](const Step &step) { return step.settings.axes; }) ==
            1)
            fill();
    });
    connect(steering, &SteeringBar::parameterChosen, this, [this] { fill(true); });
    connect(steering, &SteeringBar::objectivesWanted, &space.goals(), &GoalsPage::chooseObjectives);
    connect(steering, &SteeringBar::goalsWanted, this, [this, &space] {
        m_panels->setCurrentWidget(&space);
        space.showGoals();
    });
    connect(steering, &SteeringBar::strategyChosen, this, [this] {
        if (!showsPopulation())
            m_breeding.turnPicksIntoFavourites();
        fill();
    });
    auto *top = new QHBoxLayout;
    top->addWidget(steering, 1);
    top->addWidget(m_frontChooser);
    m_expert->setText(tr("Expert"));
    m_expert->setToolTip(tr("Set how much each pool counts with a slider, in place of a switch"));
    m_expert->setCheckable(true);
    m_expert->setChecked(QSettings().value(ExpertKey).toBool());
    top->addWidget(m_expert);
    if (m_state.depictionOf(m_state.selection()).animation)
        top->addWidget(buttonFor(m_commands.fitEach, Qt::ToolButtonIconOnly));

    m_grid->addActions({m_commands.star, m_commands.dislike, m_commands.keep, m_commands.exportVariant});
    addPage(m_grid, makeGridBar(m_state, m_commands));

    auto *centre = new QWidget;
    auto *column = new QVBoxLayout(centre);
    column->setContentsMargins(12, 10, 12, 2);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    return centre;
}

void ExploreView::addPage(QWidget *variants, QWidget *bar)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(variants, 1);
    column->addWidget(bar);
    m_pages->addWidget(page);
}

void ExploreView::addPoolsPage()
{
    m_pools = new PoolsView(m_state);
    m_pools->addActions(m_grid->actions());
    addPage(m_pools, makePoolsBar(m_state, m_commands));
    follow(m_commands.fitEach, m_pools, &PoolsView::setFitEach);
    m_pools->setPlayback(m_playback);
    connect(m_pools, &PoolsView::steered, this, [this] { fill(true); });
    connect(m_pools, &PoolsView::nextWanted, m_commands.evolve, &QAction::trigger);
    connect(m_expert, &QToolButton::toggled, m_pools, [this](bool expert) {
        QSettings().setValue(ExpertKey, expert);
        m_pools->setExpert(expert);
    });
    m_pools->setExpert(m_expert->isChecked());
}

QWidget *ExploreView::viewOfResults()
{
    const auto followPlayback = [this](CardsView *cards) {
        follow(m_commands.fitEach, cards, &CardsView::setFitEach);
        cards->setPlayback(m_playback);
    };
    const auto addLikeGrid = [this](QWidget *variants) {
        variants->addActions(m_grid->actions());
        addPage(variants, makeGridBar(m_state, m_commands));
    };
    switch (m_state.layout()) {
    case ResultLayout::Cells:
        break;
    case ResultLayout::Population:
        if (!m_population) {
            m_population = new PopulationView(m_breeding);
            m_population->addActions(breedingActions(m_commands));
            followPlayback(m_population);
            addPage(m_population, makePopulationBar(m_breeding, m_commands, m_population->makeTurnControl()));
        }
        return m_population;
    case ResultLayout::Pools:
        if (!m_pools)
            addPoolsPage();
        return m_pools;
    case ResultLayout::Ranking:
        if (!m_ranking) {
            m_ranking = new RankingView(m_state);
            addLikeGrid(m_ranking);
            followPlayback(m_ranking);
        }
        return m_ranking;
    case ResultLayout::HeatMap:
    case ResultLayout::Front:
        if (!m_plot) {
            m_plot = new PlotView(m_state);
            addLikeGrid(m_plot);
            connect(m_frontChooser, &FrontChooser::chosen, m_plot,
                    [this] { m_plot->setObjectives(m_frontChooser->across(), m_frontChooser->up()); });
        }
        return m_plot;
    }
    return m_grid;
}

void ExploreView::showPage()
{
    m_expert->setVisible(showsPools());
    QWidget *variants = viewOfResults();
    if (focusProxy() == variants)
        return;
    m_pages->setCurrentWidget(variants->parentWidget());
    setFocusProxy(variants);
    if (isVisible())
        variants->setFocus();
}

} // namespace modelgrove::workbench
