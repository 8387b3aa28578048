#pragma once

#include <QStackedWidget>

namespace modelgrove::workbench {

/// A stack that needs only the room of the view in front.
class ViewStack : public QStackedWidget
{
public:
    ViewStack();

    /// The widget to lay out, so that no view pushes the window off the screen. It owns the stack.
    QWidget *inScrollArea();

    QSize minimumSizeHint() const override;
    /// None, since a scroll area would take a view's preferred height for its least.
    int heightForWidth(int) const override { return -1; }
};

} // namespace modelgrove::workbench
