#include "theme.h"

#include "controlstyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QSettings>
#include <QStyle>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr auto ThemeKey = "theme";

struct Colours
{
    QColor window, base, button, line, text, muted, selection;
};

const char *const StyleSheet = R"(
QMenuBar { background: palette(window); border: none; }
QMenuBar::item:selected { background: palette(highlight); border-radius: 4px; }
QTabWidget::pane { border: none; border-top: 1px solid palette(mid); }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: %muted; padding: 6px 12px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: palette(window-text); }
QTabBar::tab:selected { color: palette(window-text); border-bottom-color: %accent; }
QToolButton, QPushButton { background: palette(button); border: 1px solid palette(mid); border-radius: 6px; padding: 5px 9px; }
QToolButton:hover, QPushButton:hover, QToolButton:focus, QPushButton:focus { border-color: %accent; }
QToolButton:checked, QToolButton:pressed, QPushButton:pressed { background: palette(highlight); border-color: %accent; }
QToolButton[role="flat"] { background: transparent; border-color: transparent; padding: 2px; }
QToolButton[role="flat"]:hover, QToolButton[role="flat"]:focus, QToolButton[role="flat"]:checked { border-color: %accent; }
QToolButton[role="primary"] { background: %accent; border-color: %accent; color: white; font-weight: 600; padding: 5px 14px; }
QToolButton[role="primary"]:hover, QToolButton[role="primary"]:focus { border-color: palette(window-text); }
QToolButton[role="tile"] { padding: 8px; border-radius: 10px; font-weight: 600; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QToolButton::menu-indicator { image: none; }
QToolBar[role="switch"] { border: none; padding: 0 6px 0 0; spacing: 2px; }
QToolBar[role="switch"] QToolButton { background: transparent; border-color: transparent; padding: 2px 6px; }
QToolBar[role="switch"] QToolButton:hover { border-color: palette(mid); }
QToolBar[role="switch"] QToolButton:checked { background: palette(highlight); border-color: %accent; }
QLineEdit, QPlainTextEdit, QPushButton[role="field"] { background: palette(base); border: 1px solid palette(mid); border-radius: 4px; padding: 4px; }
QLineEdit:focus, QPlainTextEdit:focus, QPushButton[role="field"]:focus { border-color: %accent; }
QAbstractItemView QLineEdit, QAbstractSpinBox QLineEdit { padding: 0; }
QPushButton[role="field"] { text-align: left; padding-left: 6px; }
QTableView { border: 1px solid palette(mid); border-radius: 4px; }
QFileDialog QToolButton, QTabBar QToolButton { padding: 1px; }
QComboBox { padding: 4px 8px; }
QTreeView, QListView { border: none; }
QTreeView::item, QListView::item { padding: 2px; }
QHeaderView::section { background: palette(base); color: %muted; border: none; border-bottom: 1px solid palette(mid); padding: 4px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: palette(mid); border-radius: 4px; margin: 2px; }
QScrollBar::handle:hover { background: %muted; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QSplitter::handle { background: palette(mid); }
QLabel[role="muted"] { color: %muted; }
QLabel[role="heading"] { font-weight: 600; }
QLabel[role="title"] { font-size: 28px; font-weight: 600; }
QFrame[role="notice"] { background: palette(button); border: 1px solid %muted; border-radius: 8px; }
QToolTip { background: palette(button); color: palette(window-text); border: 1px solid palette(mid); padding: 4px; }
)";

void apply(Theme theme)
{
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    const bool dark = theme == Theme::Dark || (theme == Theme::System && systemIsDark);
    const Colours colours = dark ? Colours{0x1E2229, 0x191C22, 0x2A2F38, 0x373D48, 0xDDE2EA, 0x929CAB, 0x24453B}
                                 : Colours{0xF3F4F6, 0xFFFFFF, 0xFFFFFF, 0xD3D7DE, 0x1D222A, 0x606A78, 0xD3EDE2};
    const QColor disabled(dark ? 0x636C7A : 0xA0A7B2);
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::Link, dark ? BrightAccent : Accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, disabled);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(
        QString(StyleSheet).replace("%accent", QColor(Accent).name()).replace("%muted", colours.muted.name()));
}

} // namespace

Theme storedTheme()
{
    const QString name = QSettings().value(ThemeKey).toString();
    return name == "dark" ? Theme::Dark : name == "light" ? Theme::Light : Theme::System;
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(ThemeKey, theme == Theme::Dark ? "dark" : theme == Theme::Light ? "light" : "system");
    apply(theme);
}

void applyStoredTheme()
{
    QApplication::setStyle(new ControlStyle);
    if (QFontDatabase::hasFamily("Inter")) {
        QFont font = QApplication::font();
        font.setFamily("Inter");
        QApplication::setFont(font);
    }
    apply(storedTheme());
}

QToolButton *buttonFor(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

} // namespace modelgrove::workbench
