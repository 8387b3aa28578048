#include "problemcard.h"

#include "style/icons.h"

#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/exploration.h>
#include <modelgrove/search/report.h>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

using Entries = std::vector<std::pair<QString, QString>>;

QDoubleSpinBox *makeNumber(const QString &name, double value, Range range, int decimals,
                           const std::function<void(double)> &set)
{
    auto *box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setDecimals(decimals);
    box->setRange(range.minimum, range.maximum);
    box->setValue(value);
    box->setGroupSeparatorShown(true);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, set);
    return box;
}

/// Lets the button's menu tick any of the entries, and its text list those that are ticked, in that order.
void offerChoice(QToolButton &button, Entries entries, const QStringList &chosen, const QString &whenNone,
                 const std::function<void(const QStringList &)> &set)
{
    for (const QString &id : chosen) {
        if (std::ranges::count(entries, id, &Entries::value_type::first) == 0)
            entries.emplace_back(id, id);
    }
    const auto ticked = std::make_shared<QStringList>(chosen);
    const auto show = [&button, entries, ticked, whenNone] {
        QStringList names;
        for (const QString &id : std::as_const(*ticked))
            names << std::ranges::find(entries, id, &Entries::value_type::first)->second;
        button.setText(withoutMnemonics(names.isEmpty() ? whenNone : names.join(", ")));
    };
    button.menu()->clear();
    for (const auto &[id, name] : entries) {
        QAction *action = button.menu()->addAction(withoutMnemonics(name));
        action->setCheckable(true);
        action->setChecked(chosen.contains(id));
        QObject::connect(action, &QAction::toggled, &button, [=, id = id](bool isOn) {
            ticked->removeAll(id);
            if (isOn)
                ticked->append(id);
            show();
            set(*ticked);
        });
    }
    button.setEnabled(!entries.empty());
    show();
}

} // namespace

ProblemCard::ProblemCard(ProblemPlan problem, const ExperimentHost &host, std::function<void()> changed)
    : m_problem(std::move(problem)),
      m_host(host),
      m_changed(std::move(changed)),
      m_form(new QFormLayout),
      m_files(paragraph({}, "muted")),
      m_objectives(makeChoice("objectives", Tr::tr("What the strategies are to improve"))),
      m_axes(makeChoice("axes", Tr::tr("The dimensions of the archive that measures coverage and QD score"))),
      m_reference(new QLineEdit)
{
    auto *name = new QLineEdit(m_problem.name);
    name->setAccessibleName(Tr::tr("Name in the report"));
    name->setToolTip(name->accessibleName());
    connect(name, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_problem.name = text.trimmed();
        m_changed();
    });
    header->addWidget(name, 1);
    header->addLayout(makeFiles());
    body->addWidget(m_files);
    body->addLayout(m_form);

    auto *measure = new QComboBox;
    measure->addItem(Tr::tr("The most telling measure"), QString());
    for (const QString &id : measures::all())
        measure->addItem(measures::nameOf(id), id);
    measure->setCurrentIndex(int(measures::all().indexOf(m_problem.measure)) + 1);
    connect(measure, &QComboBox::currentIndexChanged, this, [this, measure] {
        m_problem.measure = measure->currentData().toString();
        m_changed();
    });
    m_form->addRow(Tr::tr("Objectives"), m_objectives);
    m_form->addRow(Tr::tr("Archive axes"), m_axes);
    addBaselines();
    m_form->addRow(Tr::tr("Compare by"), measure);
    m_form->addRow(Tr::tr("Budget of a run"), makeBudget());
    addDesigner();
    readOffer();
}

