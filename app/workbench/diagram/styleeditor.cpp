#include "styleeditor.h"

#include "style/theme.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/metamodel.h>
#include <modelgrove/sdk/controls.h>

#include <QColorDialog>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace modelgrove::workbench {

namespace {

constexpr int Columns = 4;
constexpr auto OtherColour = "other";

void addColour(QComboBox &box, int index, const QString &name, const QColor &colour)
{
    QPixmap swatch(14, 14);
    swatch.fill(colour);
    box.insertItem(index, swatch, name, colour.name());
}

void choose(QComboBox &box, const QVariant &value)
{
    box.setCurrentIndex(std::max(box.findData(value), 0));
}

QString nameOrNothing(const Feature *feature)
{
    return feature ? toQString(feature->name) : QString();
}

} // namespace

StyleEditor::StyleEditor(DiagramController &controller) : m_controller(controller)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 8);
    grid->setVerticalSpacing(2);
    m_class = addChoice(*grid, "styleClass", tr("Class"));
    m_shape = addChoice(*grid, "styleShape", tr("Shape"));
    m_colour = addChoice(*grid, "styleColour", tr("Colour"));
    m_label = addChoice(*grid, "styleLabel", tr("Label"));
    m_role = addChoice(*grid, "styleRole", tr("Drawn as"));
    m_source = addChoice(*grid, "styleSource", tr("Arrow from"));
    m_target = addChoice(*grid, "styleTarget", tr("Arrow to"));
    auto *reset = new QToolButton;
    reset->setText(tr("Reset"));
    reset->setToolTip(tr("Draw this class as it was at first"));
    grid->addWidget(reset, 3, Columns - 1, Qt::AlignLeft);

    m_shape->addItems({tr("Automatic"), tr("Rounded"), tr("Rectangle"), tr("Ellipse"), tr("Diamond"), tr("Hexagon")});
    m_colour->addItem(tr("Automatic"));
    for (const auto &[name, colour] : {std::pair(tr("Green"), 0x3FA37C),
                                       {tr("Teal"), 0x39A9B8},
                                       {tr("Blue"), 0x4C8DDA},
                                       {tr("Violet"), 0xA371F7},
                                       {tr("Pink"), 0xD1689F},
                                       {tr("Red"), 0xE5534B},
                                       {tr("Amber"), 0xD29922},
                                       {tr("Grey"), 0x7F8A9A}})
        addColour(*m_colour, m_colour->count(), name, QColor(QRgb(colour)));
    m_colour->addItem(tr("Other…"), OtherColour);

    connect(m_class, &QComboBox::activated, this, &StyleEditor::showStyle);
    for (QComboBox *box : {m_shape, m_colour, m_label, m_role, m_source, m_target})
        connect(box, &QComboBox::activated, this, &StyleEditor::applyStyle);
    connect(reset, &QToolButton::clicked, this, [this] {
        if (const Class *type = currentClass())
            m_controller.setStyle(toQString(type->name), {});
    });
    connect(&controller.document(), &Document::replaced, this, &StyleEditor::listClasses);
    connect(&controller.document(), &Document::selectionChanged, this, &StyleEditor::followSelection);
    connect(&controller, &DiagramController::settingsChanged, this, &StyleEditor::showStyle, Qt::QueuedConnection);
}

QComboBox *StyleEditor::addChoice(QGridLayout &grid, const char *name, const QString &label)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    const int row = m_choices / Columns * 2;
    const int column = m_choices++ % Columns;
    grid.addWidget(plainLabel(label, "muted"), row, column);
    grid.addWidget(box, row + 1, column);
    grid.setColumnStretch(column, 1);
    return box;
}

void StyleEditor::showEvent(QShowEvent *)
{
    listClasses();
}

const Class *StyleEditor::currentClass() const
{
    return m_class->currentIndex() < 0 ? nullptr : m_classes[m_class->currentIndex()];
}

void StyleEditor::listClasses()
{
    const QString before = m_class->currentText();
    m_class->clear();
    m_classes = isVisible() ? concreteKindsOf(ecoreClass("EObject"), m_controller.document().model())
                            : std::vector<const Class *>();
    for (const Class *type : m_classes)
        m_class->addItem(plainLine(toQString(type->name)));
    m_class->setCurrentText(before);
    followSelection();
}

void StyleEditor::followSelection()
{
    const Document &document = m_controller.document();
    if (isVisible() && !document.selection().empty()) {
        const auto found = std::ranges::find(m_classes, &document.model().classOf(document.selection().back()));
        if (found != m_classes.end())
            m_class->setCurrentIndex(int(found - m_classes.begin()));
    }
    showStyle();
}

void StyleEditor::showStyle()
{
    const Class *type = isVisible() ? currentClass() : nullptr;
    if (!type)
        return;
    const ClassStyle style = m_controller.state().styles.value(toQString(type->name));
    const Notation notation = notationOf(*type, m_controller.state());
    const std::vector<const Feature *> ends = possibleEndsOf(*type);
    for (QComboBox *box : {m_label, m_role, m_source, m_target})
        box->clear();

    m_shape->setCurrentIndex(style.shape ? int(*style.shape) + 1 : 0);
    if (style.colour.isValid() && m_colour->findData(style.colour.name()) < 0)
        addColour(*m_colour, m_colour->count() - 1, style.colour.name(), style.colour);
    choose(*m_colour, style.colour.isValid() ? style.colour.name() : QString());
    m_label->addItem(tr("Automatic"));
    for (const Feature *feature : type->features) {
        if (feature->dataType && !feature->many)
            m_label->addItem(nameOrNothing(feature), nameOrNothing(feature));
    }
    choose(*m_label, style.label);
    m_role->addItems({tr("Automatic"), tr("Box")});
    if (!ends.empty())
        m_role->addItem(tr("Arrow"));
    m_role->setCurrentIndex(std::min(int(style.role), m_role->count() - 1));

    m_source->addItem(tr("Its container"));
    for (const Feature *end : ends) {
        m_source->addItem(nameOrNothing(end), nameOrNothing(end));
        m_target->addItem(nameOrNothing(end), nameOrNothing(end));
    }
    choose(*m_source, nameOrNothing(notation.isEdge ? notation.source : ends.size() > 1 ? ends.front() : nullptr));
    choose(*m_target, nameOrNothing(notation.isEdge ? notation.target : ends.empty() ? nullptr : ends.back()));
    m_shape->setEnabled(!notation.isEdge);
    m_source->setEnabled(notation.isEdge);
    m_target->setEnabled(notation.isEdge);
}

void StyleEditor::applyStyle()
{
    QString colour = m_colour->currentData().toString();
    if (colour == OtherColour) {
        const QColor chosen = QColorDialog::getColor(QColor(Accent), this);
        if (!chosen.isValid())
            return showStyle();
        colour = chosen.name();
    }
    const Class *type = currentClass();
    if (!type)
        return;
    const bool choseEnd = sender() == m_source || sender() == m_target;
    ClassStyle style{.role = choseEnd ? ClassStyle::Role::Edge : ClassStyle::Role(m_role->currentIndex()),
                     .colour = QColor::fromString(colour),
                     .label = m_label->currentData().toString()};
    if (m_shape->currentIndex() > 0)
        style.shape = render::NodeShape(m_shape->currentIndex() - 1);
    if (style.role == ClassStyle::Role::Edge) {
        style.source = m_source->currentData().toString();
        style.target = m_target->currentData().toString();
    }
    for (const Feature *feature : type->features)
        style.features << toQString(feature->name);
    m_controller.setStyle(toQString(type->name), style);
}

} // namespace modelgrove::workbench
