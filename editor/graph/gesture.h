#pragma once

#include <editor/graph/graph_editor.h>

#include <QLineF>

namespace sinew::editor::graph {

/// What is drawn over the graph during a drag, in scene pixels.
struct Feedback {
    QList<QRectF> ghosts; ///< Where boxes would go.
    QRectF band;
    QRectF target; ///< The box that a drop would change.
    QLineF wire;
    QString hint; ///< What a drop would do.
};

/// One drag. It changes the document only when it finishes, so dropping it cancels it.
class Gesture {
public:
    /// While a popup asks for the rest, the feedback stays.
    enum class Outcome { Done, Asking };

    virtual ~Gesture() = default;

    virtual Feedback move(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    virtual Outcome finish() = 0;
    virtual void cancel() {}
};

/// How a drag began.
struct Grab {
    GraphEditor& editor;
    Selection& selection;
    GraphScene scene;
    Hit hit;
    QPointF point;
    Qt::KeyboardModifiers modifiers;
};

std::unique_ptr<Gesture> startMoving(const Grab& grab);
std::unique_ptr<Gesture> startResizing(const Grab& grab);
std::unique_ptr<Gesture> startBand(const Grab& grab);
/// From a state's edge, or from an end of an arrow.
std::unique_ptr<Gesture> startConnecting(const Grab& grab);

/// Where a state that is dropped at that point would be.
QRectF ghostAt(QPointF point);
Feedback describeDrop(const GraphScene& scene, const ClipDrop& drop, QPointF point);

} // namespace sinew::editor::graph
