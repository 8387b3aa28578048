#include "diagramcontroller.h"

#include <QPointer>

#include <algorithm>
#include <utility>

namespace modelgrove::workbench {

namespace {

constexpr int MoreAtOnce = 50;

}

class DiagramController::Arranging : public QUndoCommand
{
public:
    Arranging(DiagramController &controller, const QString &action, DiagramState after, bool rearranges)
        : QUndoCommand(action), m_controller(&controller), m_other(std::move(after)), m_rearranges(rearranges)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (m_controller)
            m_controller->restore(std::exchange(m_other, m_controller->m_state), m_rearranges);
    }

private:
    QPointer<DiagramController> m_controller;
    DiagramState m_other;
    bool m_rearranges;
};

DiagramController::DiagramController(Document &document) : m_document(document)
{
    if (Result<DiagramState> stored = loadDiagramState(document.path(), document.model())) {
        m_state = std::move(*stored);
    } else {
        m_untold = stored.diagnostics;
        m_unreadableFor = document.path();
    }
    m_starter.setSingleShot(true);
    connect(&m_starter, &QTimer::timeout, this, &DiagramController::startLayout);
    connect(&document, &Document::modelChanged, this, &DiagramController::invalidate);
    connect(&document, &Document::replaced, this, &DiagramController::carryOver);
    connect(&document, &Document::saved, this, &DiagramController::save);
}

DiagramController::~DiagramController()
{
    if (m_running)
        m_running->stop.request_stop();
}

void DiagramController::setActive(bool active)
{
    m_active = active;
    if (active && m_stale)
        m_starter.start();
}

void DiagramController::setHeld(bool held)
{
    m_held = held;
    if (!held && m_finished)
        QTimer::singleShot(0, this, &DiagramController::adoptLayout);
}

void DiagramController::invalidate()
{
    m_stale = true;
    m_finished.reset();
    if (m_running)
        m_running->stop.request_stop();
    if (m_active)
        m_starter.start();
}

void DiagramController::startLayout()
{
    if (m_running || !m_stale || !m_active)
        return;
    m_stale = false;
    for (const Diagnostic &problem : std::exchange(m_untold, {}))
        Q_EMIT told(problem.severity, problem.toString());

    const Model &model = m_document.model();
    std::vector<ObjectId> centre;
    for (const DiagramItem &item : m_focus) {
        if (item.objectIn(model))
            centre.push_back(item.object);
    }
    const DiagramScope scope{.only = neighbourhoodOf(model, m_document.links(), m_state, centre,
                                                     [this](ObjectId id) { return m_document.usages(id); })};
    if (isFocused() && scope.only.empty()) {
        m_focus.clear();
        m_rearranged = true;
        Q_EMIT settingsChanged();
    }
    m_running = std::make_shared<Job>();
    ModelDiagram &diagram = m_running->diagram = diagramOf(model, m_document.links(), m_state, scope);
    for (std::size_t i = 0; i < diagram.nodes.size(); ++i) {
        const Identity identity = diagram.nodes[i].identity;
        diagram.picture.nodes[i].holdsItsPlace = m_holdingPlace.contains(identity);
        if (isFocused() && m_focusPositions.contains(identity))
            diagram.picture.nodes[i].position = m_focusPositions[identity];
    }
    const auto layOut = [job = m_running, kind = m_state.layout](const Background::IsStale &) {
        return render::layOut(job->diagram.picture, {.kind = kind, .stop = job->stop.get_token()});
    };
    m_background.runLatest(layOut, [this](render::LayoutOutcome outcome) {
        m_running->outcome = outcome;
        m_finished = m_stale ? nullptr : m_running;
        m_running.reset();
        adoptLayout();
        startLayout();
    });
}

void DiagramController::adoptLayout()
{
    if (m_held || !m_finished)
        return;
    const std::shared_ptr<Job> job = std::exchange(m_finished, nullptr);
    m_diagram = std::move(job->diagram);
    m_holdingPlace.clear();
    // From now on each node stays where it is, whatever is edited.
    for (std::size_t i = 0; i < m_diagram.nodes.size(); ++i) {
        const DiagramItem &item = m_diagram.nodes[i];
        const Object object = item.objectIn(m_document.model());
        if (object && isFocused())
            m_focusPositions[item.identity] = *m_diagram.picture.nodes[i].position;
        else if (object && item.kind == DiagramItem::Kind::Object)
            m_state.of(object).position = m_diagram.picture.nodes[i].position;
    }
    Q_EMIT diagramChanged(std::exchange(m_rearranged, false));
    if (const auto notice = noticeFor(job->outcome); notice && std::exchange(m_lastTold, job->outcome) != job->outcome)
        Q_EMIT told(notice->severity, notice->message);
}

void DiagramController::change(const QString &action, DiagramState after, bool rearranges)
{
    after.customised = true;
    m_document.undoStack().push(new Arranging(*this, action, std::move(after), rearranges));
}

