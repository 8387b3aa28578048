#include "dialoguepanel.h"

#include "editor/controls.h"
#include "gauges.h"
#include "level/guidelines.h"
#include "thumbnails.h"

#include <modelgrove/sdk/controls.h>

#include <QGridLayout>

namespace modelgrove::levels {

namespace {

constexpr int Width = 296;
constexpr int FaderSteps = 20;

double valueOf(const std::function<double &(Wishes &)> &number, Wishes wishes)
{
    return number(wishes);
}

QCheckBox *mirrorOf(QAction *action, const QString &text)
{
    auto *toggle = new Switch(text);
    toggle->setObjectName(action->objectName() + "Switch");
    toggle->setToolTip(action->toolTip());
    toggle->setChecked(action->isChecked());
    QObject::connect(toggle, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, toggle, &QCheckBox::setChecked);
    return toggle;
}

} // namespace

DialoguePanel::DialoguePanel(const Board &board, Dialogue &dialogue, const SuggestionMenu &menu)
    : m_board(board), m_dialogue(dialogue), m_menu(menu)
{
    setFixedWidth(Width);
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(14, 8, 14, 10);
    m_column->setSpacing(4);

    auto *when = new QToolButton;
    when->setIcon(board.icon("more"));
    when->setProperty("role", "tool");
    when->setToolTip(tr("When to suggest"));
    when->setAccessibleName(when->toolTip());
    when->setFocusPolicy(Qt::TabFocus);
    when->setMenu(menu.triggers);
    when->setPopupMode(QToolButton::InstantPopup);
    addHeading(tr("Suggestions"), {mirrorOf(menu.expert, tr("Expert")), when});
    addMix();
    addFocus();
    addGuidelines();
    addFineSettings();
    addHeading(tr("Best of each kind"));
    m_column->addWidget(makePoolRow(dialogue));
    const auto arrow = [](QAction *action) {
        QToolButton *button = buttonFor(action);
        button->setIconSize({16, 16});
        return button;
    };
    addHeading(tr("History"), {arrow(menu.older), arrow(menu.newer)});
    m_column->addWidget(makeHistoryRow(dialogue));
    m_column->addStretch();
    setWidget(content);

    const auto update = [this] {
        for (const auto &one : m_updates)
            one(m_dialogue.preferences());
    };
    connect(&dialogue, &Dialogue::changed, this, update);
    connect(&dialogue, &Dialogue::surveyed, this, update);
    connect(&board, &Board::surveyed, this, update);
    update();
}

void DialoguePanel::follow(const std::function<void(const Preferences &)> &update)
{
    m_updates.push_back(update);
}

void DialoguePanel::addHeading(const QString &text, const QList<QWidget *> &extras)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, m_column->count() > 0 ? 10 : 0, 0, 2);
    row->addWidget(plainLabel(text, "heading"), 1);
    for (QWidget *extra : extras)
        row->addWidget(extra);
    m_column->addLayout(row);
}

QGridLayout *DialoguePanel::addGrid()
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(3);
    grid->setColumnMinimumWidth(0, 104);
    grid->setColumnStretch(1, 3);
    m_column->addLayout(grid);
    return grid;
}

QWidget *DialoguePanel::forExperts(QWidget *widget)
{
    follow([widget](const Preferences &preferences) { widget->setVisible(preferences.isExpert); });
    return widget;
}

QWidget *DialoguePanel::toggleFor(QAbstractButton *toggle, const Number &number)
{
    toggle->setFocusPolicy(Qt::TabFocus);
    connect(toggle, &QAbstractButton::clicked, this, [this, number](bool isOn) {
        m_dialogue.adjust([&](Preferences &preferences) { number(preferences.controls) = isOn ? 1 : 0; });
    });
    follow([toggle, number](const Preferences &preferences) {
        toggle->setVisible(!preferences.isExpert);
        toggle->setChecked(valueOf(number, preferences.controls) > 0);
    });
    return toggle;
}

QWidget *DialoguePanel::faderFor(const QString &name, const QString &text, bool hasNegatives, const Number &number)
{
    // A fader with two sides has fewer steps, so that its middle is easy to hit.
    const int steps = hasNegatives ? FaderSteps / 4 : FaderSteps;
    auto *fader = new Fader(hasNegatives ? -steps : 0, steps);
    fader->setObjectName(name + "Slider");
    fader->setAccessibleName(text);
    connect(fader, &QSlider::valueChanged, this, [this, number, steps](int step) {
        m_dialogue.adjust([&](Preferences &preferences) { number(preferences.controls) = double(step) / steps; });
    });
    follow([=](const Preferences &preferences) {
        const QSignalBlocker quiet(fader);
        const double value = valueOf(number, preferences.controls);
        fader->setValue(qRound(steps * value));
        fader->setToolTip((hasNegatives ? tr("%L1%: less of it to the left, and more to the right") : tr("%L1%"))
                              .arg(qRound(100 * value)));
    });
    return forExperts(fader);
}

