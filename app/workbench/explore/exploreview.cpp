#include "exploreview.h"

#include "favouritesstrip.h"
#include "gridview.h"
#include "outline.h"
#include "parameterform.h"
#include "previewpane.h"
#include "spacetree.h"
#include "steeringbar.h"
#include "style/icons.h"
#include "style/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr std::uint64_t FillEvaluations = 5'000;

/// Calls `apply` with a checkable action's state, now and whenever it changes.
template <typename Widget, typename Apply>
void follow(const QAction *action, Widget *widget, Apply apply)
{
    QObject::connect(action, &QAction::toggled, widget, apply);
    std::invoke(apply, widget, action->isChecked());
}

QComboBox *makeRunLengthList(const QActionGroup &lengths)
{
    auto *list = new QComboBox;
    list->setObjectName("runLength");
    list->setAccessibleName(ExploreView::tr("How long to evolve"));
    list->setToolTip(ExploreView::tr("How many variants each press of Evolve tries"));
    for (QAction *action : lengths.actions()) {
        list->addItem(action->text());
        const int index = list->count() - 1;
        QObject::connect(action, &QAction::triggered, list, [=] { list->setCurrentIndex(index); });
        if (action->isChecked())
            list->setCurrentIndex(index);
    }
    QObject::connect(list, &QComboBox::activated, &lengths,
                     [&lengths](int index) { lengths.actions().at(index)->trigger(); });
    return list;
}

} // namespace

ExploreView::ExploreView(ExploreState &state, const Document &document, const Catalog &catalog,
                         const Commands &commands)
    : m_state(state), m_grid(new GridView(state))
{
    auto *outline = new Outline(state);
    auto *preview = new PreviewPane(state, document);
    auto *properties = new PropertiesTree(state);
    auto *space = new SpaceTree(state);
    auto *panels = new QTabWidget;
    panels->setObjectName("panels");
    panels->addTab(properties, tr("Properties"));
    panels->addTab(space, tr("Search space"));
    panels->addTab(new ParameterForm(state.controller(), catalog), tr("Search settings"));
    auto *side = new QSplitter(Qt::Vertical);
    side->setHandleWidth(1);
    side->addWidget(preview);
    side->addWidget(panels);

    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(outline);
    addWidget(makeCentre(commands));
    addWidget(side);
    setStretchFactor(1, 3);
    setStretchFactor(2, 1);
    setSizes({160, 820, 460});
    side->setSizes({340, 460});
    setFocusProxy(m_grid);

    const auto showReference = [properties, &document] { properties->setReference(document.model()); };
    connect(&document, &Document::modelChanged, properties, showReference);
    showReference();
    for (GeneTree *tree : std::initializer_list<GeneTree *>{properties, space}) {
        connect(outline, &Outline::picked, tree, &GeneTree::setScope);
        follow(commands.showInactive, tree, &GeneTree::setShowingInactive);
    }
    connect(space, &SpaceTree::refused, this, &ExploreView::refused);
    follow(commands.showOutline, outline, &QWidget::setVisible);
    follow(commands.fitEach, m_grid, &GridView::setFitEach);
    follow(commands.pause, m_grid, &GridView::setPaused);
    follow(commands.pause, preview, &PreviewPane::setPaused);
}

bool ExploreView::usesOpenGl() const
{
    return m_grid->usesOpenGl();
}

void ExploreView::fillGrid(bool afresh)
{
    if (!m_state.controller().isRunning())
        m_state.controller().evolve({.evaluations = FillEvaluations}, {.newRound = afresh, .extendsStep = true});
}

QWidget *ExploreView::makeCentre(const Commands &commands)
{
    auto *steering = new SteeringBar(m_state.controller());
    connect(steering, &SteeringBar::axesChosen, this, [this] {
        // Axes that were shown before come back as they were left.
        const ExplorationController::View &view = m_state.controller().view();
        if (std::ranges::count(view.history, view.settings.axes, [](const Step &step) { return step.settings.axes; }) ==
            1)
            fillGrid();
    });
    connect(steering, &SteeringBar::parameterChosen, this, [this] { fillGrid(true); });
    auto *top = new QHBoxLayout;
    top->addWidget(steering);
    top->addStretch();
    for (QAction *action : {commands.fitEach, commands.pause})
        top->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));

    auto *favourites = new FavouritesStrip(m_state);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_grid, favourites})
        widget->addActions({commands.star, commands.dislike, commands.keep, commands.exportVariant});
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(plainLabel(tr("Favourites"), "heading"));
    bottom->addWidget(favourites, 1);
    bottom->addWidget(makeRunControls(commands));

    auto *centre = new QWidget;
    auto *column = new QVBoxLayout(centre);
    column->setContentsMargins(12, 10, 12, 2);
    column->addLayout(top);
    column->addWidget(m_grid, 1);
    column->addLayout(bottom);
    return centre;
}

QWidget *ExploreView::makeRunControls(const Commands &commands)
{
    auto *run = new QToolButton;
    run->setObjectName("run");
    run->setProperty("role", "primary");
    run->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    run->setIconSize({18, 18});
    run->setMinimumWidth(100);
    const auto current = [this, &commands] {
        return m_state.controller().isRunning() ? commands.stop : commands.evolve;
    };
    const auto refresh = [=] {
        run->setText(current()->iconText());
        run->setToolTip(current()->toolTip());
        run->setIcon(icon(current()->objectName(), Qt::white));
    };
    connect(run, &QToolButton::clicked, this, [=] { current()->trigger(); });
    connect(&m_state.controller(), &ExplorationController::changed, run, refresh);
    refresh();

    auto *controls = new QWidget;
    auto *row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->addWidget(run);
    row->addWidget(makeRunLengthList(*commands.runLengths));
    row->addSpacing(6);
    for (QAction *action : {commands.back, commands.keep, commands.exportVariant})
        row->addWidget(
            buttonFor(action, action == commands.back ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon));
    return controls;
}

} // namespace modelgrove::workbench
