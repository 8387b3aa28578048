#include "canvas.h"

#include "shapes.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace modelgrove::levels {

namespace {

/// Edges, shadows and fitting art reach into the neighbours of a cell, and outlines and badges this far beyond.
constexpr int ReachInCells = 1;
constexpr int ReachInPixels = 8;
constexpr int WheelStep = 120;
constexpr double ArrowStep = 48;

} // namespace

Canvas::Canvas(Board &board, Toolbox &toolbox, const Scenery &scenery)
    : m_board(board), m_toolbox(toolbox), m_scenery(scenery)
{
    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&board, &Board::cellsChanged, this, &Canvas::updateCells);
    connect(&board, &Board::interrupted, this, &Canvas::cancelGesture);
    connect(&board, &Board::levelExchanged, this, &Canvas::fit);
    connect(&scenery, &Scenery::changed, this, qOverload<>(&QWidget::update));
    connect(&toolbox, &Toolbox::changed, this, [this] {
        if (pasting())
            cancelGesture();
        updateCursor();
    });
}

std::optional<QPoint> Canvas::pointedCell() const
{
    return m_cell && m_board.level().rect().contains(*m_cell) ? m_cell : std::nullopt;
}

void Canvas::zoom(int steps)
{
    m_camera.zoom(steps, m_pointer.value_or(QRectF(rect()).center()));
    cameraMoved();
}

void Canvas::fit()
{
    m_camera.fit(m_board.level().size, size());
    cameraMoved();
    m_isFitted = true;
}

void Canvas::cameraMoved()
{
    m_isFitted = false;
    m_camera.keepInSight(m_board.level().size, size());
    update();
    pointAt(m_pointer, QGuiApplication::keyboardModifiers());
}

void Canvas::paste(Clip clip)
{
    cancelGesture();
    setFocus();
    begin(std::make_unique<Pasting>(m_board, std::move(clip)), {});
}

void Canvas::begin(std::unique_ptr<Gesture> gesture, Qt::KeyboardModifiers keys)
{
    if (!gesture)
        return;
    m_gesture = std::move(gesture);
    m_board.setInStroke(true);
    m_gesture->moveTo(m_cell.value_or(m_camera.cellAt(rect().center())), keys);
    updateCursor();
    Q_EMIT pointingChanged();
}

void Canvas::finishGesture()
{
    m_isDraggingByKeys = false;
    std::exchange(m_gesture, nullptr)->finish();
    m_endOfLastStroke = m_cell;
    m_board.setInStroke(false);
    updateCursor();
    Q_EMIT pointingChanged();
}

void Canvas::cancelGesture()
{
    if (!m_gesture)
        return;
    m_isDraggingByKeys = false;
    std::exchange(m_gesture, nullptr)->cancel();
    m_board.setInStroke(false);
    updateCursor();
    Q_EMIT pointingChanged();
}

void Canvas::pointAt(std::optional<QPointF> point, Qt::KeyboardModifiers keys)
{
    m_pointer = point;
    const std::optional<QPoint> cell = point ? std::optional(m_camera.cellAt(*point)) : std::nullopt;
    if (std::exchange(m_cell, cell) == cell)
        return;
    if (m_gesture && cell)
        m_gesture->moveTo(*cell, keys);
    updateCursor();
    Q_EMIT pointingChanged();
}

/// Brings it into sight.
void Canvas::pointAtCell(QPoint cell)
{
    const QRect level = m_board.level().rect();
    const QRect inside({std::clamp(cell.x(), 0, level.right()), std::clamp(cell.y(), 0, level.bottom())}, QSize(1, 1));
    const QRectF area = m_camera.areaOf(inside);
    const QPointF way(std::max(-area.left(), std::min(0.0, width() - area.right())),
                      std::max(-area.top(), std::min(0.0, height() - area.bottom())));
    m_camera.pan(way);
    pointAt(m_camera.areaOf(inside).center(), {});
    if (!way.isNull())
        cameraMoved();
}

void Canvas::step(QPoint way, bool drags)
{
    if (!pointedCell())
        return pointAtCell(m_camera.cellAt(rect().center()));
    const QPoint from = *m_cell;
    if (drags && !m_gesture) {
        press({});
        m_isDraggingByKeys = m_gesture != nullptr;
    }
    pointAtCell(from + way);
}

void Canvas::press(Qt::KeyboardModifiers keys)
{
    const Grip &grip = m_toolbox.grip();
    if (grip.tool == Tool::Picker)
        return pickTile();
    if (grip.tool != Tool::Objects)
        m_board.choose({});
    begin(beginGesture(m_board, grip, *m_cell, keys, m_endOfLastStroke), keys);
}

void Canvas::showMenu(QPoint onScreen)
{
    m_board.choose(m_toolbox.grip().tool == Tool::Objects && m_cell ? markerAt(m_board.level(), *m_cell)
                                                                    : std::nullopt);
    Q_EMIT menuWanted(onScreen);
}

void Canvas::pickTile()
{
    if (const std::optional<QPoint> cell = pointedCell())
        m_toolbox.takeTile(m_board.level().cells[m_board.level().indexOf(*cell)]);
}

void Canvas::updateCells(const QRect &cells)
{
    if (cells.isEmpty())
        return;
    const QRectF area = m_camera.areaOf(cells + QMargins(1, 1, 1, 1) * ReachInCells);
    update(area.toAlignedRect() + QMargins(1, 1, 1, 1) * ReachInPixels);
}

