#include "charts.h"

#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/tables.h>

#include <QApplication>
#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QSvgRenderer>
#include <QToolTip>

namespace modelgrove::workbench {

using namespace reports;

namespace {

constexpr int ChartHeight = 320;
constexpr double LineWidth = 2;

QColor colourOf(const Look &look, double opacity = 1)
{
    QColor colour(look.colour);
    if (QApplication::palette().base().color().lightness() < 128)
        colour = colour.lighter(125);
    colour.setAlphaF(float(opacity));
    return colour;
}

QPen penOf(const Look &look)
{
    QPen pen(colourOf(look), LineWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (!look.dashes.isEmpty())
        pen.setDashPattern(look.dashes);
    return pen;
}

/// Qt Charts reads every label as HTML.
class Plot : public QChartView
{
public:
    Plot()
    {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(NoFrame);
        setBackgroundBrush(QApplication::palette().base());
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(ChartHeight);
        chart()->setBackgroundVisible(false);
        chart()->legend()->hide();
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setMargins({2, 6, 14, 0});
    }

    QCategoryAxis *addAxis(Qt::Alignment side, const QString &title)
    {
        const QPalette colours = QApplication::palette();
        auto *axis = new QCategoryAxis;
        axis->setTitleText(title.toHtmlEscaped());
        axis->setTruncateLabels(false);
        chart()->addAxis(axis, side);
        QFont font = QApplication::font();
        font.setBold(false);
        axis->setTitleFont(font);
        axis->setLabelsFont(font);
        axis->setTitleBrush(colours.text());
        axis->setLabelsBrush(colours.text());
        axis->setLinePen(QPen(colours.mid().color()));
        axis->setGridLinePen(QPen(colours.mid().color(), 0.6));
        return axis;
    }

    void addScale(Qt::Alignment side, const Scale &scale)
    {
        QCategoryAxis *axis = addAxis(side, scale.title);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setStartValue(scale.from - scale.step);
        for (const double tick : scale.ticks())
            axis->append(scale.label(tick), tick);
        axis->setRange(scale.from, scale.to);
    }

    QLineSeries *addLine(const QList<QPointF> &points, const QPen &pen)
    {
        auto *line = new QLineSeries;
        line->replace(points);
        add(line)->setPen(pen);
        return line;
    }

    void addBand(const QList<QPointF> &upper, const QList<QPointF> &lower, const Look &look, const QPen &outline)
    {
        auto *band = new QAreaSeries;
        band->setUpperSeries(new QLineSeries(band));
        band->setLowerSeries(new QLineSeries(band));
        band->upperSeries()->replace(upper);
        band->lowerSeries()->replace(lower);
        add(band)->setBrush(colourOf(look, 0.18));
        band->setPen(outline);
    }

    QScatterSeries *addMarkers(const QList<QPointF> &points, const Look &look, double size)
    {
        static constexpr std::array Shapes{QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRectangle,
                                           QScatterSeries::MarkerShapeTriangle,
                                           QScatterSeries::MarkerShapeRotatedRectangle};
        auto *markers = new QScatterSeries;
        markers->setMarkerShape(Shapes[std::size_t(look.marker)]);
        markers->setMarkerSize(look.marker >= Look::Marker::Triangle ? size * 1.25 : size);
        markers->replace(points);
        add(markers)->setBrush(colourOf(look));
        markers->setPen(QPen(Qt::transparent));
        return markers;
    }

    void explain(QXYSeries *series, const std::function<QString(QPointF)> &text)
    {
        connect(series, &QXYSeries::hovered, this, [this, text](QPointF point, bool isOver) {
            QToolTip::showText(QCursor::pos(), isOver ? plainTip(text(point)) : QString(), this);
        });
    }

protected:
    /// The page scrolls, and not the chart.
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }

private:
    template <typename Series>
    Series *add(Series *series)
    {
        chart()->addSeries(series);
        for (QAbstractAxis *axis : chart()->axes())
            series->attachAxis(axis);
        return series;
    }
};

/// Qt's legend shows the dashes or the marker, but not both.
QWidget *makeSample(const Look &look, bool hasLine)
{
    constexpr QSize Size(40, 14);
    static const std::array<QPolygonF, 4> shapes{QPolygonF(), QPolygonF(QRectF(-4, -4, 8, 8)),
                                                 QPolygonF({{0, -5}, {5, 4}, {-5, 4}}),
                                                 QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}})};
    QPixmap picture(Size * qApp->devicePixelRatio());
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(Size.width() / 2.0, Size.height() / 2.0);
    painter.setPen(hasLine ? penOf(look) : QPen(Qt::NoPen));
    painter.drawLine(-Size.width() / 2, 0, Size.width() / 2, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(look));
    if (look.marker == Look::Marker::Circle)
        painter.drawEllipse(QPointF(), 4, 4);
    else
        painter.drawPolygon(shapes[std::size_t(look.marker)]);
    painter.end();
    auto *sample = new QLabel;
    sample->setPixmap(picture);
    return sample;
}

