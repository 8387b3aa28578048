#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>

class QMenu;

namespace modelgrove::levels {

/// Its tooltip names its shortcut.
QAction *addCommand(QMenu *menu, const char *name, const QString &text, const QString &tip,
                    const QKeySequence &keys = {}, const QIcon &icon = {});
/// A click leaves the keyboard with the canvas. The `role` is one that the workbench's theme knows.
QToolButton *buttonFor(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly, const char *role = "flat");

/// Takes the room that is left, and shortens its text to fit.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(const char *role);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace modelgrove::levels