void ProblemCard::addBaselines()
{
    QDoubleSpinBox *offset = makeNumber(Tr::tr("QD offset"), m_problem.offset, {-1e12, 1e12}, 3, [this](double value) {
        m_problem.offset = value;
        m_changed();
    });
    offset->setObjectName("offset");
    offset->setToolTip(Tr::tr("A fitness that every variant beats. A cell adds to the QD score by how far it does."));
    QStringList numbers;
    std::ranges::transform(m_problem.reference, std::back_inserter(numbers), [](double number) {
        return QLocale::c().toString(number, 'g', QLocale::FloatingPointShortest);
    });
    m_reference->setText(numbers.join("; "));
    m_reference->setObjectName("reference");
    m_reference->setPlaceholderText(Tr::tr("The worst value of each objective, such as 0; 250"));
    m_reference->setValidator(new QRegularExpressionValidator(
        QRegularExpression(R"(( *-?\d+([.,]\d*)?(e[-+]?\d+)? *;)* *(-?\d+([.,]\d*)?(e[-+]?\d+)?)? *)"), this));
    connect(m_reference, &QLineEdit::textEdited, this, [this](QString text) {
        m_problem.reference.clear();
        for (const QString &number : text.remove(' ').replace(',', '.').split(';', Qt::SkipEmptyParts))
            m_problem.reference.push_back(number.toDouble());
        m_changed();
    });
    m_form->addRow(Tr::tr("QD offset"), offset);
    m_form->addRow(Tr::tr("Hypervolume from"), m_reference);
}

QToolButton *ProblemCard::makeChoice(const char *name, const QString &tip)
{
    QToolButton *button = textButton({}, tip);
    button->setObjectName(name);
    button->setIcon(icon("down"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->setStyleSheet("menu-scrollable: 1");
    return button;
}

QLayout *ProblemCard::makeFiles()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &text, const QString &tip, const QString &filter,
                         const std::function<void(const QString &)> &take) {
        row->addWidget(textButton(text, tip, [=, this] {
            const QString path = QFileDialog::getOpenFileName(this, tip, QFileInfo(m_problem.model).path(), filter);
            if (path.isEmpty())
                return;
            take(path);
            readOffer();
            m_changed();
        }));
    };
    add(Tr::tr("Profile…"), Tr::tr("Use another profile than the one beside the metamodel"),
        Tr::tr("Profiles (*.yaml *.yml)"), [this](const QString &path) { m_problem.profile = path; });
    add(Tr::tr("Metamodel…"), Tr::tr("Name a metamodel that is not found by itself"), Tr::tr("Metamodels (*.ecore)"),
        [this](const QString &path) {
            m_problem.metamodels.prepend(path);
            m_problem.metamodels.removeDuplicates();
        });
    return row;
}

QLayout *ProblemCard::makeBudget()
{
    constexpr RunBudget UsualEvaluations{10'000, 0};
    constexpr RunBudget UsualTime{0, 5};
    auto *unit = new QComboBox;
    unit->addItems({Tr::tr("evaluations"), Tr::tr("seconds")});
    unit->setAccessibleName(Tr::tr("Unit of the budget"));
    unit->setCurrentIndex(m_problem.budget.seconds > 0);
    QDoubleSpinBox *amount = makeNumber(Tr::tr("Budget of a run"), 0, {0, 1e12}, 0, [this, unit](double value) {
        m_problem.budget = unit->currentIndex() > 0 ? RunBudget{0, value} : RunBudget{std::uint64_t(value), 0};
        m_changed();
    });
    amount->setObjectName("budget");
    const auto show = [this, amount] {
        const QSignalBlocker quiet(amount);
        const bool isTime = m_problem.budget.seconds > 0;
        amount->setDecimals(isTime ? 2 : 0);
        amount->setMinimum(isTime ? 0.01 : 1);
        amount->setValue(isTime ? m_problem.budget.seconds : double(m_problem.budget.evaluations));
    };
    show();
    connect(unit, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        m_problem.budget = index > 0 ? UsualTime : UsualEvaluations;
        show();
        m_changed();
    });
    auto *row = new QHBoxLayout;
    row->addWidget(amount, 1);
    row->addWidget(unit);
    return row;
}