QWidget *widgetFor(const CurveChart &chart, const Figure &)
{
    auto *plot = new Plot;
    plot->addScale(Qt::AlignBottom, chart.x);
    plot->addScale(Qt::AlignLeft, chart.y);
    const auto pointsOf = [](const Curve &curve, double Curve::Point::*height) {
        QList<QPointF> points;
        for (const Curve::Point &point : curve.points)
            points.emplace_back(point.x, point.*height);
        return points;
    };
    for (const Curve &curve : chart.curves) {
        if (!chart.isScatter)
            plot->addBand(pointsOf(curve, &Curve::Point::high), pointsOf(curve, &Curve::Point::low), curve.look,
                          QPen(Qt::NoPen));
    }
    auto *whole = new QWidget;
    auto *grid = new QGridLayout(whole);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->addWidget(plot, 0, 0, 1, 4);
    for (std::size_t index = 0; index < chart.curves.size(); ++index) {
        const Curve &curve = chart.curves[index];
        const QList<QPointF> points = pointsOf(curve, &Curve::Point::y);
        QList<QPointF> marked;
        for (qsizetype point = 0; point < points.size(); ++point) {
            if (chart.hasMarker(index, std::size_t(point)))
                marked << points[point];
        }
        const auto text = [name = curve.name](QPointF point) {
            return Tr::tr("%1: %2 at %3").arg(name, statistics::rounded(point.y()), statistics::rounded(point.x()));
        };
        if (!chart.isScatter)
            plot->explain(plot->addLine(points, penOf(curve.look)), text);
        plot->explain(plot->addMarkers(marked, curve.look, 8), text);

        const int row = 1 + int(index / 2);
        const int column = 2 * int(index % 2);
        QLabel *name = plainLabel(curve.name);
        name->setWordWrap(true);
        grid->addWidget(makeSample(curve.look, !chart.isScatter), row, column);
        grid->addWidget(name, row, column + 1);
        grid->setColumnStretch(column + 1, 1);
    }
    return whole;
}

/// QBoxPlotSeries only stands upright, which leaves no room for names.
QWidget *widgetFor(const BoxChart &chart, const Figure &)
{
    constexpr double Half = 0.24;
    constexpr int WidestName = 190;
    constexpr int RowHeight = 40;
    const auto count = int(chart.boxes.size());
    auto *plot = new Plot;
    plot->setFixedHeight(std::max(ChartHeight, (count + 2) * RowHeight));
    plot->addScale(Qt::AlignBottom, chart.scale);
    QCategoryAxis *names = plot->addAxis(Qt::AlignLeft, {});
    names->setGridLineVisible(false);
    for (int row = 0; row < count; ++row) {
        const QString &name = chart.boxes[std::size_t(count - 1 - row)].summary.strategy;
        // The comment keeps labels apart that were shortened to the same text.
        names->append(plot->fontMetrics().elidedText(name, Qt::ElideMiddle, WidestName).toHtmlEscaped() +
                          QString("<!--%1-->").arg(row),
                      row + 1);
    }
    names->setRange(0, count);
    double y = count - 0.5;
    for (const Box &box : chart.boxes) {
        const statistics::Summary &summary = box.summary;
        const QPen pen(colourOf(box.look), 1.3);
        plot->addBand({{summary.lowerQuartile, y + Half}, {summary.upperQuartile, y + Half}},
                      {{summary.lowerQuartile, y - Half}, {summary.upperQuartile, y - Half}}, box.look, pen);
        for (const auto &[from, to] :
             {std::pair(summary.lowerQuartile, box.lowWhisker), std::pair(summary.upperQuartile, box.highWhisker)})
            plot->addLine({{from, y}, {to, y}, {to, y - Half / 2}, {to, y + Half / 2}}, pen);
        QList<QPointF> runs;
        for (std::size_t index = 0; index < box.values.size(); ++index)
            runs.emplace_back(box.values[index], y + Box::offsetOf(index) * Half * 0.7);
        plot->explain(plot->addMarkers(runs, box.look, 5), [name = summary.strategy](QPointF point) {
            return Tr::tr("%1: %2").arg(name, statistics::rounded(point.x(), 6));
        });
        plot->addLine({{summary.median, y - Half}, {summary.median, y + Half}},
                      QPen(QApplication::palette().text(), 2));
        --y;
    }
    return plot;
}

/// Qt Charts has no heat map, so this shows the figure that is exported.
class Drawing : public QWidget
{
public:
    explicit Drawing(const QByteArray &svg) : m_renderer(svg)
    {
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int width) const override { return sizeWithin(width).height(); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const QSize size = sizeWithin(width());
        m_renderer.render(&painter, QRect(QPoint((width() - size.width()) / 2, 0), size));
    }

private:
    QSize sizeWithin(int width) const
    {
        return m_renderer.defaultSize() * std::min(1.15, double(width) / m_renderer.defaultSize().width());
    }

    QSvgRenderer m_renderer;
};

QWidget *widgetFor(const HeatChart &, const Figure &figure)
{
    const QPalette colours = QApplication::palette();
    return new Drawing(
        toSvg(figure, {colours.base().color().name(), colours.text().color().name(), colours.mid().color().name()}));
}

} // namespace

QWidget *makeChart(const Figure &figure)
{
    QWidget *widget = std::visit([&](const auto &chart) { return widgetFor(chart, figure); }, figure.chart);
    widget->setObjectName(figure.id);
    widget->setAccessibleName(figure.title);
    widget->setAccessibleDescription(figure.caption);
    return widget;
}

} // namespace modelgrove::workbench
