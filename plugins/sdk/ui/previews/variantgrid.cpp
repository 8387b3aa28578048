#include "cardlook.h"

#include <modelgrove/sdk/variantgrid.h>

#include <QPainter>

namespace modelgrove {

namespace {

constexpr int Gap = 6;
constexpr int LabelPadding = 10;
constexpr int WidestRowLabel = 130;

} // namespace

void VariantGrid::setResults(const Dimensions &axes, const std::vector<Variant> &results, const Depict &depict,
                             const std::map<std::vector<int>, QString> &emptyCells)
{
    const bool binned = !axes.empty() && (results.empty() || results.front().cell.size() == axes.size());
    m_axes = binned ? axes : Dimensions();
    m_columns = binned ? axes.front()->binCount() : std::max(1, int(std::ceil(std::sqrt(double(results.size())))));
    m_rows = binned ? 1 : std::max(1, (int(results.size()) + m_columns - 1) / m_columns);
    for (std::size_t axis = 1; axis < m_axes.size(); ++axis)
        m_rows = std::min(MostRows, m_rows * axes[axis]->binCount());

    m_cells.assign(std::size_t(m_columns) * std::size_t(std::min(m_rows, MostRows)), {});
    for (std::size_t rank = 0; rank < results.size(); ++rank) {
        const Variant &variant = results[rank];
        if (Cell *cell = binned ? cellAt(variant.cell) : rank < m_cells.size() ? &m_cells[rank] : nullptr)
            *cell = {variant, depict(variant.individual)};
    }
    SharedDepartures shared;
    for (const Cell &cell : m_cells)
        shared.add(cell.depiction);
    for (Cell &cell : m_cells)
        cell.depiction = shared.particularFirst(cell.depiction);
    for (const auto &[bins, reason] : emptyCells) {
        if (Cell *cell = binned && bins.size() == axes.size() ? cellAt(bins) : nullptr;
            cell && !cell->variant.individual)
            cell->whyEmpty = reason;
    }
}

VariantGrid::Cell *VariantGrid::cellAt(const std::vector<int> &bins)
{
    std::size_t row = 0;
    for (std::size_t axis = 1; axis < m_axes.size(); ++axis)
        row = row * m_axes[axis]->binCount() + bins[axis];
    const std::size_t index = row * m_columns + bins.front();
    return index < m_cells.size() ? &m_cells[index] : nullptr;
}

QString VariantGrid::rowLabel(int row) const
{
    QStringList parts;
    for (std::size_t axis = m_axes.size(); axis-- > 1;) {
        parts.prepend(m_axes[axis]->binLabel(row % m_axes[axis]->binCount()));
        row /= m_axes[axis]->binCount();
    }
    return parts.join(", ");
}

void VariantGrid::layOut(QRect area, const QFontMetrics &metrics, bool fitEach)
{
    m_area = area;
    int labelWidth = 0;
    for (int row = 0; m_axes.size() > 1 && row < m_rows; ++row)
        labelWidth =
            std::max(labelWidth, std::min(WidestRowLabel, metrics.horizontalAdvance(rowLabel(row))) + LabelPadding + 2);
    area.adjust(labelWidth, m_axes.empty() ? 0 : metrics.height() + LabelPadding, 0, 0);
    QSize size(std::max(1, (area.width() + Gap) / m_columns - Gap), std::max(1, (area.height() + Gap) / m_rows - Gap));
    size.setHeight(std::min(size.height(), size.width() * 3 / 2));
    const float aspect = float(size.width()) / float(size.height());

    std::vector<render::Bounds> bounds;
    for (const Cell &cell : m_cells) {
        if (cell.depiction.animation)
            bounds.push_back(cell.depiction.animation->bounds());
    }
    const std::vector<render::Camera> cameras = render::camerasForComparing(bounds, aspect);
    const auto common = std::ranges::max_element(cameras, {}, [&](const render::Camera &camera) {
        return std::ranges::count(cameras, camera.halfHeight, &render::Camera::halfHeight);
    });
    std::size_t next = 0;
    for (int index = 0; index < int(m_cells.size()); ++index) {
        Cell &cell = m_cells[index];
        const QPoint offset(index % m_columns * (size.width() + Gap), index / m_columns * (size.height() + Gap));
        cell.viewport = {QRect(area.topLeft() + offset, size), cell.depiction.animation};
        if (!cell.depiction.animation)
            continue;
        cell.viewport.camera = fitEach ? render::Camera::fitting(bounds[next], aspect) : cameras[next];
        cell.zoom = fitEach ? 1 : common->halfHeight / cameras[next].halfHeight;
        ++next;
    }
}

std::vector<render::Viewport> VariantGrid::viewports() const
{
    std::vector<render::Viewport> live;
    for (const Cell &cell : m_cells) {
        if (cell.viewport.animation)
            live.push_back(cell.viewport);
    }
    return live;
}

void VariantGrid::paint(QPainter &painter, const QPalette &palette) const
{
    for (const Cell &cell : m_cells) {
        const QRect area = cell.viewport.area;
        if (!cell.variant.individual) {
            paintEmpty(painter, cell, palette);
            continue;
        }
        paintDepiction(painter, cell.depiction, cell.viewport, palette.window().color());
        if (cell.zoom != 1) {
            painter.setPen(TextOnBackdrop);
            painter.drawText(area.adjusted(0, 0, -7, -3), Qt::AlignRight | Qt::AlignBottom,
                             Tr::tr("×%L1", "zoom").arg(cell.zoom, 0, 'g', 2 + (cell.zoom >= 99 ? 2 : 0)));
        }
    }
    paintLabels(painter, palette);
}

void VariantGrid::paintEmpty(QPainter &painter, const Cell &cell, const QPalette &palette) const
{
    constexpr int Padding = 7;
    // A population merely does not fill its last row.
    if (m_axes.empty())
        return;
    painter.save();
    painter.setPen(QPen(palette.mid().color(), 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(cell.viewport.area).adjusted(0.5, 0.5, -0.5, -0.5), CardCornerRadius,
                            CardCornerRadius);
    if (!cell.whyEmpty.isEmpty()) {
        QFont font = painter.font();
        font.setPixelSize(11);
        painter.setFont(font);
    }
    const QRect area = cell.viewport.area.adjusted(Padding, Padding, -Padding, -Padding);
    QString text = cell.whyEmpty.isEmpty() ? Tr::tr("None yet") : cell.whyEmpty;
    const auto fits = [&] { return painter.boundingRect(area, Qt::TextWordWrap, text).height() <= area.height(); };
    // A reason names its cause at the end of its first sentence.
    if (const qsizetype end = text.indexOf(". "); end >= 0 && !fits())
        text.truncate(end + 1);
    // Without its first words it could read as its opposite.
    for (QString end = text; !end.isEmpty() && !fits();) {
        end = end.section(' ', 1);
        text = end.isEmpty() ? Tr::tr("None yet") : Tr::tr("None yet: …%1").arg(end);
    }
    painter.setPen(palette.placeholderText().color());
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, text);
    painter.restore();
}

void VariantGrid::paintLabels(QPainter &painter, const QPalette &palette) const
{
    constexpr int Dot = 8;
    const QFontMetrics metrics = painter.fontMetrics();
    const auto paintLabel = [&](QRect area, Qt::Alignment alignment, const QString &label, const QString &colour) {
        const int room = colour.isEmpty() ? 0 : Dot + 5;
        const QString text =
            metrics.elidedText(label, Qt::ElideRight, area.width() - (alignment == Qt::AlignHCenter ? room : 0));
        QRect used;
        painter.setPen(palette.windowText().color());
        painter.drawText(area.adjusted(alignment == Qt::AlignHCenter ? room : 0, 0, 0, 0),
                         int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine, text, &used);
        if (colour.isEmpty())
            return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour));
        const bool beside = alignment == Qt::AlignHCenter;
        painter.drawEllipse(beside ? used.left() - room : used.right() - Dot,
                            beside ? used.center().y() - Dot / 2 + 1 : used.top() - Dot - 2, Dot, Dot);
    };
    for (int column = 0; !m_axes.empty() && column < m_columns; ++column) {
        const QRect cell = m_cells[column].viewport.area;
        paintLabel({cell.left(), m_area.top(), cell.width(), cell.top() - m_area.top() - 2}, Qt::AlignHCenter,
                   m_axes.front()->binLabel(column), m_axes.front()->info().binColours.value(column));
    }
    for (int row = 0; m_axes.size() > 1 && row < m_rows; ++row) {
        const QRect cell = m_cells[std::size_t(row) * m_columns].viewport.area;
        paintLabel({m_area.left(), cell.top(), cell.left() - m_area.left() - LabelPadding, cell.height()},
                   Qt::AlignRight, rowLabel(row),
                   m_axes.size() == 2 ? m_axes.back()->info().binColours.value(row) : QString());
    }
}

} // namespace modelgrove
