#include "toolbars.h"

#include "controls.h"
#include "tilepalette.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QEvent>
#include <QSpinBox>

namespace modelgrove::levels {

namespace {

constexpr QSize ToolSize(34, 34);
constexpr int LowestTool = 22;
constexpr int BarHeight = 40;

QWidget *groupOf(const QList<QWidget *> &parts, int spacing = 2)
{
    auto *group = new QWidget;
    auto *row = new QHBoxLayout(group);
    row->setContentsMargins(0, 0, 10, 0);
    row->setSpacing(spacing);
    for (QWidget *part : parts)
        row->addWidget(part);
    return group;
}

} // namespace

QWidget *makeToolRail(const LevelMenu &menu)
{
    auto *rail = new QWidget;
    auto *column = new QVBoxLayout(rail);
    column->setContentsMargins(5, 6, 5, 6);
    column->setSpacing(2);
    for (QAction *tool : menu.tools) {
        if (tool == menu.tools[int(Tool::Select)] || tool == menu.tools[int(Tool::Lock)])
            column->addWidget(rule(Qt::Horizontal));
        QToolButton *button = buttonFor(tool, Qt::ToolButtonIconOnly, "tool");
        button->setFixedSize(ToolSize);
        button->setMinimumHeight(LowestTool);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        column->addWidget(button, 1);
    }
    column->addStretch();
    return rail;
}

OptionsBar::OptionsBar(const Board &board, Toolbox &toolbox, Canvas &canvas, const LevelMenu &menu)
    : m_toolbox(toolbox), m_canvas(canvas), m_menu(menu), m_brushSize(new QSpinBox), m_hint(new ElidedLabel("muted"))
{
    setFixedHeight(BarHeight);
    const auto named = [](QAction *action) { return buttonFor(action, Qt::ToolButtonTextBesideIcon, "tool"); };
    const auto pictured = [](QAction *action) { return buttonFor(action, Qt::ToolButtonIconOnly, "tool"); };
    m_tiles = groupOf({named(menu.floor), named(menu.wall)});
    m_brushSize->setObjectName("brushSize");
    m_brushSize->setRange(1, Grip::LargestBrush);
    m_brushSize->setMinimumHeight(26);
    m_brushSize->setAccessibleName(tr("Size"));
    m_brushSize->setToolTip(tr("The width of the brush in cells ([ and ])"));
    m_brush = groupOf({plainLabel(tr("Size"), "muted"), m_brushSize}, 6);
    m_filled = groupOf({buttonFor(menu.filled, Qt::ToolButtonTextOnly, "tool")});
    QList<QWidget *> pieces;
    for (QAction *piece : menu.pieces)
        pieces << pictured(piece);
    m_pieces = groupOf(pieces);
    m_confirm = groupOf({named(menu.confirmEnds)});
    m_plan = pictured(menu.showPlan);
    auto *fit = new QAction(board.icon("fit"), tr("Fit in Window"), this);
    connect(fit, &QAction::triggered, &canvas, &Canvas::fit);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(2);
    for (QWidget *options : {m_tiles, m_brush, m_filled, m_pieces})
        row->addWidget(options);
    row->addWidget(m_hint, 1);
    row->addWidget(m_confirm);
    row->addWidget(m_plan);
    for (QAction *action : {menu.showWays, menu.showGrid, menu.show3d, fit})
        row->addWidget(pictured(action));

    connect(m_brushSize, &QSpinBox::valueChanged, this, [&toolbox](int size) { toolbox.set(&Grip::brushSize, size); });
    connect(m_brushSize, &QSpinBox::editingFinished, this, [this, &canvas] {
        if (m_brushSize->hasFocus())
            canvas.setFocus();
    });
    connect(&toolbox, &Toolbox::changed, this, &OptionsBar::showOptions);
    for (const QAction *action : {menu.confirmEnds, menu.showPlan, menu.flipAcross})
        connect(action, &QAction::changed, this, &OptionsBar::showOptions);
    drawSwatches();
    showOptions();
}

void OptionsBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        drawSwatches();
}

void OptionsBar::drawSwatches()
{
    m_menu.floor->setIcon(swatchOf(AnyFloor, false, palette()));
    m_menu.wall->setIcon(swatchOf(AnyWall, true, palette()));
}

void OptionsBar::showOptions()
{
    const Grip &grip = m_toolbox.grip();
    const bool usesTool = !m_canvas.pasting();
    m_tiles->setVisible(usesTool && grip.usesTile());
    m_brush->setVisible(usesTool && grip.usesBrush());
    m_filled->setVisible(usesTool && grip.tool == Tool::Rectangle);
    m_pieces->setVisible(usesTool && grip.tool == Tool::Objects);
    m_confirm->setVisible(m_menu.confirmEnds->isEnabled());
    m_plan->setVisible(m_menu.showPlan->isVisible());
    m_brushSize->setValue(grip.brushSize);
    m_hint->setText(hint());
}

QString OptionsBar::hint() const
{
    if (m_canvas.pasting())
        return tr("Click to put it down. X and Y flip it, Z turns it, and Esc drops it.");
    switch (m_toolbox.grip().tool) {
    case Tool::Brush:
        return tr("Right-click picks a tile. Shift-click continues in a line.");
    case Tool::Line:
        return tr("Shift keeps it level or upright.");
    case Tool::Rectangle:
        return tr("Shift makes a square.");
    case Tool::Fill:
        return tr("Click an area to fill it.");
    case Tool::Eraser:
        return tr("Drag to turn floor back into wall.");
    case Tool::Picker:
        return tr("Click a cell to paint with its tile.");
    case Tool::Select:
        return tr("Shift adds and Ctrl subtracts. Drag the selection to move it. Double-click takes a whole area.");
    case Tool::Objects:
        return tr("Click to place, drag to move. Z turns and Delete removes.");
    case Tool::Lock:
        return tr("Drag to lock cells. Start on a locked cell to unlock.");
    case Tool::Focus:
        return tr("Drag over the part that you want suggestions for. Shift adds, Ctrl subtracts, and a click clears.");
    }
    return {};
}

} // namespace modelgrove::levels
