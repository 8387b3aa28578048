#include <modelgrove/sdk/controls.h>

namespace modelgrove {

QLabel *plainLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QToolButton *textButton(const QString &text, const QString &tip, const std::function<void()> &onClick, const char *role)
{
    auto *button = new QToolButton;
    button->setText(withoutMnemonics(text));
    button->setToolTip(plainTip(tip));
    button->setProperty("role", role);
    if (onClick)
        QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QWidget *rule(Qt::Orientation direction)
{
    auto *line = new QWidget;
    line->setStyleSheet("background: palette(mid)");
    direction == Qt::Horizontal ? line->setFixedHeight(1) : line->setFixedWidth(1);
    return line;
}

QAction *checkable(QAction *action, bool checked)
{
    action->setCheckable(true);
    action->setChecked(checked);
    action->setIconVisibleInMenu(false);
    return action;
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text
                          : "<qt style='white-space:pre-wrap'>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace modelgrove
