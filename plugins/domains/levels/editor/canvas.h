#pragma once

#include "camera.h"
#include "gestures.h"
#include "scenery.h"

#include <QWidget>

namespace modelgrove::levels {

/// Shows a board, and turns the pointer and the keys into gestures and moves of the camera.
class Canvas : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QRectF levelArea READ levelArea)

public:
    Canvas(Board &board, Toolbox &toolbox, const Scenery &scenery);

    /// Where the whole level lies in the widget.
    QRectF levelArea() const { return m_camera.areaOf(m_board.level().rect()); }
    /// Nothing unless the pointer, which the arrow keys move too, is over the level.
    std::optional<QPoint> pointedCell() const;
    /// The size of what is being dragged out or pasted. Empty if there is none.
    QSize extent() const { return m_gesture ? m_gesture->extent() : QSize(); }

    void zoom(int steps);
    /// It then stays fitted until the user zooms or pans.
    void fit();
    void paste(Clip clip);
    /// Null unless a clip is floating.
    Pasting *pasting() const { return dynamic_cast<Pasting *>(m_gesture.get()); }
    void cancelGesture();

    QSize sizeHint() const override { return {640, 640}; }
    QSize minimumSizeHint() const override { return {200, 200}; }

Q_SIGNALS:
    /// The pointed cell or the gesture.
    void pointingChanged();
    void menuWanted(QPoint onScreen);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void begin(std::unique_ptr<Gesture> gesture, Qt::KeyboardModifiers keys);
    void finishGesture();
    void press(Qt::KeyboardModifiers keys);
    void showMenu(QPoint onScreen);
    void pointAtCell(QPoint cell);
    void step(QPoint way, bool drags);
    void pointAt(std::optional<QPointF> point, Qt::KeyboardModifiers keys);
    void pickTile();
    void cameraMoved();
    void updateCells(const QRect &cells);
    void updateCursor();

    Board &m_board;
    Toolbox &m_toolbox;
    const Scenery &m_scenery;
    Camera m_camera;
    bool m_isFitted = true;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<QPointF> m_pointer;
    std::optional<QPoint> m_cell; ///< Under the pointer, in the level or not.
    std::optional<QPoint> m_endOfLastStroke;
    QRect m_cursorCells;
    bool m_isSpaceHeld = false;
    bool m_isPanning = false;
    bool m_isDraggingByKeys = false;
    int m_wheelAngle = 0;
};

} // namespace modelgrove::levels
