#include "viewstack.h"

#include <QScrollArea>

namespace modelgrove::workbench {

QWidget *ViewStack::inScrollArea()
{
    auto *area = new QScrollArea;
    area->setObjectName("views");
    area->setFrameShape(NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(this);
    connect(this, &QStackedWidget::currentChanged, this, &QWidget::updateGeometry);
    return area;
}

QSize ViewStack::minimumSizeHint() const
{
    return currentWidget() ? currentWidget()->minimumSizeHint() : QSize();
}

} // namespace modelgrove::workbench
