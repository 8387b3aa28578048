#pragma once

#include "breeding.h"
#include "window/commands.h"

#include <modelgrove/sdk/document.h>

#include <QSplitter>

class QStackedWidget;
class QTabWidget;
class QToolButton;

namespace modelgrove::workbench {

class FrontChooser;
class GridView;
class PlotView;
class PoolsView;
class PopulationView;
class RankingView;
class SpaceEditor;
class SpacePanel;
class Timeline;

/// The results, as their strategy shows them, with their controls, between the outline and the side panel.
class ExploreView : public QSplitter
{
    Q_OBJECT

public:
    /// It takes `space` over.
    ExploreView(Breeding &breeding, SpacePanel *space, const Document &document, const Catalog &catalog,
                const Commands &commands);

    bool usesOpenGl() const;
    /// Searches briefly, so that a view that is new or has new axes is not shown half empty. With `afresh`, what a
    /// grid holds, or the suggestion, makes way.
    void fill(bool afresh = false);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    bool showsPopulation() const { return m_state.controller().view().showsPopulation(); }
    bool showsPools() const { return m_state.controller().view().showsPools(); }
    QWidget *makeCentre(const Catalog &catalog, SpacePanel &space);
    Timeline *makeTimeline(SpaceEditor &editor);
    void addPage(QWidget *variants, QWidget *bar);
    void addPoolsPage();
    /// Each is made when it is first needed.
    QWidget *viewOfResults();
    void showPage();

    ExploreState &m_state;
    Breeding &m_breeding;
    const Commands &m_commands;
    render::Playback &m_playback;
    QStackedWidget *m_pages;
    GridView *m_grid;
    PopulationView *m_population = nullptr;
    PoolsView *m_pools = nullptr;
    RankingView *m_ranking = nullptr;
    PlotView *m_plot = nullptr;
    FrontChooser *m_frontChooser;
    QTabWidget *m_panels;
    QToolButton *m_expert;
    bool m_isWide = true;
};

} // namespace modelgrove::workbench
