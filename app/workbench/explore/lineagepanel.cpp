#include "lineagepanel.h"

#include "runbars.h"
#include "style/icons.h"
#include "style/theme.h"
#include "variantstrip.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolButton>
#include <QToolTip>

namespace modelgrove::workbench {

namespace {

constexpr QSize StillSize(60, 46);
constexpr QSize Pitch(104, 53);
constexpr QPoint Margin(14, 8);
constexpr int RowsInView = 4;

} // namespace

LineageTree::LineageTree(Breeding &breeding) : m_breeding(breeding), m_state(breeding.state())
{
    setAccessibleName(tr("Lineage"));
    setFrameShape(NoFrame);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalScrollBar()->setSingleStep(Pitch.width() / 4);
    verticalScrollBar()->setSingleStep(Pitch.height() / 3);
    connect(&m_state.controller(), &ExplorationController::changed, this, &LineageTree::refresh);
    connect(&breeding, &Breeding::picksChanged, this, &LineageTree::refresh);
    connect(&m_state, &ExploreState::depictionsChanged, this, [this] {
        m_stills.clear();
        viewport()->update();
    });
    connect(&m_state, &ExploreState::selectionChanged, viewport(), qOverload<>(&QWidget::update));
}

QRect LineageTree::areaOf(const Relative &relative) const
{
    return {Margin + QPoint(relative.column * Pitch.width() - horizontalScrollBar()->value(),
                            relative.row * Pitch.height() - verticalScrollBar()->value()),
            StillSize};
}

void LineageTree::refresh()
{
    if (!isVisible())
        return;
    const std::size_t known = m_relatives.size();
    m_relatives = lineageOf(m_state.controller().view(), m_state.controller().seed(), m_breeding.picks());
    updateScrollBars();
    if (m_relatives.size() > known)
        reveal(m_relatives.back());
    viewport()->update();
}

void LineageTree::updateScrollBars()
{
    QSize size;
    for (const Relative &relative : m_relatives)
        size = size.expandedTo({relative.column * Pitch.width(), relative.row * Pitch.height()});
    size += StillSize + 2 * QSize(Margin.x(), Margin.y()) - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, size.width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(0, size.height()));
    verticalScrollBar()->setPageStep(viewport()->height());
}

void LineageTree::reveal(const Relative &relative)
{
    const QRect area = areaOf(relative).adjusted(-Margin.x(), -Margin.y(), Margin.x(), Margin.y());
    const auto scroll = [](QScrollBar &bar, int before, int beyond) {
        bar.setValue(bar.value() + (before < 0 ? before : std::max(0, beyond)));
    };
    scroll(*horizontalScrollBar(), area.left(), area.right() + 1 - viewport()->width());
    scroll(*verticalScrollBar(), area.top(), area.bottom() + 1 - viewport()->height());
}

const Relative *LineageTree::relativeAt(QPoint point) const
{
    const auto found = std::ranges::find_if(m_relatives, [&](const auto &one) { return areaOf(one).contains(point); });
    return found == m_relatives.end() ? nullptr : &*found;
}

std::set<std::uint64_t> LineageTree::lineOfSelection() const
{
    const Individual &selection = *m_state.selection();
    std::set<std::uint64_t> line{selection.serial, selection.parent, selection.mate};
    for (std::size_t index = m_relatives.size(); index-- > 0;) {
        if (const Individual &one = *m_relatives[index].individual; line.contains(one.serial))
            line.insert({one.parent, one.mate});
    }
    return line;
}

void LineageTree::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const std::set<std::uint64_t> line = lineOfSelection();
    for (const Relative &relative : m_relatives) {
        QPen pen = line.contains(relative.individual->serial) ? QPen(palette().link(), 2.5)
                                                              : QPen(palette().placeholderText(), 1);
        pen.setStyle(relative.isDirect ? Qt::SolidLine : Qt::DotLine);
        if (relative.parent >= 0)
            paintDescent(painter, m_relatives[std::size_t(relative.parent)], relative, pen);
        pen.setStyle(Qt::SolidLine);
        if (relative.mate >= 0)
            paintDescent(painter, m_relatives[std::size_t(relative.mate)], relative, pen);
    }
    for (const Relative &relative : m_relatives) {
        if (areaOf(relative).intersects(viewport()->rect()))
            paintRelative(painter, relative);
    }
}

