#include <modelgrove/sdk/variantgrid.h>

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace modelgrove {

namespace {

constexpr int Gap = 6;
constexpr int CornerRadius = 7;
constexpr int LabelPadding = 10;
constexpr int WidestRowLabel = 130;
constexpr qsizetype MostDifferences = 12;
constexpr QRgb TextOnBackdrop = 0xFFC9D1DC;

QStringList differences(const Model &model, const Model &seed, const SearchSpace &space)
{
    std::map<GeneKey, double> original;
    const GeneTable seedGenes = space.genesOf(seed);
    for (const Gene &gene : seedGenes.genes())
        original[gene.key()] = gene.read(seed);

    std::vector<std::pair<double, const Gene *>> changed;
    const GeneTable table = space.genesOf(model);
    for (const Gene &gene : table.genes()) {
        const auto before = original.find(gene.key());
        const double value = gene.read(model);
        if (before == original.end() || (gene.isCategorical() && before->second != value))
            changed.emplace_back(1, &gene);
        else if (before->second != value)
            changed.emplace_back(std::abs(gene.perceived(value) - gene.perceived(before->second)), &gene);
    }
    std::ranges::stable_sort(changed, std::greater(), [](const auto &entry) { return entry.first; });

    QStringList lines;
    for (const auto &[size, gene] : std::span(changed).first(std::min<std::size_t>(changed.size(), MostDifferences)))
        lines << Tr::tr("%1 › %2: %3")
                     .arg(roleOf(Object(model, gene->object)), labelOf(*gene->feature), gene->text(gene->read(model)));
    return lines.isEmpty() ? QStringList(Tr::tr("The same as the seed")) : lines;
}

} // namespace

Depiction depict(const Model &model, const Model &seed, const SearchSpace &space, const DomainUiPlugin *domain)
{
    if (render::AnimationPointer animation = domain ? domain->animate(model) : nullptr)
        return {std::move(animation)};
    return {nullptr, differences(model, seed, space)};
}

void paintDepiction(QPainter &painter, const Depiction &depiction, const render::Viewport &viewport,
                    const QColor &surround)
{
    QPainterPath rounded;
    rounded.addRoundedRect(viewport.area, CornerRadius, CornerRadius);
    if (depiction.animation) {
        rounded.addRect(viewport.area);
        painter.fillPath(rounded, surround);
        render::paintScaleMarker(painter, viewport);
        return;
    }
    painter.fillPath(rounded, QColor(render::Backdrop));
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    painter.setPen(TextOnBackdrop);
    const QFontMetrics metrics(font);
    QRect line(viewport.area.left() + 8, viewport.area.top() + 30, viewport.area.width() - 16, metrics.height() + 1);
    for (auto text = depiction.lines.begin();
         text != depiction.lines.end() && line.bottom() < viewport.area.bottom() - 2; ++text) {
        painter.drawText(line, Qt::TextSingleLine, metrics.elidedText(*text, Qt::ElideLeft, line.width()));
        line.translate(0, line.height());
    }
    painter.restore();
}

void VariantGrid::setResults(const Dimensions &axes, const std::vector<Variant> &results, const Depict &depict)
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
        std::size_t row = 0;
        for (std::size_t axis = 1; axis < m_axes.size(); ++axis)
            row = row * axes[axis]->binCount() + variant.cell[axis];
        if (const std::size_t index = binned ? row * m_columns + variant.cell.front() : rank; index < m_cells.size())
            m_cells[index] = {variant, depict(variant.individual)};
    }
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
            painter.setPen(QPen(palette.mid().color(), 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), CornerRadius, CornerRadius);
            painter.setPen(palette.placeholderText().color());
            painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, m_axes.empty() ? QString() : Tr::tr("None yet"));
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

QImage contactSheet(const Exploration &exploration, const DomainUiPlugin *domain, QSize size,
                    std::optional<double> seconds)
{
    constexpr int Margin = 14;
    QPalette palette(QColor(0x2A2F38), QColor(0x1E2229));
    palette.setColor(QPalette::WindowText, TextOnBackdrop);
    palette.setColor(QPalette::PlaceholderText, QColor(0x8892A0));
    palette.setColor(QPalette::Mid, QColor(0x454C58));
    QFont font = QGuiApplication::font();
    font.setPixelSize(13);
    const QFontMetrics metrics(font);
    const QRect title(Margin, Margin / 2, size.width() - 2 * Margin, metrics.height() + Margin / 2);

    VariantGrid grid;
    grid.setResults(exploration.axes(), exploration.results(), [&](const IndividualPointer &individual) {
        return depict(individual->model, exploration.seed()->model, exploration.space(), domain);
    });
    grid.layOut(QRect(QPoint(), size).adjusted(Margin, title.bottom(), -Margin, -Margin), metrics, false);
    QImage sheet = render::capture(size, grid.viewports(), seconds, palette.window().color());

    QStringList names;
    for (const auto &axis : exploration.axes())
        names << axis->info().name;
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    grid.paint(painter, palette);
    painter.setPen(palette.placeholderText().color());
    painter.drawText(title, Qt::AlignVCenter | Qt::TextSingleLine,
                     names.size() < 2 ? names.value(0)
                                      : Tr::tr("Across: %1 · Down: %2").arg(names.front(), names.mid(1).join(", ")));
    return sheet;
}

} // namespace modelgrove
