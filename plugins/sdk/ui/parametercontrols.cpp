#include <modelgrove/metamodel/paths.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/parametercontrols.h>
#include <modelgrove/search/catalog.h>

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace modelgrove {

namespace {

constexpr int SliderSteps = 100;

using Show = std::function<void(const QVariant &)>;

double valueAt(int step, Range range)
{
    return range.minimum + range.span() * step / SliderSteps;
}

/// A swatch for each colour, and a button that adds one.
class ColourRow : public QWidget
{
public:
    ColourRow(int most, Show set) : m_most(most), m_set(std::move(set)), m_row(new QGridLayout(this))
    {
        m_row->setContentsMargins({});
        m_row->setSpacing(3);
        m_row->setColumnStretch(Columns, 1);
        rebuild();
    }

    void showColours(const QStringList &colours)
    {
        if (std::exchange(m_colours, colours) != colours)
            rebuild();
    }

private:
    static constexpr int Columns = 6;

    void rebuild()
    {
        while (const std::unique_ptr<QLayoutItem> item{m_row->takeAt(0)}) {
            item->widget()->hide();
            item->widget()->deleteLater();
        }
        for (int index = 0; index < std::min(m_most, int(m_colours.size()) + 1); ++index)
            m_row->addWidget(index < m_colours.size() ? makeSwatch(index) : makeAdder(), index / Columns,
                             index % Columns);
    }

    QToolButton *makeSwatch(int index)
    {
        auto *button = new QToolButton;
        QPixmap swatch(32, 32);
        swatch.fill(QColor(m_colours[index]));
        button->setIcon(swatch);
        button->setToolTip(m_colours[index]);
        button->setAccessibleName(m_colours[index]);
        auto *menu = new QMenu(button);
        menu->addAction(Tr::tr("&Change…"), this, [this, index] { pick(index); });
        menu->addAction(Tr::tr("&Remove"), this,
                        [this, index] { choose(m_colours.mid(0, index) + m_colours.mid(index + 1)); });
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        return button;
    }

    QToolButton *makeAdder()
    {
        auto *button = new QToolButton;
        button->setText(m_colours.isEmpty() ? Tr::tr("Choose a Colour…") : "+");
        button->setAccessibleName(Tr::tr("Add a colour"));
        connect(button, &QToolButton::clicked, this, [this] { pick(int(m_colours.size())); });
        return button;
    }

    void pick(int index)
    {
        auto *dialog = new QColorDialog(QColor(m_colours.value(index, "#ffffff")), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this, [this, index](const QColor &colour) {
            choose(m_colours.mid(0, index) + QStringList(colour.name()) + m_colours.mid(index + 1));
        });
        dialog->open();
    }

    void choose(const QStringList &colours)
    {
        showColours(colours);
        m_set(colours.join(','));
    }

    int m_most;
    Show m_set;
    QGridLayout *m_row;
    QStringList m_colours;
};

ParameterControl bareControlFor(const ParameterInfo &parameter, const Show &set)
{
    if (parameter.type == ParameterInfo::Type::Boolean) {
        auto *box = new QCheckBox;
        QObject::connect(box, &QCheckBox::toggled, box, set);
        return {box, [box](const QVariant &value) { box->setChecked(value.toBool()); }};
    }
    if (parameter.type == ParameterInfo::Type::Choice) {
        auto *list = new QComboBox;
        for (const QString &choice : parameter.choices)
            list->addItem(metadataText(humanised(choice.toStdString())), choice);
        QObject::connect(list, &QComboBox::currentIndexChanged, list, [=] { set(list->currentData()); });
        return {list, [list](const QVariant &value) { list->setCurrentIndex(list->findData(value)); }};
    }
    if (parameter.type == ParameterInfo::Type::Text) {
        auto *line = new QLineEdit;
        line->setPlaceholderText(parameter.help);
        QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
            if (!line->isModified())
                return;
            line->setModified(false);
            set(line->text());
        });
        // A run refreshes the controls, which must not undo what is being typed.
        return {line, [line](const QVariant &value) {
                    if (!line->isModified() && line->text() != value.toString())
                        line->setText(value.toString());
                }};
    }
    if (parameter.type == ParameterInfo::Type::Colours) {
        auto *row = new ColourRow(int(parameter.range.maximum), set);
        return {row,
                [row](const QVariant &value) { row->showColours(value.toString().split(',', Qt::SkipEmptyParts)); }};
    }
    const Range range = parameter.range;
    if (parameter.type == ParameterInfo::Type::Real && range.span() > 0 && range.span() <= SliderSteps) {
        auto *slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, SliderSteps);
        slider->setSingleStep(5);
        slider->setTracking(false);
        QObject::connect(slider, &QSlider::valueChanged, slider, [=](int step) { set(valueAt(step, range)); });
        return {slider, [=](const QVariant &value) {
                    if (!slider->isSliderDown())
                        slider->setValue(qRound((value.toDouble() - range.minimum) / range.span() * SliderSteps));
                }};
    }
    auto *spinner = new QDoubleSpinBox;
    spinner->setDecimals(parameter.type == ParameterInfo::Type::Integer ? 0 : range.maximum <= 1000 ? 2 : 4);
    spinner->setRange(range.minimum, range.maximum);
    spinner->setSpecialValueText(parameter.minName);
    spinner->setKeyboardTracking(false);
    QObject::connect(spinner, &QDoubleSpinBox::valueChanged, spinner, set);
    return {spinner, [spinner](const QVariant &value) {
                if (spinner->value() != value.toDouble())
                    spinner->setValue(value.toDouble());
            }};
}

} // namespace

