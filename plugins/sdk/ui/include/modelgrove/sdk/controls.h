#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <functional>

// Controls that take the workbench's theme by their `role`, and show users' text as it is.

namespace modelgrove {

/// It never reads its text as HTML. Its roles are "muted", "heading" and "title".
QLabel *plainLabel(const QString &text = {}, const char *role = "");
/// Its roles are "flat" and "primary".
QToolButton *textButton(const QString &text, const QString &tip, const std::function<void()> &onClick = {},
                        const char *role = "");
/// In a narrow window it shows only its icon.
QToolButton *shrinkable(QToolButton *button);
/// A line one pixel thick.
QWidget *rule(Qt::Orientation direction);
QAction *checkable(QAction *action, bool checked = false);

/// Menus, tabs and buttons take `&` for a shortcut.
QString withoutMnemonics(QString text);
/// Tooltips take HTML.
QString plainTip(const QString &text);

} // namespace modelgrove
