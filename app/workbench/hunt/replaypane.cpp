#include "replaypane.h"

#include "experiment/pieces.h"
#include "files/mediadialog.h"
#include "playback/timeline.h"

#include <modelgrove/sdk/controls.h>
#include <modelgrove/sdk/domainui.h>
#include <modelgrove/sdk/replayer.h>

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace modelgrove::workbench {

using namespace hunting;

/// Gives the timeline and the export of media the replay, in place of a model's own preview.
class ReplayPane::Film : public DomainUiPlugin
{
public:
    render::AnimationPointer animate(const Model &, const QVariantMap &) const override { return animation; }

    render::AnimationPointer animation;
};

class ReplayPane::Stage : public render::StageWidget
{
public:
    explicit Stage(const Film &film) : m_film(film), m_timeline(new Timeline(playback(), film, false))
    {
        setObjectName("replay");
        setAccessibleName(Tr::tr("Replay"));
        enableOrbit();
        m_timeline->setOffersHiding(false);
        connect(&playback(), &render::Playback::viewChanged, this, &Stage::aim);
    }

    Timeline *timeline() const { return m_timeline; }

    void restart()
    {
        m_timeline->setAnimation(m_film.animation);
        playback().seek(playback().isPaused() && m_film.animation ? m_film.animation->showcaseTime() : 0);
        aim();
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        StageWidget::resizeEvent(event);
        aim();
    }

private:
    void aim()
    {
        std::vector<render::Viewport> shown;
        if (m_film.animation && !size().isEmpty()) {
            shown = {{rect(), m_film.animation,
                      render::Camera::fitting(m_film.animation->bounds(), float(width()) / float(height()))}};
            shown.front().camera.halfHeight /= playback().viewpoint().zoom;
        }
        setViewports(std::move(shown));
    }

    const Film &m_film;
    Timeline *m_timeline;
};

ReplayPane::ReplayPane(Workbench &workbench)
    : m_workbench(workbench),
      m_film(std::make_unique<Film>()),
      m_title(heading({}, 16)),
      m_details(paragraph({}, "muted")),
      m_export(textButton(
          Tr::tr("Export…"), Tr::tr("Save the replay as a GIF, a film strip or pictures"),
          [this] { showMediaDialog(m_game->model(), *m_film, *m_game, m_stage->playback(), m_workbench, *this); })),
      m_stage(new Stage(*m_film)),
      m_preview(stackedOver(m_stage, m_stage->timeline()))
{
    m_details->setObjectName("match");
    auto *top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_export);
    auto *words = new QVBoxLayout;
    words->setContentsMargins(14, 10, 14, 10);
    words->setSpacing(4);
    words->addLayout(top);
    words->addWidget(m_details);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(words);
    column->addWidget(m_preview, 1);
    column->addStretch();
    showMessage({});
}

ReplayPane::~ReplayPane()
{
    // They refer to the film, which goes before child widgets do.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void ReplayPane::showMessage(const QString &message)
{
    m_title->setText(message);
    m_details->clear();
    m_export->hide();
    m_preview->hide();
}

void ReplayPane::showMatch(const Hunt &hunt, const Match &match, const Trace &marked)
{
    const Model &game = hunt.cast[Role::Game];
    const Result<const DomainUiPlugin *> domain = domainUiOf(game, m_workbench.plugins());
    // A command may play the same models by other rules.
    const auto *replayer = domain && hunt.game ? dynamic_cast<const Replayer *>(*domain) : nullptr;
    const Cast cast{{game, hunt.modelOf(Role::Player, match.player), hunt.modelOf(Role::Scenario, match.scenario)}};
    m_film->animation = replayer ? replayer->replay(cast, match.seed, marked) : nullptr;
    if (!m_game)
        m_game = std::make_unique<Document>(hunt.models, Resource{game, {}}, QString());
    else
        m_game->reset(hunt.models, {game, {}}, {}, false);

    QStringList lines{Tr::tr("Scenario: %1").arg(genomeText(hunt, Role::Scenario, match.scenario)),
                      Tr::tr("Player: %1").arg(genomeText(hunt, Role::Player, match.player))};
    QStringList names;
    for (const Element element : match.trace)
        names << elementText(hunt, element);
    lines << Tr::tr("Trace: %1").arg(names.join(", "));
    if (!m_film->animation)
        lines << Tr::tr("This game has no replay here. To see the duel in it, use the seed %1.").arg(match.seed);
    m_title->setText(Tr::tr("%1: %2").arg(symptomText(match.verdict.symptom), outcomeText(match.verdict)));
    m_details->setText(lines.join('\n'));
    m_export->setVisible(m_film->animation != nullptr);
    m_preview->setVisible(m_film->animation != nullptr);
    m_stage->restart();
}

} // namespace modelgrove::workbench