void Canvas::updateCursor()
{
    const Grip &grip = m_toolbox.grip();
    const std::optional<QPoint> cell = pointedCell();
    const bool pans = m_isSpaceHeld || m_isPanning;
    const QRect cells = cell && !pans && !pasting() ? brushAt(*cell, grip.usesBrush() ? grip.brushSize : 1) : QRect();
    updateCells(std::exchange(m_cursorCells, cells));
    updateCells(cells);

    Qt::CursorShape shape = Qt::ArrowCursor;
    if (pans)
        shape = m_isPanning ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    else if (cell && ((grip.tool == Tool::Select && m_board.selection().has(*cell)) ||
                      (grip.tool == Tool::Objects && markerAt(m_board.level(), *cell))))
        shape = Qt::SizeAllCursor;
    else if (cell && !m_gesture && grip.tool <= Tool::Eraser && m_board.fixed().has(*cell))
        shape = Qt::ForbiddenCursor;
    if (cursor().shape() != shape)
        setCursor(shape);
}

void Canvas::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(levelArea().adjusted(-1, -1, 0, 0));
    const QRect exposed =
        m_camera.cellsIn(event->rect() + QMargins(1, 1, 1, 1) * ReachInPixels) & m_board.level().rect();
    if (exposed.isEmpty())
        return;
    painter.setTransform(m_camera.transform());
    const CellPainter cells(painter, exposed);
    m_scenery.paint(cells, palette());
    if (const QRect pointed = m_cursorCells & m_board.level().rect(); !pointed.isEmpty()) {
        painter.resetTransform();
        QColor accent = palette().color(QPalette::Link);
        painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        accent.setAlpha(50);
        painter.setBrush(accent);
        painter.drawRect(m_camera.areaOf(pointed));
    }
}

void Canvas::resizeEvent(QResizeEvent *)
{
    m_isFitted ? fit() : cameraMoved();
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    pointAt(event->position(), event->modifiers());
    const Grip &grip = m_toolbox.grip();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        m_isPanning = true;
        updateCursor();
    } else if (m_gesture) {
        event->button() == Qt::LeftButton ? finishGesture() : cancelGesture();
    } else if (grip.tool == Tool::Picker || (event->button() == Qt::RightButton && grip.tool <= Tool::Eraser)) {
        pickTile();
    } else if (event->button() == Qt::RightButton) {
        showMenu(event->globalPosition().toPoint());
    } else if (event->button() == Qt::LeftButton) {
        press(event->modifiers());
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    pointAt(event->position(), event->modifiers());
    if (m_toolbox.grip().tool != Tool::Select || event->button() != Qt::LeftButton || m_gesture || !pointedCell())
        return mousePressEvent(event);
    const BitGrid patch = patchOf(m_board.floor().has(*m_cell) ? m_board.floor() : ~m_board.floor(), *m_cell);
    m_board.setArea(Board::Area::Selection, event->modifiers().testFlag(Qt::ControlModifier)
                                                ? m_board.selection() - patch
                                                : m_board.selection() | patch);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_isPanning)
        return pointAt(event->position(), event->modifiers());
    m_camera.pan(event->position() - m_pointer.value_or(event->position()));
    m_pointer = event->position();
    cameraMoved();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::RightButton)
        m_isPanning = false;
    pointAt(event->position(), event->modifiers());
    if (event->button() == Qt::LeftButton && m_gesture && !pasting())
        finishGesture();
    updateCursor();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    m_pointer = event->position();
    const bool isTouchPad = event->device() && event->device()->type() == QInputDevice::DeviceType::TouchPad;
    if (isTouchPad && !event->pixelDelta().isNull() && !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_camera.pan(event->pixelDelta());
        return cameraMoved();
    }
    m_wheelAngle += event->angleDelta().y();
    zoom(m_wheelAngle / WheelStep);
    m_wheelAngle %= WheelStep;
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
        updateCursor();
    } else if (event->key() == Qt::Key_Escape && m_gesture) {
        cancelGesture();
    } else if (event->key() == Qt::Key_Escape) {
        m_board.choose({});
        m_board.clearArea(Board::Area::Selection);
    } else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        // The keys come in the order left, up, right, down.
        const QPoint way = Directions[(event->key() - Qt::Key_Left + 3) % 4];
        if (!event->modifiers().testFlag(Qt::ControlModifier))
            return step(way, event->modifiers().testFlag(Qt::ShiftModifier));
        m_camera.pan(-ArrowStep * QPointF(way));
        cameraMoved();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               !event->modifiers().testFlag(Qt::ControlModifier)) {
        // Ctrl+Return is Accept, and arrives here while there is nothing to accept.
        if (!m_gesture && pointedCell())
            press(event->modifiers());
        if (m_gesture)
            finishGesture();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Shift && m_isDraggingByKeys)
        return finishGesture();
    if (event->key() != Qt::Key_Space || event->isAutoRepeat())
        return QWidget::keyReleaseEvent(event);
    m_isSpaceHeld = false;
    updateCursor();
}

void Canvas::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Keyboard && !m_gesture)
        showMenu(mapToGlobal(m_pointer.value_or(QRectF(rect()).center())).toPoint());
}

void Canvas::leaveEvent(QEvent *)
{
    pointAt({}, {});
}

void Canvas::focusOutEvent(QFocusEvent *)
{
    if (m_isDraggingByKeys)
        cancelGesture();
    m_isSpaceHeld = false;
    updateCursor();
}

void Canvas::hideEvent(QHideEvent *)
{
    cancelGesture();
}

} // namespace modelgrove::levels
