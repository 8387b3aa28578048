#include "viewstack.h"

#include <QScrollArea>

namespace modelgrove::workbench {

ViewStack::ViewStack()
{
    connect(this, &QStackedWidget::currentChanged, this, &QWidget::updateGeometry);
}

QWidget *ViewStack::inScrollArea()
{
    auto *area = new QScrollArea;
    area->setObjectName("views");
    area->setFrameShape(NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(this);
    return area;
}

QSize ViewStack::minimumSizeHint() const
{
    return currentWidget() ? currentWidget()->minimumSizeHint() : QSize();
}

} // namespace modelgrove::workbench
