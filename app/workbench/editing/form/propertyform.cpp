#include "propertyform.h"

#include "editing/tree/rowtext.h"
#include "problemnotes.h"
#include "style/badges.h"
#include "style/icons.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/ocl/constraints.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>

#include <QGridLayout>
#include <QLabel>
#include <QTimer>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr int Columns = 3;
constexpr int WidestLabel = 150;

bool isOfEcore(const Feature &feature)
{
    return feature.owner->package->nsUri == EcoreNsUri;
}

/// Children are in the tree, and Ecore's many derived features would bury the few that matter.
bool belongsInForm(const Feature &feature)
{
    if (feature.containment || feature.isFeatureMap() || feature.storage == Feature::Storage::Container)
        return false;
    return isEditable(feature) || feature.isSaved() || (ocl::hasDerivation(feature) && !isOfEcore(feature));
}

/// What is edited most comes first, and what cannot be edited last.
int rankOf(const Feature &feature)
{
    static const QStringList Leading{"eType",     "lowerBound",  "upperBound", "containment",
                                     "eOpposite", "eSuperTypes", "abstract",   "defaultValueLiteral"};
    if (feature.name == "name")
        return -1;
    const qsizetype place = isOfEcore(feature) ? Leading.indexOf(toQString(feature.name)) : -1;
    const bool isMinor = feature.annotation(annotations::Modelgrove, "minor") == "true";
    return int(place >= 0 ? place : Leading.size() + (isEditable(feature) ? int(isMinor) : 2));
}

QString titleOf(const Feature &feature)
{
    if (isOfEcore(feature) && feature.name == "iD")
        return "ID";
    if (isOfEcore(feature) && feature.name.size() > 1 && feature.name[0] == 'e')
        return humanised(feature.name.substr(1));
    return captionOf(feature);
}

QString tipOf(const Feature &feature)
{
    const std::string &type = feature.target ? feature.target->name : feature.dataType->name;
    const QString bounds = QString("[%1..%2]")
                               .arg(feature.lowerBound)
                               .arg(feature.upperBound < 0 ? "*" : QString::number(feature.upperBound));
    return plainTip(
        (documentationOf(feature) + '\n' + toQString(feature.name + " : " + type) + ' ' + bounds).trimmed());
}

/// Its single children and its modes, on which a domain's choice of editors may depend.
std::vector<Value> shapeOf(const Object &object)
{
    std::vector<Value> shape;
    for (const Feature *feature : object.type().features) {
        const Value value = feature->many ? Value() : object.model().get(object.id(), *feature);
        if (feature->containment ? value.isObject() : value.is(Value::Kind::Literal))
            shape.push_back(value);
    }
    return std::ranges::any_of(shape, &Value::isObject) ? shape : std::vector<Value>();
}

} // namespace

PropertyForm::PropertyForm(Document &document, Workbench &workbench, const DomainUiPlugin *domain)
    : m_document(document), m_workbench(workbench), m_domain(domain)
{
    setObjectName("form");
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumSize(280, 160);
    connect(&document, &Document::replaced, this, [this] { m_types.clear(); });
    connect(&document, &Document::selectionChanged, this, &PropertyForm::followSelection);
    connect(&document, &Document::modelChanged, this, &PropertyForm::refresh);
    followSelection();
}

PropertyForm::~PropertyForm()
{
    retarget({});
}

void PropertyForm::retarget(const std::vector<ObjectId> &objects)
{
    for (const Row &row : m_rows)
        row.field->setObjects(objects);
}

void PropertyForm::followSelection()
{
    // After a deletion a neighbour is about to be selected, which can use the same widgets.
    if (m_document.selection().empty() && !m_types.empty()) {
        retarget({});
        return QTimer::singleShot(0, this, [this] {
            if (m_document.selection().empty()) {
                m_types.clear();
                rebuild();
            }
        });
    }
    std::set<const Class *> types;
    for (const ObjectId id : m_document.selection())
        types.insert(&m_document.model().classOf(id));
    // Making the widgets takes far longer than filling them, and neighbours in a tree are mostly alike.
    if (std::exchange(m_types, types) != types || types.empty() || m_domain || m_rows.empty())
        return rebuild();
    retarget(m_document.selection());
    refresh();
}

