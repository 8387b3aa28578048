#include "timeline.h"

#include "lane.h"
#include "soundtrack.h"
#include "style/icons.h"
#include "viewmenu.h"

#include <modelgrove/render/trackoptions.h>
#include <modelgrove/sdk/controls.h>

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

constexpr int NameWidth = 124;
constexpr int RowHeight = 22;
constexpr int ButtonsWidth = 3 * RowHeight;
constexpr int LowestStage = 120;
constexpr int MostRowsShown = 6;
/// Beside an editor, where the timing of a staged animation is what is being worked on.
constexpr int MostStagedRowsShown = 9;
constexpr int Indent = 8;

QHBoxLayout *rowIn(QBoxLayout &column)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    column.addLayout(row);
    return row;
}

} // namespace

Timeline::Timeline(render::Playback &playback, const DomainUiPlugin &domain, bool offersLocks)
    : m_playback(playback),
      m_play(iconButton("pause", tr("Pause or play"))),
      m_sound(new Soundtrack(playback)),
      m_time(plainLabel({}, "muted")),
      m_ruler(new Lane(playback, true)),
      m_more(iconButton("more", tr("Background, guides and other ways of looking"))),
      m_tracks(new QScrollArea),
      m_offersLocks(offersLocks)
{
    setObjectName("timeline");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_play->setObjectName("play");
    m_ruler->setObjectName("ruler");
    m_ruler->setAccessibleName(tr("Time"));
    m_ruler->setToolTip(tr("Drag to scrub all previews in step. The arrow keys go frame by frame."));
    m_play->setFixedWidth(RowHeight + 4);
    m_sound->setFixedWidth(RowHeight + 4);
    m_time->setContentsMargins(6, 0, 0, 0);
    m_more->setObjectName("viewing");
    m_more->setFixedWidth(ButtonsWidth);
    m_more->setText(tr("View"));
    m_more->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_more->setMenu(makeViewMenu(playback, domain, m_more));
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_tracks->setWidgetResizable(true);
    m_tracks->setFrameShape(QFrame::NoFrame);
    m_tracks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 8, 4);
    column->setSpacing(0);
    QHBoxLayout *top = rowIn(*column);
    top->addWidget(m_play);
    top->addWidget(m_sound);
    top->addWidget(m_time);
    top->addWidget(m_ruler, 1);
    top->addWidget(m_more);
    column->addWidget(m_tracks);

    connect(m_play, &QToolButton::clicked, this, [this] { m_playback.setPaused(!m_playback.isPaused()); });
    // The ruler ends where the lanes do.
    connect(m_tracks->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int most) {
        m_more->setFixedWidth(ButtonsWidth + (most > 0 ? m_tracks->verticalScrollBar()->sizeHint().width() : 0));
    });
    connect(&playback, &render::Playback::ticked, this, &Timeline::showMoment);
    for (const auto signal : {&render::Playback::clockChanged, &render::Playback::viewChanged})
        connect(&playback, signal, this, &Timeline::showState);
    // Queued, since it leads to another animation.
    connect(&playback, &render::Playback::viewChanged, this, &Timeline::passOnHiddenTracks, Qt::QueuedConnection);
    makeRows({});
    hide();
}

void Timeline::setAnimation(const render::AnimationPointer &animation)
{
    if (std::exchange(m_animation, animation) == animation)
        return;
    setVisible(animation != nullptr);
    m_sound->setAnimation(animation);
    if (!animation)
        return;
    std::vector<render::Track> tracks = animation->tracks();
    // What is no longer there must not keep the rest hidden.
    render::Viewing viewing = m_playback.viewing();
    if (std::erase_if(viewing.solos, [&](render::TrackKey key) {
            return std::ranges::count(tracks, key, &render::Track::key) == 0;
        }) > 0)
        m_playback.setViewing(viewing);
    if (tracks.size() == 1 && !animation->isStaged() && viewing.shows(tracks.front().key))
        tracks.clear();
    if (!std::ranges::equal(tracks, m_rows, {}, &render::Track::key, &Row::key))
        makeRows(tracks);
    // So the ruler is exactly as long as the lanes below it.
    m_time->setFixedWidth(tracks.empty() ? 60
                                         : NameWidth - m_play->width() - (m_sound->isHidden() ? 0 : m_sound->width()));
    m_ruler->setTrack({}, animation->period());
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        const render::Track &track = tracks[index];
        QToolButton &name = *m_rows[index].name;
        name.setText(withoutMnemonics(fontMetrics().elidedText(track.name, Qt::ElideMiddle, name.maximumWidth() - 18)));
        name.setToolTip(plainTip(track.name));
        m_rows[index].lane->setTrack(track, animation->period());
    }
    showState();
}

