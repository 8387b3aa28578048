#include "levelview3d.h"

#include "overlays.h"
#include "props.h"
#include "walker.h"
#include "walkmap.h"

#include <modelgrove/render/stage.h>

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace modelgrove::levels {

namespace {

constexpr int ChunkCells = 32;
/// More would be too small to make out, and too slow to draw.
constexpr int MostCellsAcross = 256;
constexpr int QuietMilliseconds = 120;
constexpr std::size_t CellsOfQuickFrame = 2500;

/// The chunks of the relief have the numbers from FirstChunk on.
enum MeshNumber { SolidProps, TranslucentProps, Ghosts, Trail, FirstChunk };

QRect shownPartOf(const Level &level)
{
    const QSize size = level.size.boundedTo({MostCellsAcross, MostCellsAcross}).expandedTo({0, 0});
    const QPoint centre = level.entry ? level.entry->cell : level.rect().center();
    const auto start = [](int middle, int length, int all) {
        return std::max(0, std::min(middle - length / 2, all - length));
    };
    return {QPoint(start(centre.x(), size.width(), level.size.width()),
                   start(centre.y(), size.height(), level.size.height())),
            size};
}

} // namespace

struct LevelView3d::State
{
    Level level;
    std::optional<Level> suggestion;
    std::vector<QPoint> path;
    std::optional<std::pair<QColor, QColor>> suggestionColours;
    Relief relief;
    std::optional<Walker> walker; ///< While walking.
    bool isStale = false;
    QTimer timer;

    render::MeshView *view = nullptr;
    WalkMap *map = nullptr;
    QToolButton *orbit = nullptr;
    QToolButton *walk = nullptr;
    QLabel *hint = nullptr;
};

LevelView3d::LevelView3d(QWidget *parent) : QWidget(parent), m_state(std::make_unique<State>())
{
    m_state->view = new render::MeshView;
    m_state->view->setAccessibleName(tr("3D view"));
    m_state->view->setMinimumHeight(140);
    setFocusProxy(m_state->view);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_state->view, 1);
    addControls();
    updateControls();
    m_state->timer.setSingleShot(true);
    connect(&m_state->timer, &QTimer::timeout, this, [this] {
        // Hesitating within a stroke is no pause where a frame takes long enough to be felt.
        if (QGuiApplication::mouseButtons() != Qt::NoButton && m_state->level.cells.size() > CellsOfQuickFrame &&
            render::MeshView::isSoftwareRendered())
            scheduleRebuild();
        else
            rebuild();
    });
}

LevelView3d::~LevelView3d() = default;

void LevelView3d::addControls()
{
    State &state = *m_state;
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    const auto addButton = [&](const char *name, const QString &text, const QString &tip, auto act) {
        auto *button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, act);
        buttons->addWidget(button, 0, Qt::AlignTop);
        if (!render::hasOpenGl())
            button->hide();
        return button;
    };
    state.orbit = addButton("orbit", tr("Orbit"), tr("Look at the level from above"), [this] { setWalking(false); });
    state.walk =
        addButton("walk", tr("Walk"), tr("Walk through the level from its entry"), [this] { setWalking(true); });
    state.orbit->setCheckable(true);
    state.walk->setCheckable(true);
    buttons->addStretch();
    addButton("resetCamera", tr("Reset"), tr("Go back to the first viewpoint (Home)"), [this] {
        if (m_state->walker)
            setWalking(true);
        else
            m_state->view->resetCamera();
    });

    state.map = new WalkMap(state.level, *state.view);
    auto *over = new QVBoxLayout(state.view);
    over->setContentsMargins(8, 8, 8, 8);
    over->addLayout(buttons);
    over->addStretch();
    over->addWidget(state.map, 0, Qt::AlignRight);

    state.hint = new QLabel;
    state.hint->setObjectName("cameraHint");
    state.hint->setProperty("role", "muted");
    state.hint->setWordWrap(true);
    state.hint->setAlignment(Qt::AlignCenter);
    state.hint->setContentsMargins(8, 4, 8, 4);
    layout()->addWidget(state.hint);
    state.hint->setVisible(render::hasOpenGl());
}

void LevelView3d::setLevel(const Level &level)
{
    if (level == m_state->level)
        return;
    m_state->level = level;
    scheduleRebuild();
}

void LevelView3d::setSuggestion(std::optional<Level> suggestion)
{
    if (suggestion == m_state->suggestion)
        return;
    m_state->suggestion = std::move(suggestion);
    scheduleRebuild();
}

