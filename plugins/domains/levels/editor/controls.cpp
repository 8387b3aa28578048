#include "controls.h"

#include <modelgrove/metamodel/diagnostic.h>

#include <QMenu>
#include <QPainter>

namespace modelgrove::levels {

QAction *addCommand(QMenu *menu, const char *name, const QString &text, const QString &tip, const QKeySequence &keys,
                    const QIcon &icon)
{
    QAction *action = menu->addAction(icon, text);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setToolTip(keys.isEmpty() ? tip : Tr::tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
    menu->setToolTipsVisible(true);
    return action;
}

QToolButton *buttonFor(QAction *action, Qt::ToolButtonStyle style, const char *role)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize(style == Qt::ToolButtonIconOnly ? QSize(20, 20) : QSize(22, 16));
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

ElidedLabel::ElidedLabel(const char *role)
{
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter(this).drawText(rect(), int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace modelgrove::levels
