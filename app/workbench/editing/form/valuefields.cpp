// The fields of single-valued attributes.

#include "field.h"
#include "style/icons.h"

#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/metamodel/paths.h>
#include <modelgrove/metamodel/validation.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace modelgrove::workbench {

namespace {

using Form = DataType::Form;

/// From the attribute's `min` and `max` annotations, else from its type's facets.
std::optional<std::pair<double, double>> rangeOf(const Feature &feature)
{
    const auto bound = [&](const char *key, std::optional<double> facet) {
        bool isNumber = false;
        const double stated = toQString(feature.annotation({}, key).value_or("")).toDouble(&isNumber);
        return isNumber ? stated : facet.value_or(NAN);
    };
    const std::pair range(bound("min", feature.dataType->facets.minimum),
                          bound("max", feature.dataType->facets.maximum));
    return feature.dataType->isNumeric() && range.first < range.second && range.second - range.first < 1e9
               ? std::optional(range)
               : std::nullopt;
}

/// Anything that is typed on one line: text, numbers and the rest. Text can grow into a box of several lines.
class TypedField : public Field
{
public:
    explicit TypedField(const FieldTarget &target)
        : Field(target), m_line(new QLineEdit), m_hint(plainLabel({}, "muted")), m_range(rangeOf(target.feature))
    {
        m_hint->setWordWrap(true);
        m_hint->hide();
        m_row = tightRow(nullptr);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        column->addLayout(m_row);
        column->addWidget(m_hint);
        adopt(m_line);
        connect(m_line, &QLineEdit::textEdited, this, &TypedField::take);
        connect(m_line, &QLineEdit::editingFinished, this, &TypedField::refresh);
        if (m_range)
            addSlider();
        m_row->addWidget(m_line, m_range ? 0 : 1);
        if (type().form == Form::Text && !target.feature.isId && target.feature.name != "name") {
            m_grow = iconButton("lines", Field::tr("Edit on several lines"));
            m_row->addWidget(m_grow);
            connect(m_grow, &QToolButton::clicked, this, [this] {
                grow();
                refresh();
                m_box->setFocus();
            });
        }
    }

    void refresh() override
    {
        const std::optional<Value> value = target().common();
        const QString text = value ? toQString(type().format(*value)) : QString();
        const bool wantsLines = target().feature.annotation(annotations::GenModel, "propertyMultiLine") == "true";
        if (!m_box && (text.contains('\n') || text.size() > m_line->maxLength() / 2 || wantsLines))
            grow();
        m_usesCrLf = text.contains("\r\n") || (m_usesCrLf && !text.contains('\n'));
        const QScopedValueRollback showing(m_isShowing, true);
        if (!m_isTyping && m_box && boxText() != text)
            m_box->setPlainText(text);
        if (!m_isTyping && !m_box && m_line->text() != text) {
            m_line->setText(text);
            m_line->setCursorPosition(m_line->hasFocus() ? int(text.size()) : 0);
        }
        m_line->setPlaceholderText(value ? QString() : mixedText());
        if (m_slider && value && !m_slider->isSliderDown())
            m_slider->setValue(
                qRound(qBound(0.0, (value->toReal() - m_range->first) / step(), double(m_slider->maximum()))));
        showHint(value && !value->isNull() && target().isSet() ? whyInvalid(type(), *value) : QString());
    }

private:
    const DataType &type() const { return *target().feature.dataType; }
    /// A round number, so that dragging gives round values.
    double step() const
    {
        const double round = std::pow(10.0, std::floor(std::log10((m_range->second - m_range->first) / 100)));
        return type().form == Form::Integer ? std::max(1.0, round) : round;
    }

    void addSlider()
    {
        m_slider = new QSlider(Qt::Horizontal);
        m_slider->setRange(0, qRound((m_range->second - m_range->first) / step()));
        m_slider->setToolTip(Field::tr("From %L1 to %L2").arg(m_range->first).arg(m_range->second));
        m_line->setFixedWidth(fontMetrics().horizontalAdvance("-0000.0000"));
        m_row->addWidget(m_slider, 1);
        adopt(m_slider);
        connect(m_slider, &QSlider::sliderPressed, this, [this] { m_drag = target().document.newGesture(); });
        connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
            const double number = m_range->first + position * step();
            const QString text = type().form == Form::Integer
                                     ? QString::number(qRound64(number))
                                     : QString::number(std::abs(number) < step() / 1e3 ? 0 : number, 'g', 10);
            const Value value = type().parse(text.toStdString(), target().document.model().pool());
            // An end of the range may itself be excluded.
            if (!m_isShowing && whyInvalid(type(), value).isEmpty())
                target().set(value, m_slider->isSliderDown() ? m_drag : gesture());
        });
    }

    void grow()
    {
        m_box = new QPlainTextEdit;
        m_box->setTabChangesFocus(true);
        m_box->setFixedHeight(fontMetrics().lineSpacing() * 7);
        m_row->insertWidget(0, m_box, 1);
        m_box->show();
        m_line->hide();
        if (m_grow)
            m_grow->hide();
        setFocusProxy(nullptr);
        adopt(m_box);
        connect(m_box, &QPlainTextEdit::textChanged, this, [this] {
            if (!m_isShowing)
                take(boxText());
        });
    }

    /// toPlainText() would turn no-break spaces into plain ones.
    QString boxText() const
    {
        return m_box->document()->toRawText().replace(QChar::ParagraphSeparator, m_usesCrLf ? "\r\n" : "\n");
    }

    void take(const QString &text)
    {
        const QScopedValueRollback typing(m_isTyping, true);
        if (text.isEmpty() && (type().form != Form::Text || target().feature.defaultValue.isNull()))
            return target().unset(gesture());
        const QString literal = type().isNumeric() ? QString(text).replace(QLocale().decimalPoint(), ".") : text;
        const Value value = type().parse(literal.toStdString(), target().document.model().pool());
        if (value.is(Value::Kind::Unparsed))
            showHint(whyInvalid(type(), value));
        else
            target().set(value, gesture());
    }

    void showHint(const QString &text)
    {
        m_hint->setText(text);
        m_hint->setVisible(!text.isEmpty());
    }

    QLineEdit *m_line;
    QLabel *m_hint;
    std::optional<std::pair<double, double>> m_range;
    QHBoxLayout *m_row;
    QSlider *m_slider = nullptr;
    QPlainTextEdit *m_box = nullptr;
    QToolButton *m_grow = nullptr;
    int m_drag = 0;
    bool m_isTyping = false;
    bool m_isShowing = false;
    bool m_usesCrLf = false;
};