void ProblemCard::addDesigner()
{
    const auto designer = std::make_shared<DesignerPlan>(m_problem.designer.value_or(DesignerPlan()));
    auto *isOn = new QCheckBox(Tr::tr("A simulated designer stars variants"));
    isOn->setToolTip(Tr::tr("It stands in for the person, so that interactive strategies can be compared"));
    isOn->setChecked(m_problem.designer.has_value());
    auto *details = new QWidget;
    const auto apply = [=, this] {
        details->setVisible(isOn->isChecked());
        m_problem.designer = isOn->isChecked() ? std::optional(*designer) : std::nullopt;
        m_changed();
    };
    connect(isOn, &QCheckBox::toggled, this, apply);

    auto *row = new QHBoxLayout(details);
    row->setContentsMargins(0, 0, 0, 0);
    const auto add = [&](const QString &name, auto DesignerPlan::*member, Range range, int decimals) {
        row->addWidget(plainLabel(name, "muted"));
        row->addWidget(makeNumber(name, (*designer).*member, range, decimals,
                                  [=](double value) {
                                      (*designer).*member = value;
                                      apply();
                                  }),
                       1);
    };
    add(Tr::tr("Rounds"), &DesignerPlan::rounds, {1, 1000}, 0);
    add(Tr::tr("Stars"), &DesignerPlan::stars, {1, 100}, 0);
    add(Tr::tr("Noise"), &DesignerPlan::noise, {0, 10}, 2);
    row->addWidget(
        textButton(Tr::tr("Target…"), Tr::tr("The model that it has in mind; else each run draws one"), [=, this] {
            const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Choose the Designer's Target"),
                                                              QFileInfo(m_problem.model).path());
            if (path.isEmpty())
                return;
            designer->target = path;
            designer->objective.clear();
            apply();
            readOffer();
        }));
    body->addWidget(isOn);
    body->addWidget(details);
    details->setHidden(!isOn->isChecked());
}

Result<ProblemCard::Offer> ProblemCard::offerOf(const ProblemPlan &problem, const Catalog &catalog,
                                                const UriMappings &mappings)
{
    const Result<reports::LoadedProblem> loaded = reports::loadProblem(problem, catalog, mappings);
    if (!loaded)
        return loaded.diagnostics;
    const auto exploration = Exploration::start(catalog, loaded->models, loaded->seed, {.profile = loaded->profile}, 1);
    if (!exploration)
        return exploration.diagnostics;
    Offer offer;
    for (const Profile::Objective &objective : loaded->profile.objectives) {
        offer.objectives.emplace_back(objective.id, objective.id);
        offer.usualObjectives << objective.id;
    }
    if (const Domain *domain = (*exploration)->domain()) {
        for (const ObjectiveInfo &objective : domain->objectives())
            offer.objectives.emplace_back(objective.id, objective.name);
    }
    for (const auto &dimension : (*exploration)->dimensionsOnOffer())
        offer.dimensions.emplace_back(dimension->info().id, dimension->info().name);
    return offer;
}

void ProblemCard::readOffer()
{
    const auto nameOf = [](const QString &path) { return QFileInfo(path).fileName(); };
    QStringList files{nameOf(m_problem.model)};
    std::ranges::transform(m_problem.metamodels, std::back_inserter(files), nameOf);
    files << nameOf(m_problem.profile);
    if (m_problem.designer && !m_problem.designer->target.isEmpty())
        files << Tr::tr("target %1").arg(nameOf(m_problem.designer->target));
    files.removeAll({});
    m_files->setText(files.join(" · "));
    m_files->setToolTip(plainTip(QDir::toNativeSeparators(m_problem.model)));
    showOffer({});
    m_background.runLatest(
        [problem = m_problem, &catalog = m_host.workbench.plugins().catalog(),
         mappings = m_host.mappings()](const Background::IsStale &) { return offerOf(problem, catalog, mappings); },
        [this](const Result<Offer> &offer) {
            if (offer)
                showOffer(*offer);
            else
                m_files->setText(Tr::tr("Error in %1: %2").arg(m_files->text(), offer.diagnostics.back().message));
        });
}

void ProblemCard::showOffer(const Offer &offer)
{
    offerChoice(*m_objectives, offer.objectives, m_problem.objectives.value_or(offer.usualObjectives),
                Tr::tr("Similarity to the seed"), [this](const QStringList &ids) {
                    m_problem.objectives = ids;
                    // Both were given for other objectives.
                    m_problem.reference.clear();
                    m_reference->clear();
                    std::erase_if(m_problem.weights, [&](const auto &weight) { return !ids.contains(weight.first); });
                    m_changed();
                });
    offerChoice(*m_axes, offer.dimensions, m_problem.axes, Tr::tr("None, so no coverage or QD score"),
                [this](const QStringList &ids) {
                    m_problem.axes = ids;
                    m_changed();
                });
}

} // namespace modelgrove::workbench