void DiagramController::restore(const DiagramState &state, bool rearranges)
{
    // What is collapsed is not undone, and a side file that may have been written stays up to date.
    for (auto node = state.nodes.begin(); node != state.nodes.end(); ++node) {
        NodeState &own = m_state.nodes[node.key()];
        own.object = node->object;
        own.position = node->position;
    }
    m_state.styles = state.styles;
    m_state.containment = state.containment;
    m_state.layout = state.layout;
    m_state.customised = m_state.customised || state.customised;
    m_rearranged = m_rearranged || rearranges;
    invalidate();
    Q_EMIT settingsChanged();
}

void DiagramController::move(const std::vector<std::pair<int, QPointF>> &positionsByNode)
{
    DiagramState after = m_state;
    for (const auto &[node, position] : positionsByNode) {
        const DiagramItem &item = m_diagram.nodes[node];
        m_holdingPlace << item.identity;
        if (isFocused())
            m_focusPositions[item.identity] = position;
        else if (const Object object = item.objectIn(m_document.model()))
            after.of(object).position = position;
    }
    if (isFocused())
        invalidate();
    else
        change(tr("Move in Diagram"), std::move(after), false);
}

void DiagramController::layOutAnew(render::LayoutKind kind)
{
    m_focusPositions.clear();
    DiagramState after = m_state;
    after.layout = kind;
    if (!isFocused())
        after.forgetPositions();
    change(tr("Lay Out Diagram"), std::move(after), true);
}

void DiagramController::setContainment(Containment containment)
{
    DiagramState after = m_state;
    after.containment = containment;
    after.forgetPositions();
    change(containment == Containment::Nested ? tr("Nest Children") : tr("Link Children"), std::move(after), true);
}

void DiagramController::setStyle(const QString &className, const ClassStyle &style)
{
    DiagramState after = m_state;
    if (style.isDefault())
        after.styles.remove(className);
    else
        after.styles[className] = style;
    if (after.styles != m_state.styles)
        change(tr("Change Class Style"), std::move(after), false);
}

void DiagramController::welcome(ObjectId id, std::optional<QPointF> position)
{
    const Object object(m_document.model(), id);
    m_state.of(object.container()).collapsed = false;
    m_state.of(object).position = isFocused() ? std::nullopt : position;
    m_state.customised = m_state.customised || m_state.of(object).position;
    if (isFocused())
        m_focus.push_back(DiagramItem::of(object));
    if (isFocused() && position)
        m_focusPositions[m_focus.back().identity] = *position;
    invalidate();
}

/// Until the user arranges something, a diagram that gains or loses much is better laid out anew.
void DiagramController::loosenUnlessPlaced()
{
    if (!m_state.customised)
        m_state.forgetPositions();
    invalidate();
}

void DiagramController::setCollapsed(const std::vector<DiagramItem> &items, bool collapsed)
{
    for (const DiagramItem &item : items) {
        if (const Object object = item.objectIn(m_document.model())) {
            m_state.of(object).collapsed = collapsed;
            m_holdingPlace << item.identity;
        }
    }
    if (items.size() == 1 && hasClassDiagram(m_document.model()))
        return invalidate();
    m_rearranged = m_rearranged || (items.size() > 1 && !m_state.customised);
    loosenUnlessPlaced();
}

void DiagramController::showMore(const DiagramItem &more)
{
    if (const Object owner = more.objectIn(m_document.model())) {
        m_state.of(owner).extraChildren += MoreAtOnce;
        m_state.of(owner).collapsed = false;
    } else if (more.object == ObjectId::None) {
        m_state.extraRoots += MoreAtOnce;
    }
    loosenUnlessPlaced();
}

void DiagramController::focusOn(const std::vector<ObjectId> &objects)
{
    m_focus.resize(objects.size());
    std::ranges::transform(objects, m_focus.begin(),
                           [this](ObjectId id) { return DiagramItem::of({m_document.model(), id}); });
    m_focusPositions.clear();
    m_rearranged = true;
    invalidate();
    Q_EMIT settingsChanged();
}

void DiagramController::carryOver(const Model &previous)
{
    m_state = carriedOver(m_state, previous, m_document.model());
    m_rearranged = m_rearranged || isFocused();
    m_focus.clear();
    // The picture may stay until the next is ready, but what it stood for is gone.
    std::ranges::fill(m_diagram.nodes, DiagramItem());
    std::ranges::fill(m_diagram.edges, DiagramItem());
    for (std::vector<DiagramItem> &rows : m_diagram.rows)
        std::ranges::fill(rows, DiagramItem());
    m_diagram.canvas = {};
    invalidate();
    Q_EMIT settingsChanged();
}

void DiagramController::save()
{
    // A side file that has been mended since it was refused holds what this view has never seen.
    const QString &path = m_document.path();
    if (m_state.customised && path == m_unreadableFor) {
        if (const Result<DiagramState> stored = loadDiagramState(path, m_document.model());
            stored && stored->customised) {
            Q_EMIT told(
                Severity::Warning,
                tr("%1 has changed, so it was left as it is. Open the model again to use it.").arg(sideFileOf(path)));
            return;
        }
    }
    const Diagnostics problems = saveDiagramState(m_state, path, m_document.model());
    if (m_state.customised && problems.empty())
        m_unreadableFor.clear();
    for (const Diagnostic &problem : problems)
        Q_EMIT told(problem.severity, problem.toString());
}

} // namespace modelgrove::workbench