void DialoguePanel::addMix()
{
    QGridLayout *grid = addGrid();
    int row = 0;
    const auto add = [&](const QString &pool, const QString &tip, double Wishes::*share) {
        const Number number = [share](Wishes &wishes) -> double & { return wishes.*share; };
        auto *toggle = new Switch(nameOfPool(pool));
        toggle->setObjectName(pool + "Switch");
        toggle->setToolTip(tip);
        QLabel *label = plainLabel(toggle->text());
        label->setToolTip(tip);
        grid->addWidget(toggleFor(toggle, number), row, 0, 1, 2);
        grid->addWidget(forExperts(label), row, 0);
        grid->addWidget(faderFor(pool, label->text(), false, number), row++, 1);
    };
    add("convergence", tr("Stay close to what you have drawn"), &Wishes::convergence);
    add("innovation", tr("Try something unlike what you have drawn"), &Wishes::innovation);
    add("guidelines", tr("Follow the guidelines that you choose below"), &Wishes::guidelines);
}

void DialoguePanel::addGuidelines()
{
    QLabel *legend = plainLabel(tr("Yours / suggested"), "muted");
    legend->setToolTip(
        tr("How much of each your level has, above, and how much it would have with the suggestion, below"));
    addHeading(tr("Guidelines"), {legend});
    QGridLayout *grid = addGrid();
    grid->setColumnStretch(2, 2);
    int row = 0;
    for (const ObjectiveInfo &guideline : guidelines()) {
        const Number number = [id = guideline.id](Wishes &wishes) -> double & { return wishes.weights[id]; };
        auto *box = new Tick(guideline.name);
        box->setObjectName(guideline.id + "Box");
        box->setToolTip(guideline.description);
        QLabel *label = plainLabel(guideline.name);
        label->setToolTip(guideline.description);
        auto *meter = new Meter;
        meter->setObjectName(guideline.id + "Meter");
        meter->setAccessibleName(guideline.name);
        grid->addWidget(toggleFor(box, number), row, 0, 1, 2);
        grid->addWidget(forExperts(label), row, 0);
        grid->addWidget(faderFor(guideline.id, guideline.name, guideline.worksBothWays, number), row, 1);
        grid->addWidget(meter, row, 2);
        follow([this, meter, position = std::size_t(row++)](const Preferences &) {
            const auto scoreIn = [position](const std::optional<Survey> &survey) {
                return survey ? std::optional(survey->scores[position]) : std::nullopt;
            };
            meter->setScores(scoreIn(m_board.survey()), scoreIn(m_dialogue.survey()));
        });
    }
    follow([grid](const Preferences &preferences) {
        grid->setColumnStretch(1, preferences.isExpert ? 3 : 1);
        grid->setVerticalSpacing(preferences.isExpert ? 2 : 6);
    });
}

void DialoguePanel::addFineSettings()
{
    QGridLayout *grid = addGrid();
    QLabel *heading = plainLabel(tr("Search"), "heading");
    heading->setContentsMargins(0, 10, 0, 2);
    heading->setIndent(0);
    grid->addWidget(forExperts(heading), 0, 0, 1, 2);

    QLabel *effort = plainLabel(tr("Quick to best"));
    effort->setToolTip(tr("Better suggestions take longer"));
    grid->addWidget(forExperts(effort), 1, 0);
    grid->addWidget(faderFor("effort", effort->text(), false, [](Wishes &wishes) -> double & { return wishes.effort; }),
                    1, 1);

    QLabel *reach = plainLabel(tr("Beyond focus"));
    reach->setToolTip(tr("How far suggestions may leave the focus"));
    auto *fader = new Fader(0, Preferences::FarthestReach);
    fader->setObjectName("reachSlider");
    fader->setAccessibleName(reach->text());
    connect(fader, &QSlider::valueChanged, this, [this](int cells) {
        m_dialogue.adjust([&](Preferences &preferences) { preferences.controls.reach = cells; });
    });
    follow([fader](const Preferences &preferences) {
        const QSignalBlocker quiet(fader);
        fader->setValue(preferences.controls.reach);
        fader->setToolTip(tr("Cells: %L1").arg(fader->value()));
    });
    grid->addWidget(forExperts(reach), 2, 0);
    grid->addWidget(forExperts(fader), 2, 1);

    const auto addFlag = [&](int row, const char *name, const QString &text, const QString &tip, bool Wishes::*flag) {
        auto *toggle = new Switch(text);
        toggle->setObjectName(name);
        toggle->setToolTip(tip);
        connect(toggle, &QCheckBox::clicked, this, [this, flag](bool isOn) {
            m_dialogue.adjust([&](Preferences &preferences) { preferences.controls.*flag = isOn; });
        });
        follow([toggle, flag](const Preferences &preferences) { toggle->setChecked(preferences.controls.*flag); });
        grid->addWidget(forExperts(toggle), row, 0, 1, 2);
    };
    addFlag(3, "joinsRegions", tr("May join separate regions"),
            tr("Let a suggestion connect parts that you have kept apart"), &Wishes::joinsRegions);
    addFlag(4, "asPublished", tr("Published algorithm"),
            tr("Search exactly as the 3Buddy paper does, which gives rougher results"), &Wishes::asPublished);
}

void DialoguePanel::addFocus()
{
    auto *section = new QWidget;
    auto *row = new QHBoxLayout(section);
    row->setContentsMargins(0, 8, 0, 0);
    row->addWidget(buttonFor(m_menu.clearFocus, Qt::ToolButtonTextOnly, ""));
    row->addStretch();
    row->addWidget(mirrorOf(m_menu.revealRest, tr("Reveal the rest")));
    m_column->addWidget(section);
    follow([this, section](const Preferences &) { section->setVisible(!m_board.area(Board::Area::Focus).isEmpty()); });
}

} // namespace modelgrove::levels