void PropertyForm::rebuild()
{
    // The change may come from one of the old fields, which must outlive it.
    retarget({});
    if (QWidget *old = takeWidget()) {
        old->setParent(this);
        // Else it would be shown with the form, and a dialog can put off its deletion for long.
        old->hide();
        old->deleteLater();
    }
    m_rows.clear();
    m_shape.clear();
    m_title = nullptr;
    m_notes = nullptr;
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins(14, 12, 8, 12);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(1, 1);
    if (m_document.selection().empty()) {
        grid->addWidget(plainLabel(tr("Select an object to see its properties."), "muted"), 0, 0, 1, Columns,
                        Qt::AlignHCenter);
    } else {
        std::vector<const Feature *> features = m_document.model().classOf(m_document.selection().back()).features;
        std::erase_if(features, [&](const Feature *feature) {
            return !belongsInForm(*feature) ||
                   !std::ranges::all_of(m_types, [&](const Class *type) { return type->has(*feature); });
        });
        std::ranges::stable_sort(features, {}, [](const Feature *feature) { return rankOf(*feature); });
        addHeading(*grid);
        for (const Feature *feature : features)
            addRow(*grid, *feature);
        m_notes = new ProblemNotes;
        grid->addWidget(m_notes, grid->rowCount(), 0, 1, Columns);
        addDomainEditors(*grid);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    refresh();
    setWidget(page);
}

void PropertyForm::addHeading(QGridLayout &grid)
{
    const Class &type = m_document.model().classOf(m_document.selection().back());
    auto *badge = new QLabel;
    badge->setPixmap(badgeFor(type).pixmap(QSize(22, 22), devicePixelRatioF()));
    m_title = plainLabel({}, "heading");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel *kind = plainLabel(toQString(type.name), "muted");
    kind->setToolTip(plainTip(helpOn(type)));
    QHBoxLayout *row = tightRow(nullptr);
    row->setContentsMargins(0, 0, 6, 6);
    row->setSpacing(8);
    row->addWidget(badge);
    row->addWidget(m_title, 1);
    row->addWidget(kind);
    for (QLabel *label : {badge, kind})
        label->setHidden(m_types.size() > 1);
    grid.addLayout(row, 0, 0, 1, Columns);
}

void PropertyForm::addDomainEditors(QGridLayout &grid)
{
    if (!m_domain || m_document.selection().size() != 1)
        return;
    const Object object(m_document.model(), m_document.selection().front());
    if (QWidget *editor = m_domain->makeEditor(m_document, object.id()))
        grid.addWidget(editor, grid.rowCount(), 0, 1, Columns);
    m_shape = shapeOf(object);
    for (const Value part : m_shape) {
        const ObjectId child = part.toObject();
        if (QWidget *editor = part.isObject() ? m_domain->makeEditor(m_document, child) : nullptr) {
            const Feature &holder = *object.model().containingFeature(child);
            QLabel *label = plainLabel(titleOf(holder));
            label->setToolTip(tipOf(holder));
            grid.addWidget(label, grid.rowCount(), 0, 1, Columns);
            grid.addWidget(editor, grid.rowCount(), 0, 1, Columns);
        }
    }
}

void PropertyForm::addRow(QGridLayout &grid, const Feature &feature)
{
    const QString title = fontMetrics().elidedText(titleOf(feature), Qt::ElideRight, WidestLabel);
    const Row row{
        plainLabel(feature.lowerBound > 0 && isEditable(feature) ? tr("%1 *", "a required feature").arg(title) : title),
        Field::makeFor({m_document, m_workbench, m_document.selection(), feature}),
        iconButton("unset", tr("Unset, so that the default applies"))};
    row.label->setToolTip(tipOf(feature));
    row.label->setMinimumHeight(fontMetrics().height() + 10);
    row.field->setToolTip(row.label->toolTip());
    QSizePolicy keepsItsRoom = row.unset->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    row.unset->setSizePolicy(keepsItsRoom);
    row.unset->setObjectName("unset-" + toQString(feature.name));
    connect(row.unset, &QToolButton::clicked, row.field, [field = row.field] { field->target().unset(); });
    const int line = grid.rowCount();
    grid.addWidget(row.label, line, 0, Qt::AlignTop);
    grid.addWidget(row.field, line, 1);
    grid.addWidget(row.unset, line, 2, Qt::AlignTop);
    m_rows.push_back(row);
}

void PropertyForm::refresh()
{
    if (!m_title || m_document.selection().empty())
        return;
    const std::vector<ObjectId> &selected = m_document.selection();
    const Object current(m_document.model(), selected.back());
    if (m_domain && selected.size() == 1 && shapeOf(current) != m_shape)
        return rebuild();
    m_title->setText(selected.size() > 1 ? tr("%L1 objects").arg(selected.size())
                                         : rowTextOf(current, m_document.links()).title);
    for (const Row &row : m_rows) {
        row.field->refresh();
        row.unset->setVisible(isEditable(row.field->target().feature) && row.field->target().isSet());
    }
    refreshProblems();
}

void PropertyForm::showProblems(Diagnostics problems)
{
    m_problems = std::move(problems);
    refreshProblems();
}

void PropertyForm::refreshProblems()
{
    if (m_notes)
        m_notes->showFor(m_document.selection(), m_problems);
}

} // namespace modelgrove::workbench
