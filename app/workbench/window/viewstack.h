#pragma once

#include <QStackedWidget>

namespace modelgrove::workbench {

/// The views of a tab. One that needs more room than the window has scrolls, so no view pushes it off the screen.
class ViewStack : public QStackedWidget
{
public:
    /// The widget to lay out, which owns the stack.
    QWidget *inScrollArea();

    QSize minimumSizeHint() const override;
    /// None, since a scroll area would take a view's preferred height for its least.
    int heightForWidth(int) const override { return -1; }
};

} // namespace modelgrove::workbench
