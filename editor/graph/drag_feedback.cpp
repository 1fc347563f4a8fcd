#include <editor/graph/drag_feedback.h>

namespace sinew::editor {

void DragFeedback::show(const graph::Feedback& feedback, const graph::GraphCamera& camera, QPointF pointer) {
    ghosts_.clear();
    for (const QRectF& ghost : feedback.ghosts) {
        ghosts_.append(camera.toView(ghost));
    }
    band_ = camera.toView(feedback.band);
    target_ = camera.toView(feedback.target);
    wireStart_ = camera.toView(feedback.wire.p1());
    wireLength_ = feedback.wire.length() * camera.zoom;
    wireAngle_ = -feedback.wire.angle();
    hint_ = feedback.hint;
    pointer_ = pointer;
    emit changed();
}

} // namespace sinew::editor
