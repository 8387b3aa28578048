#include "explorationstarter.h"

#include "window/consent.h"

#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr int TextWidth = 560;
constexpr std::size_t MostProblems = 8;

/// Objectives that run a command wait until the user chooses them.
Settings settingsWith(const Profile &profile)
{
    Settings settings{.profile = profile};
    for (const Profile::Objective &objective : profile.objectives) {
        if (objective.command.words.isEmpty())
            settings.objectives << objective.id;
    }
    return settings;
}

QString withPlaces(const Diagnostics &problems)
{
    QStringList lines;
    for (const Diagnostic &problem : std::span(problems).first(std::min(problems.size(), MostProblems))) {
        const QString file = QDir::toNativeSeparators(problem.file);
        const QString place =
            problem.line > 0 ? ExplorationStarter::tr("%1, line %2").arg(file, QString::number(problem.line)) : file;
        lines << (place.isEmpty() ? problem.message : ExplorationStarter::tr("%1: %2").arg(place, problem.message));
    }
    if (problems.size() > MostProblems)
        lines << ExplorationStarter::tr("Further problems: %L1").arg(problems.size() - MostProblems);
    return lines.join("\n\n");
}

} // namespace

ExplorationStarter::ExplorationStarter(const Document &document, Workbench &workbench)
    : m_document(document),
      m_workbench(workbench),
      m_title(plainLabel({}, "heading")),
      m_details(plainLabel()),
      m_advice(plainLabel({}, "muted")),
      m_busy(new QProgressBar),
      m_retry(textButton(tr("Try Again"), tr("Read the model and its profile again"))),
      m_withoutProfile(textButton(tr("Explore Without It"), tr("Infer everything from the model instead")))
{
    setFocusPolicy(Qt::ClickFocus);
    m_title->setStyleSheet("font-size: 18px");
    m_details->setObjectName("causes");
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_busy->setRange(0, 0);
    m_busy->setFixedSize(240, 6);
    m_retry->setProperty("role", "primary");

    auto *column = new QVBoxLayout;
    column->setSpacing(14);
    column->addStretch();
    for (QLabel *label : {m_title, m_details, m_advice}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignHCenter);
        label->setFixedWidth(TextWidth);
        column->addWidget(label);
    }
    column->addWidget(m_busy, 0, Qt::AlignHCenter);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_retry);
    buttons->addWidget(m_withoutProfile);
    buttons->addStretch();
    column->addLayout(buttons);
    column->addStretch();
    auto *row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column);
    row->addStretch(1);

    connect(m_retry, &QToolButton::clicked, this, [this] { start(); });
    connect(m_withoutProfile, &QToolButton::clicked, this, [this] { start(false); });
}

void ExplorationStarter::start(bool withProfile)
{
    if (std::exchange(m_isStarting, true))
        return;
    showState(tr("Studying %1…").arg(m_document.name()), {},
              tr("Modelgrove learns what may vary from your model and from those beside it."));
    const auto work = [&catalog = m_workbench.plugins().catalog(), models = m_document.models(),
                       seed = m_document.resourceToSave(), withProfile](const Background::IsStale &) -> Outcome {
        const Result<Profile> profile = withProfile ? profileFor(seed.model, *models) : Profile();
        if (!profile)
            return {profile.diagnostics, true};
        Outcome outcome{Exploration::start(catalog, models, seed, settingsWith(*profile), 1, isAllowed)};
        if (outcome.exploration)
            append(outcome.exploration.diagnostics, profile.diagnostics);
        return outcome;
    };
    m_background.runLatest(work, [this](Outcome outcome) { finish(std::move(outcome)); });
}

void ExplorationStarter::finish(Outcome outcome)
{
    m_isStarting = false;
    const Diagnostics &problems = outcome.exploration.diagnostics;
    if (outcome.exploration) {
        m_workbench.notices().tell(problems);
        m_exploration = std::move(*outcome.exploration);
        Q_EMIT started();
    } else if (outcome.profileIsAtFault) {
        showState(tr("The profile cannot be used"), withPlaces(problems), tr("Correct the file, then try again."));
        m_withoutProfile->show();
    } else if (problems.back().code != NothingVariesCode) {
        showState(tr("The search cannot start"), withPlaces(problems), {});
    } else {
        showState(
            tr("There is nothing to explore"), tr("%1: %2.").arg(m_document.name(), problems.back().message),
            tr("Give the model or its language a number, a choice, a list of objects or a link, then try again."));
    }
}

void ExplorationStarter::showState(const QString &title, const QString &details, const QString &advice)
{
    m_title->setText(title);
    m_details->setText(details);
    m_details->setVisible(!details.isEmpty());
    m_advice->setText(advice);
    m_busy->setVisible(m_isStarting);
    m_retry->setVisible(!m_isStarting);
    m_withoutProfile->hide();
}

} // namespace modelgrove::workbench
