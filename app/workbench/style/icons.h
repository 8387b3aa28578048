#pragma once

#include <modelgrove/metamodel/diagnostic.h>

#include <QIcon>

class QToolButton;

namespace modelgrove::workbench {

/// An icon of style/icons, sharp at any size. Without a colour it follows the theme's text.
QIcon icon(const QString &name, QColor colour = {});
QIcon iconFor(Severity severity);
/// A small, flat one that is named after its picture.
QToolButton *iconButton(const char *picture, const QString &tip);

} // namespace modelgrove::workbench
