#include "drawer.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr int UsualHeight = 170;

} // namespace

Drawer::Drawer() : m_panels(new QStackedWidget), m_status(plainLabel({}, "muted")), m_bar(new QHBoxLayout)
{
    auto *rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setStyleSheet("background: palette(mid)");
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setContentsMargins(8, 3, 12, 3);
    m_bar->setSpacing(8);
    m_bar->addWidget(m_status, 1);
    m_panels->setFixedHeight(UsualHeight);
    m_panels->hide();

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(rule);
    column->addLayout(m_bar);
    column->addWidget(m_panels);
}

QToolButton *Drawer::addPanel(const QString &title, QWidget *panel)
{
    auto *button = new QToolButton;
    button->setText(title);
    button->setCheckable(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("role", "flat");
    button->setToolTip(tr("Show or hide this panel"));
    m_bar->insertWidget(int(m_buttons.size()), button);
    m_buttons << button;
    m_panels->addWidget(panel);
    connect(button, &QToolButton::clicked, this, [this, panel](bool wanted) { open(wanted ? panel : nullptr); });
    return button;
}

void Drawer::removePanel(QWidget *panel)
{
    const QToolButton *button = m_buttons.takeAt(m_panels->indexOf(panel));
    if (button->isChecked())
        m_panels->hide();
    delete button;
    delete panel;
}

void Drawer::open(QWidget *panel)
{
    for (int index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setChecked(m_panels->widget(index) == panel);
    if (panel) {
        m_panels->setCurrentWidget(panel);
        // Not its minimum height, which the stack would force on the other panels too.
        m_panels->setFixedHeight(std::max(UsualHeight, panel->property("drawerHeight").toInt()));
    }
    m_panels->setVisible(panel != nullptr);
}

void Drawer::setStatus(const QString &text)
{
    m_status->setText(text);
}

} // namespace modelgrove::workbench
