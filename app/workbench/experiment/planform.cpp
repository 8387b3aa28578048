#include "planform.h"

#include "files/documentfile.h"
#include "files/loading.h"
#include "problemcard.h"
#include "strategycard.h"
#include "style/icons.h"
#include "window/examples.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

#include <numeric>

namespace modelgrove::workbench {

namespace {

constexpr int WidestForm = 1180;
constexpr int MostSeeds = 10'000;
constexpr RunBudget UsualBudget{10'000, 0};

QString unusedName(const QString &wanted, const QStringList &taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

std::optional<Diagnostic> whyNotDistinct(const QStringList &names)
{
    for (const QString &name : names) {
        if (name.isEmpty())
            return failure(Tr::tr("Give every problem and strategy a name."));
        if (names.count(name) > 1)
            return failure(Tr::tr("The name '%1' is used twice.").arg(name));
    }
    return std::nullopt;
}

} // namespace

PlanForm::PlanForm(ExperimentPlan plan, const ExperimentHost &host, std::function<void()> changed)
    : m_plan(std::move(plan)),
      m_host(host),
      m_changed(std::move(changed)),
      m_problemList(new QVBoxLayout),
      m_strategyList(new QVBoxLayout)
{
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setSpacing(14);
    column->addWidget(paragraph(
        Tr::tr("Every strategy is run on every problem, once for each random seed and on the same budget."), "muted"));
    column->addLayout(makeGeneral());
    auto *lists = new QHBoxLayout;
    lists->setSpacing(24);
    lists->addLayout(makeList(Tr::tr("Problems"), Tr::tr("Add Problem"), m_problemList, &PlanForm::offerProblems), 1);
    lists->addLayout(makeList(Tr::tr("Strategies"), Tr::tr("Add Strategy"), m_strategyList, &PlanForm::offerStrategies),
                     1);
    column->addLayout(lists, 1);
    setWidget(centred(content, WidestForm));
    setWidgetResizable(true);
    setFrameShape(NoFrame);

    for (const ProblemPlan &problem : std::exchange(m_plan.problems, {}))
        addCard(problem);
    for (const StrategyVariant &variant : std::exchange(m_plan.variants, {}))
        addCard(variant);
}

QLayout *PlanForm::makeGeneral()
{
    auto *name = new QLineEdit(m_plan.name);
    name->setObjectName("title");
    name->setPlaceholderText(Tr::tr("By default, the name of the file"));
    connect(name, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_plan.name = text.trimmed();
        m_changed();
    });
    auto *count = new QSpinBox;
    count->setObjectName("seeds");
    count->setRange(1, std::max(MostSeeds, int(m_plan.seeds.size())));
    count->setValue(int(m_plan.seeds.size()));
    count->setToolTip(Tr::tr("The runs of each strategy on each problem. Tests need five or more."));
    connect(count, &QSpinBox::valueChanged, this, [this, given = m_plan.seeds](int wanted) {
        // The seeds so far stay, so that their runs need not be repeated.
        m_plan.seeds = given;
        m_plan.seeds.resize(std::size_t(wanted));
        if (m_plan.seeds.size() > given.size())
            std::iota(m_plan.seeds.begin() + std::ssize(given), m_plan.seeds.end(), std::ranges::max(given) + 1);
        m_changed();
    });
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &text, QWidget *field, int stretch) {
        QLabel *label = plainLabel(text);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field, stretch);
    };
    add(Tr::tr("Title"), name, 1);
    row->addSpacing(10);
    add(Tr::tr("Random seeds"), count, 0);
    return row;
}

QLayout *PlanForm::makeList(const QString &title, const QString &adding, QVBoxLayout *cards,
                            void (PlanForm::*fill)(QMenu &))
{
    QToolButton *add = textButton(adding, {});
    add->setIcon(icon("add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    auto *menu = new QMenu(add);
    menu->setToolTipsVisible(true);
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
    });
    auto *column = new QVBoxLayout;
    column->setSpacing(10);
    // It takes any width, so that an empty list keeps its half.
    QLabel *name = heading(title, 17);
    name->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    column->addWidget(name);
    column->addLayout(cards);
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addStretch();
    return column;
}

