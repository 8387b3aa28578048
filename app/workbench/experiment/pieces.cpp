#include "pieces.h"

#include <modelgrove/sdk/controls.h>

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace modelgrove::workbench {

Panel::Panel() : header(new QHBoxLayout), body(new QVBoxLayout(this))
{
    body->setContentsMargins(14, 10, 14, 12);
    body->addLayout(header);
}

void Panel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QApplication::palette().mid().color());
    painter.setBrush(QApplication::palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

QLabel *paragraph(const QString &text, const char *role)
{
    QLabel *label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel *heading(const QString &text, int pixels)
{
    QLabel *label = paragraph(text, "heading");
    label->setStyleSheet(QString("font-size: %1px").arg(pixels));
    return label;
}

QWidget *centred(QWidget *content, int widest)
{
    content->setMaximumWidth(widest);
    auto *page = new QWidget;
    auto *row = new QHBoxLayout(page);
    row->setContentsMargins(12, 8, 12, 20);
    row->addStretch();
    row->addWidget(content, 1);
    row->addStretch();
    return page;
}

} // namespace modelgrove::workbench
