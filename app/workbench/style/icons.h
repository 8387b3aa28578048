#pragma once

#include <modelgrove/metamodel/diagnostic.h>

#include <QIcon>

namespace modelgrove::workbench {

/// An icon of style/icons, sharp at any size. Without a colour it follows the theme's text.
QIcon icon(const QString &name, QColor colour = {});
QIcon iconFor(Severity severity);

} // namespace modelgrove::workbench