ParameterControl controlFor(const ParameterInfo &parameter, const Show &set)
{
    ParameterControl control = bareControlFor(parameter, set);
    control.widget->setObjectName(parameter.id);
    control.widget->setAccessibleName(parameter.name);
    if (!parameter.help.isEmpty())
        control.widget->setToolTip(plainTip(parameter.help));
    return control;
}

ParameterControl fieldFor(const ParameterInfo &parameter, const Show &set)
{
    ParameterControl control = controlFor(parameter, set);
    auto *slider = qobject_cast<QSlider *>(control.widget);
    if (!slider)
        return control;
    QLabel *readout = plainLabel();
    readout->setObjectName(parameter.id + "Value");
    readout->setMinimumWidth(readout->fontMetrics().horizontalAdvance("0.000"));
    const auto tell = [readout, name = parameter.minName, least = parameter.range.minimum](double value) {
        readout->setText(value == least && !name.isEmpty() ? name : QLocale().toString(value, 'g', 3));
    };
    for (const auto signal : {&QSlider::sliderMoved, &QSlider::valueChanged})
        QObject::connect(slider, signal, readout,
                         [tell, range = parameter.range](int step) { tell(valueAt(step, range)); });
    auto *field = new QWidget;
    auto *row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->addWidget(slider, 1);
    row->addWidget(readout);
    return {field, [=](const QVariant &value) {
                const QSignalBlocker quiet(slider);
                control.show(value);
                if (!slider->isSliderDown())
                    tell(value.toDouble());
            }};
}

QWidget *formFor(const std::vector<ParameterInfo> &parameters, const QVariantMap &values,
                 const std::function<void(const QVariantMap &)> &set)
{
    auto *body = new QWidget;
    auto *form = new QFormLayout(body);
    const auto chosen = std::make_shared<QVariantMap>();
    for (const ParameterInfo &parameter : parameters) {
        const Result<QVariant> given = parameter.accept(values.value(parameter.id, parameter.defaultValue));
        chosen->insert(parameter.id, given ? *given : parameter.defaultValue);
        const ParameterControl control = fieldFor(parameter, [=](const QVariant &value) {
            if (const Result<QVariant> accepted = parameter.accept(value)) {
                chosen->insert(parameter.id, *accepted);
                set(*chosen);
            }
        });
        const QSignalBlocker quiet(control.widget);
        control.show(chosen->value(parameter.id));
        form->addRow(plainLabel(parameter.name), control.widget);
    }
    return body;
}

} // namespace modelgrove
