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
    camera_.isOrthographic = staysOrthographic_;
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
    camera_.isOrthographic = true;
    turnTo(heading, elevation);
}

void ViewCamera::setOrthographic(bool isOn) {
    camera_.isOrthographic = staysOrthographic_ = isOn;
    turnTo(camera_.heading, camera_.elevation);
}

void ViewCamera::turnTo(float heading, float elevation) {
    camera_.heading = heading;
    camera_.elevation = elevation;
    camera_.frame(framed_, size_);
    emit moved();
}

void ViewCamera::reset() {
    camera_ = {.isOrthographic = staysOrthographic_};
    subjectSize_ = 1.0F;
    takeOver();
}

void ViewCamera::frame(const StageFrame& frame, int joint, const rig::PosedModel* companion) {
    const rig::Bounds subject = render::subjectBounds(*frame.body, frame.pose);
    if (const float size = render::diagonalOf(subject); std::isnormal(size)) {
        subjectSize_ = size;
    }
    leash_ = render::Leash(frame.pose, subjectSize_);
    lag_ = glm::vec3(0.0F);
    framed_ = joint == rig::absent ? subject : render::jointSurroundings(*frame.body, frame.pose, joint);
    if (joint == rig::absent && companion != nullptr) {
        framed_ = render::unite(framed_, render::subjectBounds(*frame.body, *companion));
    }
    camera_.frame(framed_, size_);
    emit moved();
}

void ViewCamera::follow(const rig::PosedModel& pose, double seconds) {
    // Easing hides the surge of each stride. The limit keeps a sprinter in the picture.
    constexpr double easingSeconds = 0.2;
    const float longestLag = 0.15F * subjectSize_;
    const glm::vec3 pulled = leash_.pull(pose);
    const glm::vec3 behind = lag_ + pulled;
    if (glm::length(pulled) > longestLag) {
        lag_ = glm::vec3(0.0F);
    } else if (seconds > 0.0) {
        lag_ = behind * static_cast<float>(std::exp(-seconds / easingSeconds));
        lag_ *= longestLag / std::max(glm::length(lag_), longestLag);
    }
    shift(behind - lag_);
}

bool ViewCamera::hasLost(const rig::PosedModel& pose) const {
    render::Leash probe = leash_;
    return glm::length(probe.pull(pose)) > 0.5F * subjectSize_;
}

void ViewCamera::catchUp(const StageFrame& frame) {
    leash_ = render::Leash(frame.pose, subjectSize_);
    lag_ = glm::vec3(0.0F);
    if (const rig::Bounds subject = render::subjectBounds(*frame.body, frame.pose); !subject.isEmpty()) {
        shift(render::centerOf(subject) - camera_.target);
    }
}

void ViewCamera::startChase(const Placement& body) {
    if (!beforeChase_) {
        beforeChase_ = camera_;
        camera_.distance = 4.4F * subjectSize_;
        camera_.elevation = 27.0F;
        camera_.isOrthographic = staysOrthographic_;
    }
    camera_.heading = static_cast<float>(std::remainder(body.heading + 180.0, 360.0));
    camera_.target = glm::vec3(body.position) + glm::vec3(0.0F, 0.35F * subjectSize_, 0.0F);
    chased_.fill(body.position);
    takeOver();
}

void ViewCamera::chase(glm::dvec3 body, double seconds) {
    // Easing twice leaves no jolt. It is slower upward, where a body climbs in steps.
    const glm::dvec3 share = 1.0 - glm::exp(-seconds / glm::dvec3(0.07, 0.16, 0.07));
    const glm::dvec3 before = chased_[1];
    chased_[0] = glm::mix(chased_[0], body, share);
    chased_[1] = glm::mix(chased_[1], chased_[0], share);
    shift(chased_[1] - before);
}

void ViewCamera::overlook(const Placement& body) {
    startChase(body);
    camera_.distance = 7.0F * subjectSize_;
    camera_.heading = render::Camera().heading;
    camera_.elevation = 18.0F;
    takeOver();
}

void ViewCamera::endChase() {
    if (const std::optional<render::Camera> before = std::exchange(beforeChase_, std::nullopt)) {
        camera_ = *before;
        takeOver();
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
