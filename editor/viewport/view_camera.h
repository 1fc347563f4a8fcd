#pragma once

#include <editor/transport/stage.h>
#include <sinew/render/staging.h>

#include <QPointF>
#include <QSizeF>

namespace sinew::editor {

/// The viewport's camera, as the user moves it. Drags and sizes are in logical pixels.
class ViewCamera : public QObject {
    Q_OBJECT

public:
    const render::Camera& camera() const { return camera_; }
    glm::vec2 size() const { return size_; }
    /// What was framed stays framed, until the user moves the camera.
    void resize(QSizeF size);

    void orbit(QPointF drag);
    void pan(QPointF drag);
    /// In notches of the wheel; positive moves closer.
    void zoom(double steps);
    /// It turns orthographic, until the next orbit.
    void lookFrom(float heading, float elevation);
    void turnTo(float heading, float elevation);
    /// This lasts through orbits.
    void setOrthographic(bool isOn);

    void reset();
    /// The joint's surroundings, or the whole character for an absent one, with any companion.
    void frame(const StageFrame& frame, int joint, const rig::PosedModel* companion);
    /// Eases after a character that has travelled to this pose in that many seconds. With 0 it jumps.
    void follow(const rig::PosedModel& pose, double seconds);
    /// Whether the pose is so far from the last one followed that it may be out of the picture.
    bool hasLost(const rig::PosedModel& pose) const;
    /// Centres the character without turning or zooming, and follows from there.
    void catchUp(const StageFrame& frame);

    /// Stands behind a driven character, far enough back to show the ground around it.
    void startChase(const Placement& body);
    /// Eases after it, and leaves direction and zoom to the user.
    void chase(glm::dvec3 body, double seconds);
    /// Stands back to show a crowd around it, and does not follow. `endChase` ends this too.
    void overlook(const Placement& body);
    /// Goes back to the direction and zoom from before the chase.
    void endChase();

signals:
    void moved();

private:
    void shift(glm::vec3 offset);
    void takeOver();

    render::Camera camera_;
    glm::vec2 size_{1.0F};
    rig::Bounds framed_; ///< Empty once the user has moved the camera.
    render::Leash leash_;
    glm::vec3 lag_{0.0F}; ///< How far the camera is behind the leash.
    std::optional<render::Camera> beforeChase_;
    std::array<glm::dvec3, 2> chased_{}; ///< The body's place, eased once and twice.
    float subjectSize_ = 1.0F;
    bool staysOrthographic_ = false;
};

} // namespace sinew::editor
