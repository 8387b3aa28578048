#pragma once

#include <QColor>

class QAction;
class QToolButton;

namespace modelgrove::workbench {

enum class Theme { System, Dark, Light };

inline constexpr QRgb Accent = 0xFF1F8A63;
/// For marks on the dark previews, in both themes.
inline constexpr QRgb BrightAccent = 0xFF3ECF98;
inline constexpr QRgb StarColour = 0xFFFFC83D;

Theme storedTheme();
/// Applies it and remembers it.
void chooseTheme(Theme theme);
void applyStoredTheme();

QToolButton *buttonFor(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

} // namespace modelgrove::workbench