void PlanForm::offerProblems(QMenu &menu)
{
    const auto offer = [&](const QString &text, const QString &tip, const std::function<void()> &add) {
        QAction *action = menu.addAction(withoutMnemonics(text));
        action->setToolTip(plainTip(tip));
        connect(action, &QAction::triggered, this, add);
    };
    offer(Tr::tr("From a File…"), Tr::tr("Start the runs from a model in any known format"), [this] {
        for (const QString &path : QFileDialog::getOpenFileNames(this, Tr::tr("Choose Seed Models"), lastSaveFolder()))
            addProblem(path);
    });
    menu.addSeparator();
    for (const Document *document : m_host.workbench.documents()) {
        if (!document->path().isEmpty())
            offer(document->name(), document->path(), [this, document] { addProblem(*document); });
    }
    menu.addSeparator();
    for (const Example &example : examplesIn(m_host.examplesFolder, m_host.workbench.plugins())) {
        if (example.path == example.modelPath)
            offer(Tr::tr("Example: %1").arg(example.name), example.description,
                  [this, path = example.path] { addProblem(path); });
    }
}

void PlanForm::offerStrategies(QMenu &menu)
{
    for (const StrategyInfo &strategy : m_host.workbench.plugins().catalog().strategies()) {
        QAction *action = menu.addAction(withoutMnemonics(strategy.name));
        action->setToolTip(plainTip(strategy.description));
        connect(action, &QAction::triggered, this, [this, id = strategy.id] {
            QStringList taken;
            std::ranges::transform(m_strategies, std::back_inserter(taken), &StrategyCard::label);
            addCard(StrategyVariant{unusedName(id, taken), id});
            m_changed();
        });
    }
}

void PlanForm::addProblem(const Document &document)
{
    addProblem(document.path(), metamodelPathsOf(document.model(), *document.models()));
}

void PlanForm::addProblem(const QString &model, const QStringList &metamodels)
{
    QStringList taken;
    for (const ProblemCard *card : m_problems)
        taken << card->problem().name;
    addCard(ProblemPlan{.name = unusedName(QFileInfo(model).completeBaseName(), taken),
                        .model = model,
                        .metamodels = metamodels,
                        .budget = m_problems.empty() ? UsualBudget : m_problems.back()->problem().budget});
    m_changed();
}

template <typename Card>
void PlanForm::adopt(Card *card, std::vector<Card *> &cards, QVBoxLayout &list)
{
    const auto remove = [this, card, &cards] {
        std::erase(cards, card);
        card->hide();
        card->deleteLater();
        m_changed();
    };
    QToolButton *button = textButton(Tr::tr("Remove"), Tr::tr("Take this out of the experiment"), remove, "flat");
    button->setIcon(icon("trash"));
    card->header->addWidget(button);
    cards.push_back(card);
    list.addWidget(card);
}

void PlanForm::addCard(const ProblemPlan &problem)
{
    adopt(new ProblemCard(problem, m_host, m_changed), m_problems, *m_problemList);
}

void PlanForm::addCard(const StrategyVariant &variant)
{
    adopt(new StrategyCard(variant, m_host.workbench.plugins().catalog(), m_changed), m_strategies, *m_strategyList);
}

Result<ExperimentPlan> PlanForm::plan() const
{
    if (m_problems.empty())
        return failure(Tr::tr("Add a problem: a model for the runs to start from."));
    if (m_strategies.empty())
        return failure(Tr::tr("Add the strategies that you want to compare."));
    ExperimentPlan plan = m_plan;
    QStringList problemNames;
    for (const ProblemCard *card : m_problems)
        problemNames << plan.problems.emplace_back(card->problem()).name;
    QStringList labels;
    for (const StrategyCard *card : m_strategies) {
        const Result<std::vector<StrategyVariant>> variants = card->variants();
        if (!variants)
            return failure(Tr::tr("%1: %2").arg(card->label(), variants.diagnostics.back().message));
        for (const StrategyVariant &variant : *variants)
            labels << plan.variants.emplace_back(variant).label;
    }
    for (const QStringList &names : {problemNames, labels}) {
        if (const std::optional<Diagnostic> problem = whyNotDistinct(names))
            return *problem;
    }
    return plan;
}

} // namespace modelgrove::workbench
