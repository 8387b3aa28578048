#pragma once

#include <modelgrove/render/stage.h>
#include <modelgrove/sdk/domainui.h>
#include <modelgrove/search/exploration.h>

namespace modelgrove {

/// What is shown of one model: its live preview, else words.
struct Depiction
{
    render::AnimationPointer animation;
    QStringList lines;
};

/// The domain's preview if there is one; otherwise what differs most from the seed.
Depiction depict(const Model &model, const Model &seed, const SearchSpace &space, const DomainUiPlugin *domain);
/// Draws what lies over a preview: its scale marker and round corners, or the words that stand in for it.
void paintDepiction(QPainter &painter, const Depiction &depiction, const render::Viewport &viewport,
                    const QColor &surround);

/// Lays results out along their axes and draws the labels, for the workbench and for contact sheets. The first axis
/// runs across, and the others down.
class VariantGrid
{
public:
    struct Cell
    {
        Variant variant; ///< Without an individual where nothing has been found.
        Depiction depiction;
        render::Viewport viewport;
        float zoom = 1; ///< Relative to the camera that most cells share.
    };
    using Depict = std::function<Depiction(const IndividualPointer &)>;

    /// More cells than this cannot be told apart, and are left out.
    static constexpr int MostRows = 25;

    void setResults(const Dimensions &axes, const std::vector<Variant> &results, const Depict &depict);
    /// With `fitEach`, every cell gets a camera of its own.
    void layOut(QRect area, const QFontMetrics &metrics, bool fitEach);

    int columns() const { return m_columns; }
    /// Row by row.
    const std::vector<Cell> &cells() const { return m_cells; }
    std::vector<render::Viewport> viewports() const;
    /// Draws all but the previews themselves.
    void paint(QPainter &painter, const QPalette &palette) const;

private:
    QString rowLabel(int row) const;
    void paintLabels(QPainter &painter, const QPalette &palette) const;

    Dimensions m_axes;
    std::vector<Cell> m_cells;
    QRect m_area;
    int m_columns = 1;
    int m_rows = 1;
};

/// A picture of an exploration's results.
QImage contactSheet(const Exploration &exploration, const DomainUiPlugin *domain, QSize size,
                    std::optional<double> seconds);

} // namespace modelgrove
