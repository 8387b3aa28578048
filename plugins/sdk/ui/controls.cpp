#include <modelgrove/sdk/controls.h>

#include <QEvent>
#include <QStyleOption>
#include <QStylePainter>

namespace modelgrove {

namespace {

/// It changes the painting and not the button's style, whose smaller size hint would keep the text from coming back.
class IconWhenNarrow : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        auto *button = qobject_cast<QToolButton *>(watched);
        if (event->type() != QEvent::Paint || !button || button->width() >= button->sizeHint().width())
            return false;
        QStyleOptionToolButton option;
        option.initFrom(button);
        option.state.setFlag(QStyle::State_Sunken, button->isDown());
        option.state.setFlag(QStyle::State_On, button->isChecked());
        option.subControls = QStyle::SC_ToolButton;
        option.icon = button->icon();
        option.iconSize = button->iconSize();
        QStylePainter(button).drawComplexControl(QStyle::CC_ToolButton, option);
        return true;
    }
};

} // namespace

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

QToolButton *shrinkable(QToolButton *button)
{
    constexpr int Narrowest = 40;
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    button->setMinimumWidth(Narrowest);
    button->installEventFilter(new IconWhenNarrow(button));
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
