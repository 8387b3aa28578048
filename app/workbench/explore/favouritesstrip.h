#pragma once

#include "explorestate.h"

#include <QListWidget>

namespace modelgrove::workbench {

/// A still of a depiction, with round corners.
QPixmap stillOf(const Depiction &depiction, QSize size, qreal pixelRatio);

/// Stills of the favourites, then of the dislikes. Picking one selects it.
class FavouritesStrip : public QListWidget
{
    Q_OBJECT

public:
    explicit FavouritesStrip(ExploreState &state);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void showSelection();

    ExploreState &m_state;
    Choices m_shown;
    std::vector<IndividualPointer> m_individuals;
};

} // namespace modelgrove::workbench
