#pragma once

#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/document.h>
#include <modelgrove/sdk/modeldiagram.h>

#include <QTimer>

namespace modelgrove::workbench {

/// Keeps the diagram of a document up to date, laying it out on another thread, and keeps what the user has arranged.
class DiagramController : public QObject
{
    Q_OBJECT

public:
    explicit DiagramController(Document &document);
    ~DiagramController() override;

    Document &document() const { return m_document; }
    const DiagramState &state() const { return m_state; }
    /// Laid out. After an edit it lags behind the model until diagramChanged().
    const ModelDiagram &diagram() const { return m_diagram; }
    bool isUpToDate() const { return !m_stale && !m_running && !m_finished; }
    bool isFocused() const { return !m_focus.empty(); }

    /// While it is not, edits cost nothing.
    void setActive(bool active);
    /// Keeps the diagram as it is during a gesture.
    void setHeld(bool held);

    // Steps on the document's undo stack.
    void move(const std::vector<std::pair<int, QPointF>> &positionsByNode);
    void layOutAnew(render::LayoutKind kind);
    void setContainment(Containment containment);
    void setStyle(const QString &className, const ClassStyle &style);

    /// Makes sure that a new object is shown, at the position if there is one.
    void welcome(ObjectId id, std::optional<QPointF> position);
    void setCollapsed(const std::vector<DiagramItem> &items, bool collapsed);
    void showMore(const DiagramItem &more);
    /// On nothing, to show all again.
    void focusOn(const std::vector<ObjectId> &objects);

Q_SIGNALS:
    /// With `rearranged`, nothing is where it was.
    void diagramChanged(bool rearranged);
    /// The styles, the containment, the focus or the model's descriptors.
    void settingsChanged();
    void told(modelgrove::Severity severity, const QString &message);

private:
    class Arranging;

    struct Job
    {
        ModelDiagram diagram;
        std::stop_source stop;
        render::LayoutOutcome outcome = render::LayoutOutcome::Done;
    };

    void change(const QString &action, DiagramState after, bool rearranges);
    void restore(const DiagramState &state, bool rearranges);
    void invalidate();
    void startLayout();
    void adoptLayout();
    void loosenUnlessPlaced();
    void carryOver(const Model &previous);
    void save();

    Document &m_document;
    DiagramState m_state;
    ModelDiagram m_diagram;
    std::vector<DiagramItem> m_focus;
    QHash<Identity, QPointF> m_focusPositions;
    QList<Identity> m_holdingPlace;
    Diagnostics m_untold;
    QString m_unreadableFor; ///< The model's path, if its side file could not be read.
    QTimer m_starter;
    std::shared_ptr<Job> m_running;
    std::shared_ptr<Job> m_finished;
    render::LayoutOutcome m_lastTold = render::LayoutOutcome::Done;
    bool m_active = false;
    bool m_held = false;
    bool m_stale = true;
    bool m_rearranged = true;
    Background m_background;
};

} // namespace modelgrove::workbench
