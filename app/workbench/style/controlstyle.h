#pragma once

#include <QProxyStyle>

namespace modelgrove::workbench {

/// Fusion, with what the theme's style sheet cannot say: a rule for check boxes there makes Qt paint rows twice.
class ControlStyle : public QProxyStyle
{
public:
    ControlStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    /// Shortens the text of a list's box to fit.
    void drawItemText(QPainter *painter, const QRect &rect, int flags, const QPalette &pal, bool enabled,
                      const QString &text, QPalette::ColorRole textRole) const override;
};

} // namespace modelgrove::workbench
