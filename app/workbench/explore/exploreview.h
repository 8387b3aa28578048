#pragma once

#include "explorestate.h"
#include "window/commands.h"

#include <modelgrove/sdk/document.h>

#include <QSplitter>

namespace modelgrove::workbench {

class GridView;

/// The grid with its controls, between the outline and the side panel.
class ExploreView : public QSplitter
{
    Q_OBJECT

public:
    ExploreView(ExploreState &state, const Document &document, const Catalog &catalog, const Commands &commands);

    bool usesOpenGl() const;
    /// Searches briefly, so that a grid that is new or has new axes is not shown half empty. With `afresh`, what it
    /// holds makes way.
    void fillGrid(bool afresh = false);

Q_SIGNALS:
    void refused(const QString &reason);

private:
    QWidget *makeCentre(const Commands &commands);
    QWidget *makeRunControls(const Commands &commands);

    ExploreState &m_state;
    GridView *m_grid;
};

} // namespace modelgrove::workbench
