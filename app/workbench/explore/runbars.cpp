#include "runbars.h"

#include "favouritesstrip.h"
#include "style/icons.h"
#include "style/theme.h"

#include <modelgrove/sdk/controls.h>

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

QComboBox *makeRunLengthList(const QActionGroup &lengths)
{
    auto *list = new QComboBox;
    list->setObjectName("runLength");
    list->setAccessibleName(Tr::tr("How long to evolve"));
    list->setToolTip(Tr::tr("How many variants each press of Evolve tries"));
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

/// Evolve, or Stop while a run lasts.
QToolButton *makeRunButton(ExplorationController &controller, const Commands &commands)
{
    auto *run = new QToolButton;
    run->setObjectName("run");
    run->setProperty("role", "primary");
    run->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    run->setIconSize({18, 18});
    run->setMinimumWidth(100);
    const auto current = [&] { return controller.isRunning() ? commands.stop : commands.evolve; };
    const auto refresh = [=] {
        run->setText(current()->iconText());
        run->setToolTip(current()->toolTip());
        run->setIcon(icon(current()->objectName(), Qt::white));
        run->setMinimumWidth(std::max(run->minimumWidth(), run->sizeHint().width()));
    };
    QObject::connect(run, &QToolButton::clicked, run, [=] { current()->trigger(); });
    QObject::connect(&controller, &ExplorationController::changed, run, refresh);
    refresh();
    return run;
}

void addStrip(QHBoxLayout &row, VariantStrip *strip)
{
    row.addWidget(plainLabel(strip->accessibleName(), "heading"));
    row.addWidget(strip, 1);
}

VariantStrip *makeParentsStrip(Breeding &breeding)
{
    auto *strip = new VariantStrip(breeding.state(), Tr::tr("Parents"),
                                   Tr::tr("Star one or several. With none, Evolve breeds from the selected variant."));
    strip->setObjectName("parents");
    QObject::connect(&breeding, &Breeding::picksChanged, strip, [strip, &breeding] {
        std::vector<VariantStrip::Entry> entries;
        for (const IndividualPointer &pick : breeding.picks())
            entries.push_back({pick, Tr::tr("A parent of the next generation"), "star-filled", StarColour});
        strip->setEntries(entries);
    });
    return strip;
}

VariantStrip *makeBookmarksStrip(ExploreState &state)
{
    auto *strip = new VariantStrip(state, Tr::tr("Bookmarks"), Tr::tr("Set variants aside to return to them."));
    strip->setObjectName("bookmarks");
    const auto refresh = [strip, &state] {
        std::vector<VariantStrip::Entry> entries;
        for (const IndividualPointer &bookmark : state.controller().view().bookmarks)
            entries.push_back({bookmark, Tr::tr("Bookmark"), "bookmark-filled", BrightAccent});
        strip->setEntries(entries);
    };
    QObject::connect(&state.controller(), &ExplorationController::changed, strip, refresh);
    refresh();
    return strip;
}

/// `runLength` may be null.
QWidget *makeFavouritesBar(ExploreState &state, const Commands &commands, const QString &hint, QWidget *runLength)
{
    auto *favourites = new FavouritesStrip(state, hint);
    favourites->addActions({commands.star, commands.dislike, commands.keep, commands.exportVariant});
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    addStrip(*row, favourites);
    row->addWidget(makeRunButton(state.controller(), commands));
    if (runLength)
        row->addWidget(runLength);
    row->addSpacing(6);
    row->addWidget(buttonFor(commands.back, Qt::ToolButtonIconOnly));
    for (QAction *action : {commands.keep, commands.exportVariant})
        row->addWidget(shrinkable(buttonFor(action)));
    return bar;
}

} // namespace

QList<QAction *> breedingActions(const Commands &commands)
{
    return {commands.star, commands.dislike, commands.bookmark, commands.resume, commands.keep, commands.exportVariant};
}

QWidget *makeGridBar(ExploreState &state, const Commands &commands)
{
    return makeFavouritesBar(state, commands, Tr::tr("Star the ones you like, then press Evolve for more like them."),
                             makeRunLengthList(*commands.runLengths));
}

QWidget *makePoolsBar(ExploreState &state, const Commands &commands)
{
    return makeFavouritesBar(state, commands, Tr::tr("Star one to move on from it, or press Evolve for another."),
                             nullptr);
}

QWidget *makePopulationBar(Breeding &breeding, const Commands &commands, QWidget *turns)
{
    auto *strips = new QHBoxLayout;
    for (VariantStrip *strip : {makeParentsStrip(breeding), makeBookmarksStrip(breeding.state())}) {
        strip->addActions(breedingActions(commands));
        QObject::connect(strip, &QListWidget::itemDoubleClicked, commands.star, &QAction::trigger,
                         Qt::QueuedConnection);
        addStrip(*strips, strip);
    }
    strips->addWidget(turns);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(makeRunButton(breeding.state().controller(), commands));
    for (QAction *action : {commands.reroll, commands.back, commands.restart})
        buttons->addWidget(shrinkable(buttonFor(action)));
    buttons->addStretch();
    for (QAction *action : {commands.bookmark, commands.keep, commands.exportVariant})
        buttons->addWidget(shrinkable(buttonFor(action)));

    auto *bar = new QWidget;
    auto *column = new QVBoxLayout(bar);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(0);
    column->addLayout(strips);
    column->addLayout(buttons);
    for (QHBoxLayout *row : {strips, buttons})
        row->setSpacing(6);
    return bar;
}

} // namespace modelgrove::workbench