class SwitchField : public Field
{
public:
    explicit SwitchField(const FieldTarget &target) : Field(target), m_box(new QCheckBox)
    {
        tightRow(this)->addWidget(m_box);
        adopt(m_box);
        connect(m_box, &QCheckBox::clicked, this,
                [this] { this->target().set(Value::boolean(m_box->checkState() != Qt::Unchecked)); });
    }

    void refresh() override
    {
        const std::optional<Value> value = target().common();
        const bool isClear = value && value->is(Value::Kind::Boolean);
        m_box->setCheckState(!isClear ? Qt::PartiallyChecked : value->toBool() ? Qt::Checked : Qt::Unchecked);
        m_box->setTristate(!isClear);
        m_box->setText(!value            ? mixedText()
                       : value->isNull() ? Field::tr("Not set")
                                         : withoutMnemonics(toQString(value->toText())));
    }

private:
    QCheckBox *m_box;
};

class ChoiceField : public Field
{
public:
    explicit ChoiceField(const FieldTarget &target) : Field(target), m_list(new QComboBox)
    {
        for (const EnumLiteral &literal : target.feature.dataType->literals) {
            // Without a translation, the name is shown as files and OCL have it.
            const QString caption = captionOf(*target.feature.dataType, literal);
            m_list->addItem(caption == humanised(literal.name) ? toQString(literal.name) : caption);
        }
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tightRow(this)->addWidget(m_list);
        adopt(m_list);
        connect(m_list, &QComboBox::activated, this, [this](int index) { this->target().set(Value::literal(index)); });
    }

    void refresh() override
    {
        const std::optional<Value> value = target().common();
        m_list->setPlaceholderText(value ? toQString(value->toText()) : mixedText());
        m_list->setCurrentIndex(value && value->is(Value::Kind::Literal) ? int(value->toInteger()) : -1);
    }

private:
    QComboBox *m_list;
};

class DateField : public Field
{
public:
    explicit DateField(const FieldTarget &target) : Field(target), m_date(new QDateTimeEdit), m_start(new QToolButton)
    {
        m_date->setCalendarPopup(true);
        m_date->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
        m_date->setMinimumDate({100, 1, 1});
        m_date->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_start->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_start->setToolTip(Field::tr("Set it to today"));
        QHBoxLayout *row = tightRow(this);
        row->addWidget(m_date);
        row->addWidget(m_start);
        adopt(m_date);
        const auto take = [this](const QDateTime &moment) {
            this->target().set(this->target().document.model().pool().integer(moment.toMSecsSinceEpoch()), gesture());
        };
        connect(m_date, &QDateTimeEdit::dateTimeChanged, this, take);
        connect(m_start, &QToolButton::clicked, this, [take] { take(QDate::currentDate().startOfDay()); });
    }

    void refresh() override
    {
        const std::optional<Value> value = target().common();
        const bool isDate = value && value->isNumber();
        const QSignalBlocker quiet(m_date);
        if (isDate && m_date->dateTime().toMSecsSinceEpoch() != value->toInteger())
            m_date->setDateTime(QDateTime::fromMSecsSinceEpoch(value->toInteger()));
        m_start->setText(!value            ? mixedText()
                         : value->isNull() ? Field::tr("Set a date")
                                           : withoutMnemonics(toQString(value->toText())));
        m_date->setVisible(isDate);
        m_start->setVisible(!isDate);
    }

private:
    QDateTimeEdit *m_date;
    QToolButton *m_start;
};

} // namespace

Field *makeValueField(const FieldTarget &target)
{
    switch (target.feature.dataType->form) {
    case Form::Boolean:
        return new SwitchField(target);
    case Form::Enum:
        return new ChoiceField(target);
    case Form::Date:
        return new DateField(target);
    default:
        return new TypedField(target);
    }
}

} // namespace modelgrove::workbench
