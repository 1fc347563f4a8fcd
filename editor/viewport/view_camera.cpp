#include <editor/viewport/view_camera.h>

#include <sinew/render/box.h>

namespace sinew::editor {

void ViewCamera::resize(QSizeF size) {
    size_ = glm::max(glm::vec2(size.width(), size.height()), 1.0F);
    camera_.frame(framed_, size_);
    emit moved();
}

void ViewCamera::orbit(QPointF drag) {
    constexpr float degreesPerPixel = 0.4F;
    camera_.orbit(degreesPerPixel * glm::vec2(-drag.x(), drag.y()));
    takeOver();
}

void ViewCamera::pan(QPointF drag) {
    camera_.pan({drag.x(), drag.y()}, size_);
    takeOver();
}

void ViewCamera::zoom(double steps) {
    camera_.zoom(static_cast<float>(steps), subjectSize_);
    takeOver();
}

void ViewCamera::lookFrom(float heading, float elevation) {
    camera_.heading = heading;
    camera_.elevation = elevation;
    camera_.frame(framed_, size_);
    emit moved();
}

void ViewCamera::reset() {
    camera_ = {};
    subjectSize_ = 1.0F;
    takeOver();
}

void ViewCamera::frame(const StageFrame& frame, int joint) {
    const rig::Bounds subject = render::subjectBounds(*frame.model, frame.pose);
    if (const float size = render::diagonalOf(subject); std::isnormal(size)) {
        subjectSize_ = size;
    }
    leash_ = render::Leash(frame.pose, subjectSize_);
    framed_ = joint == rig::absent ? subject : render::jointSurroundings(*frame.model, frame.pose, joint);
    camera_.frame(framed_, size_);
    emit moved();
}

void ViewCamera::follow(const rig::PosedModel& pose) {
    shift(leash_.pull(pose));
}

void ViewCamera::catchUp(const StageFrame& frame) {
    leash_ = render::Leash(frame.pose, subjectSize_);
    if (const rig::Bounds subject = render::subjectBounds(*frame.model, frame.pose); !subject.isEmpty()) {
        shift(render::centerOf(subject) - camera_.target);
    }
}

void ViewCamera::shift(glm::vec3 offset) {
    if (offset != glm::vec3(0.0F)) {
        camera_.target += offset;
        framed_ = {framed_.min + offset, framed_.max + offset};
        emit moved();
    }
}

void ViewCamera::takeOver() {
    framed_ = {};
    emit moved();
}

} // namespace sinew::editor