void LevelView3d::setPath(std::vector<QPoint> path)
{
    if (path == m_state->path)
        return;
    m_state->path = std::move(path);
    scheduleRebuild();
}

void LevelView3d::setSuggestionColours(const QColor &added, const QColor &removed)
{
    m_state->suggestionColours = {added, removed};
    scheduleRebuild();
}

void LevelView3d::setWalking(bool walking)
{
    State &state = *m_state;
    state.walker.reset();
    if (walking)
        state.walker.emplace(state.level, shownPartOf(state.level));
    if (const std::optional<QPoint> start = walking ? state.walker->start() : std::nullopt) {
        state.view->walk({.start = state.walker->feetAt(*start),
                          .heading = state.walker->headingAt(*start),
                          .eyeHeight = 0.56F,
                          .speed = 2.4F,
                          .sight = 14,
                          .step = [&state](const QVector3D &from, const QVector3D &to) {
                              return state.walker ? state.walker->step(from, to) : from;
                          }});
    } else {
        state.walker.reset();
        state.view->orbit();
    }
    rebuild();
    state.view->setFocus();
}

void LevelView3d::updateControls()
{
    State &state = *m_state;
    const bool walking = state.walker.has_value();
    state.orbit->setChecked(!walking);
    state.walk->setChecked(walking);
    state.walk->setEnabled(
        walking || std::ranges::any_of(state.level.cells, [&](int tile) { return !state.level.isSolid(tile); }));
    state.map->setVisible(walking);
    state.map->update();
    QString hint = walking ? tr("W A S D or arrows to walk · drag to look · Esc to leave")
                           : tr("Drag to turn · right-drag to move · wheel to zoom");
    if (const QRect area = state.relief.area(); !area.isEmpty() && area != state.level.rect())
        hint += '\n' + tr("Only the %1 × %2 cells round the entry are shown.").arg(area.width()).arg(area.height());
    state.hint->setText(hint);
}

void LevelView3d::scheduleRebuild()
{
    m_state->isStale = true;
    if (!isVisible() || !render::hasOpenGl())
        return;
    // In software a frame would hold up the brush, so it waits for a pause.
    if (render::MeshView::isSoftwareRendered())
        m_state->timer.start(QuietMilliseconds);
    else if (!m_state->timer.isActive())
        m_state->timer.start(QuietMilliseconds / 4);
}

void LevelView3d::rebuild()
{
    State &state = *m_state;
    if (!isVisible() || !render::hasOpenGl())
        return;
    state.isStale = false;
    const QRect area = shownPartOf(state.level);
    if (state.walker && !state.walker.emplace(state.level, area).start()) {
        state.walker.reset();
        state.view->orbit();
    }
    PlanColours colours = state.walker ? PlanColours(true) : PlanColours(palette());
    if (state.suggestionColours)
        std::tie(colours.added, colours.removed) = *state.suggestionColours;

    const Relief::Cut cut = state.walker ? Relief::Cut::Whole : Relief::Cut::Open;
    const Relief before = std::exchange(state.relief, Relief(state.level, area, cut, colours.isDark));
    const Relief &relief = state.relief;
    const bool afresh = before.area() != area || before.cut() != cut;
    if (afresh)
        state.view->clear();
    int number = FirstChunk;
    for (int y = area.top(); y <= area.bottom(); y += ChunkCells) {
        for (int x = area.left(); x <= area.right(); x += ChunkCells, ++number) {
            if (const QRect chunk(x, y, ChunkCells, ChunkCells); afresh || relief.differsFrom(before, chunk))
                state.view->setMesh(number, relief.meshOf(chunk));
        }
    }
    Props props = propsOf(state.level, relief, colours);
    state.view->setMesh(SolidProps, std::move(props.solid));
    state.view->setMesh(TranslucentProps, std::move(props.translucent));
    state.view->setMesh(Ghosts,
                        state.suggestion ? ghostsOf(state.level, *state.suggestion, relief, colours) : render::Mesh());
    state.view->setMesh(Trail, trailOf(state.path, relief, colours));
    state.view->setBounds(relief.bounds());
    updateControls();
}

void LevelView3d::showEvent(QShowEvent *)
{
    if (m_state->isStale)
        m_state->timer.start(0);
}

void LevelView3d::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        scheduleRebuild();
}

void LevelView3d::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_state->walker)
        setWalking(false);
    else
        QWidget::keyPressEvent(event);
}

} // namespace modelgrove::levels