void Timeline::makeRows(const std::vector<render::Track> &tracks)
{
    m_rows.clear();
    if (QWidget *old = m_tracks->takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const render::Track &track : tracks) {
        const Row &row = m_rows.emplace_back(
            Row{track.key, textButton({}, track.name, {}, "flat"), new Lane(m_playback, false),
                iconButton("solo", tr("Solo: show only this")), iconButton("mute", tr("Mute: hide this")),
                iconButton("lock", tr("Lock: keep this as it is while the rest evolves"))});
        const int indent = std::min(track.depth, 5) * Indent;
        row.name->setAccessibleName(track.name);
        row.name->setToolButtonStyle(Qt::ToolButtonTextOnly);
        row.name->setMaximumSize(NameWidth - indent, RowHeight);
        auto *head = new QWidget;
        head->setFixedSize(NameWidth, RowHeight);
        auto *inHead = new QHBoxLayout(head);
        inHead->setContentsMargins(indent, 0, 0, 0);
        inHead->addWidget(row.name, 0, Qt::AlignLeft);
        QHBoxLayout *line = rowIn(*column);
        line->addWidget(head);
        line->addWidget(row.lane, 1);
        for (QToolButton *button : {row.solo, row.mute, row.lock}) {
            button->setCheckable(true);
            button->setFixedSize(RowHeight, RowHeight);
            button->setEnabled(button == row.lock ? m_offersLocks : m_offersHiding);
            if (!button->isEnabled())
                button->setIcon({});
            line->addWidget(button);
        }
        const auto toggle = [this, key = track.key](std::set<render::TrackKey> render::Viewing::*set) {
            render::Viewing viewing = m_playback.viewing();
            if ((viewing.*set).erase(key) == 0)
                (viewing.*set).insert(key);
            m_playback.setViewing(viewing);
        };
        connect(row.solo, &QToolButton::clicked, this, [toggle] { toggle(&render::Viewing::solos); });
        connect(row.mute, &QToolButton::clicked, this, [toggle] { toggle(&render::Viewing::muted); });
        connect(row.lock, &QToolButton::clicked, this,
                [this, key = track.key](bool locked) { Q_EMIT lockToggled(key, locked); });
        connect(row.name, &QToolButton::clicked, this, [this, key = track.key] { Q_EMIT trackChosen(key); });
    }
    m_tracks->setWidget(body);
    const int most = m_animation && m_animation->isStaged() && !m_offersLocks ? MostStagedRowsShown : MostRowsShown;
    const int count = int(tracks.size());
    m_tracks->setMinimumHeight(std::min(count, 2) * RowHeight);
    m_tracks->setMaximumHeight(std::min(count, most) * RowHeight);
    m_tracks->setVisible(count > 0);
}

void Timeline::passOnHiddenTracks()
{
    if (!m_animation || !m_animation->isStaged())
        return;
    QVariantMap options = m_playback.options();
    for (const auto &[option, tracks] : {std::pair(render::MutedTracksOption, m_playback.viewing().muted),
                                         std::pair(render::SoloTracksOption, m_playback.viewing().solos)}) {
        QVariantList keys;
        for (const render::TrackKey key : tracks)
            keys << qulonglong(key);
        options.remove(option);
        if (!keys.isEmpty())
            options[option] = keys;
    }
    m_playback.setOptions(options);
}

void Timeline::showLocks(const std::set<render::TrackKey> &locked)
{
    m_locked = locked;
    showState();
}

void Timeline::showMoment()
{
    if (!m_animation || !isVisible())
        return;
    const double moment = m_playback.momentOf(*m_animation);
    m_time->setText(tr("%L1 s").arg(moment, 0, 'f', m_playback.isPaused() ? 2 : 1));
    m_ruler->setMoment(moment);
    for (const Row &row : m_rows)
        row.lane->setMoment(moment);
}

void Timeline::showState()
{
    const render::Viewing &viewing = m_playback.viewing();
    m_play->setIcon(icon(m_playback.isPaused() ? "play" : "pause"));
    for (const Row &row : m_rows) {
        row.solo->setChecked(viewing.solos.contains(row.key));
        row.mute->setChecked(viewing.muted.contains(row.key));
        row.lock->setChecked(m_locked.contains(row.key));
        QFont style = font();
        style.setStrikeOut(!viewing.shows(row.key));
        row.name->setFont(style);
    }
    showMoment();
}

QWidget *stackedOver(QWidget *stage, Timeline *timeline)
{
    auto *both = new QWidget;
    auto *column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    stage->setMinimumHeight(std::max(LowestStage, stage->minimumHeight()));
    column->addWidget(stage, 1);
    column->addWidget(timeline);
    return both;
}

} // namespace modelgrove::workbench
