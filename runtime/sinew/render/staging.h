#pragma once

#include <sinew/render/scene.h>

#include <functional>
#include <stop_token>

namespace sinew::render {

/// Tight around the posed meshes, or around the bones of a model that has none. It visits every vertex.
rig::Bounds subjectBounds(const rig::Model& model, const rig::PosedModel& pose);

/// Around a joint's bone and the mesh that hangs on it, with enough of the subject beside it to know the place.
rig::Bounds jointSurroundings(const rig::Model& model, const rig::PosedModel& pose, std::size_t joint);

/// 0, so that a foot which sinks or floats shows; but the underside of a subject that is built around the origin, and
/// so lies well below it both in this pose and at rest.
float groundHeightUnder(const rig::Bounds& posed, const rig::Bounds& atRest);

/// Keeps a travelling character in view. It may stray a little first, so that a clip on the spot leaves the camera
/// still.
class Leash {
public:
    Leash() = default;
    Leash(const rig::PosedModel& pose, float subjectSize);

    /// How far the camera must move to keep up with this pose.
    glm::vec3 pull(const rig::PosedModel& pose);

private:
    glm::vec3 anchor_{0.0F};
    float lowestAnchor_ = 0.0F;
    float slack_ = 0.0F;
};

/// The cameras for a series of poses.
struct Shoot {
    std::vector<Camera> cameras; ///< One a pose. All have one direction and scale, and follow a travelling character.
    rig::Bounds subject;         ///< Around every pose, with the travel taken out.
};

/// Keeps the direction of `camera`, and comes as close as it can with every pose whole in a picture of that size.
/// Once stopped, it has fewer cameras than poses.
Shoot planShoot(const rig::Model& model, std::size_t count, const std::function<rig::PosedModel(std::size_t)>& poseAt,
                Camera camera, glm::vec2 size, const std::stop_token& stop = {});

std::size_t triangleCount(const rig::Model& model);

} // namespace sinew::render
