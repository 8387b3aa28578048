#include "toolpalette.h"

#include "style/icons.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>

#include <array>

namespace modelgrove::workbench {

namespace {

constexpr std::size_t MostToolsWithoutFilter = 18;

QIcon iconOf(const DiagramTool &tool)
{
    static constexpr std::array Names{"diagram-node",        "diagram-edge",      "diagram-link",       "diagram-link",
                                      "diagram-containment", "diagram-opposites", "diagram-inheritance"};
    const bool isMember =
        tool.type && (tool.type->isA(ecoreClass("ETypedElement")) || tool.type->isA(ecoreClass("EEnumLiteral")));
    return icon(isMember ? "diagram-member" : Names[std::size_t(tool.kind)]);
}

} // namespace

ToolPalette::ToolPalette() : m_filter(new QLineEdit), m_list(new QListWidget)
{
    m_filter->setPlaceholderText(tr("Find a tool"));
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("diagramPalette");
    m_list->setAccessibleName(tr("Palette"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setIconSize({16, 16});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    m_list->setStyleSheet("QListView { background: transparent; }");
    setFixedWidth(fontMetrics().averageCharWidth() * 14 + 48);
    connect(m_filter, &QLineEdit::textChanged, this, &ToolPalette::filter);
    connect(m_list, &QListWidget::currentRowChanged, this, &ToolPalette::toolChanged);
    connect(m_list, &QListWidget::itemClicked, this, &ToolPalette::clicked);
}

void ToolPalette::setTools(std::vector<DiagramTool> tools)
{
    m_list->clear();
    m_tools = std::move(tools);
    (new QListWidgetItem(icon("diagram-select"), tr("Select"), m_list))->setToolTip(tr("Select and move (Esc)"));
    for (std::size_t i = 0; i < m_tools.size(); ++i) {
        const DiagramTool &tool = m_tools[i];
        if (i == 0 || tool.connects() != m_tools[i - 1].connects()) {
            auto *heading = new QListWidgetItem(tool.connects() ? tr("Connect") : tr("Create"), m_list);
            heading->setFlags(Qt::NoItemFlags);
            heading->setSizeHint({0, fontMetrics().height() + 14});
            heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        }
        auto *item = new QListWidgetItem(iconOf(tool), plainLine(tool.name), m_list);
        item->setToolTip(plainTip((tool.help + '\n' + (tool.type ? helpOn(*tool.type) : QString())).trimmed()));
        item->setData(Qt::UserRole, int(i));
    }
    m_filter->setVisible(m_tools.size() > MostToolsWithoutFilter);
    m_filter->clear();
    dropTool();
}

std::optional<DiagramTool> ToolPalette::tool() const
{
    const QVariant index = m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole) : QVariant();
    return index.isValid() ? std::optional(m_tools[index.toInt()]) : std::nullopt;
}

void ToolPalette::dropTool()
{
    m_list->setCurrentRow(0);
}

void ToolPalette::filter()
{
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem *item = m_list->item(row);
        item->setHidden(item->data(Qt::UserRole).isValid() &&
                        !item->text().contains(m_filter->text(), Qt::CaseInsensitive));
    }
}

} // namespace modelgrove::workbench