void LineageTree::paintDescent(QPainter &painter, const Relative &from, const Relative &to, const QPen &pen) const
{
    const QRectF first = areaOf(from);
    const QRectF second = areaOf(to);
    const double gap = Pitch.width() - StillSize.width();
    QPainterPath path({first.right(), first.center().y()});
    path.cubicTo(first.right() + gap / 2, first.center().y(), first.right() + gap / 2, second.center().y(),
                 first.right() + gap, second.center().y());
    path.lineTo(second.left(), second.center().y());
    painter.strokePath(path, pen);
}

void LineageTree::paintRelative(QPainter &painter, const Relative &relative)
{
    const IndividualPointer &individual = relative.individual;
    const QRect area = areaOf(relative);
    QPixmap &still = m_stills[individual->serial];
    if (still.isNull() || still.devicePixelRatio() != devicePixelRatioF())
        still = stillOf(m_state.depictionOf(individual), StillSize, devicePixelRatioF());
    painter.drawPixmap(area.topLeft(), still);

    const bool selected = individual == m_state.selection();
    painter.setPen(selected ? QPen(palette().link(), 3) : QPen(palette().mid(), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(area).adjusted(-0.5, -0.5, 0.5, 0.5), 6, 6);
    if (m_breeding.isPicked(individual))
        icon("star-filled", StarColour).paint(&painter, area.right() - 15, area.top() + 2, 14, 14);
    if (std::ranges::count(m_state.controller().view().bookmarks, individual) > 0)
        icon("bookmark-filled", BrightAccent).paint(&painter, area.left() + 2, area.top() + 2, 14, 14);
}

QString LineageTree::describe(const Relative &relative) const
{
    if (relative.individual == m_state.controller().seed())
        return tr("The seed");
    if (relative.individual->parent == 0)
        return tr("A model that you edited or added");
    if (!relative.isDirect)
        return tr("A distant descendant of the seed");
    return (relative.mate < 0 ? tr("Generation %1, from one parent") : tr("Generation %1, from two parents"))
        .arg(relative.column);
}

bool LineageTree::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Relative *relative = relativeAt(help->pos());
    QString tip = relative ? describe(*relative) : QString();
    if (const auto card = relative ? m_state.depictionOf(relative->individual).card : nullptr)
        tip += '\n' + card->text();
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

void LineageTree::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

void LineageTree::showEvent(QShowEvent *)
{
    refresh();
}

void LineageTree::mousePressEvent(QMouseEvent *event)
{
    if (const Relative *relative = relativeAt(event->pos()))
        m_state.select(relative->individual);
}

void LineageTree::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const Relative *relative = relativeAt(event->pos()))
        m_breeding.resumeFrom(relative->individual);
}

void LineageTree::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return m_breeding.resumeFrom(m_state.selection());
    const QPoint step((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (step.isNull() || m_relatives.empty())
        return QAbstractScrollArea::keyPressEvent(event);

    // The nearest that lies that way; from outside the tree, the youngest.
    const auto from = std::ranges::find(m_relatives, m_state.selection(), &Relative::individual);
    const Relative *best = from == m_relatives.end() ? &m_relatives.back() : &*from;
    int bestCost = INT_MAX;
    for (auto to = m_relatives.begin(); from != m_relatives.end() && to != m_relatives.end(); ++to) {
        const QPoint offset(to->column - from->column, to->row - from->row);
        const int ahead = QPoint::dotProduct(offset, step);
        if (const int cost = ahead + 2 * (offset - step * ahead).manhattanLength(); ahead > 0 && cost < bestCost) {
            best = &*to;
            bestCost = cost;
        }
    }
    reveal(*best);
    m_state.select(best->individual);
}

LineagePanel::LineagePanel(Breeding &breeding, const Commands &commands)
{
    auto *tree = new LineageTree(breeding);
    tree->addActions(breedingActions(commands));
    setFocusProxy(tree);
    setProperty("drawerHeight", (RowsInView - 1) * Pitch.height() + StillSize.height() + 2 * Margin.y());
    QLabel *hint = plainLabel(tr("Every parent so far, oldest on the left. Select one to see it, or to breed from it "
                                 "again. Nothing is lost."),
                              "muted");
    hint->setWordWrap(true);
    hint->setFixedWidth(210);

    auto *side = new QVBoxLayout;
    side->setContentsMargins(12, 10, 12, 10);
    side->setSpacing(10);
    side->addWidget(hint);
    side->addWidget(buttonFor(commands.resume));
    side->addStretch();
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(tree, 1);
    row->addLayout(side);
}

} // namespace modelgrove::workbench
