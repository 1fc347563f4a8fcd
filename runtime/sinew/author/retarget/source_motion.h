#pragma once

#include <sinew/author/retarget/body.h>

namespace sinew::author {

/// The lowest parts of a posed body. In world space, or as heights above the ground where that is said.
struct Supports {
    std::array<glm::vec3, 2> heels;
    std::array<glm::vec3, 2> balls;
    float others = 0.0F; ///< The height of the lowest of the hands, knees, hips, shoulders and head.

    glm::vec3 foot(int side) const { return heels[side].y < balls[side].y ? heels[side] : balls[side]; }
    glm::vec3 feet() const { return foot(0).y < foot(1).y ? foot(0) : foot(1); }
};

/// For each joint of a body, in world space. Only the entries of joints that are in use mean anything.
struct BodyPose {
    std::vector<glm::quat> turns;
    std::vector<glm::vec3> positions;
};

Supports supportsOf(const Body& body, const BodyPose& pose);

/// Poses the source's mapped bones, and those above them.
class SourceSampler {
public:
    SourceSampler(const Body& body, const rig::Clip& clip);

    const BodyPose& sample(double time);

private:
    void aimLimbs();

    const Body& body_;
    const rig::Clip& clip_;
    std::vector<int> joints_;
    std::vector<glm::quat> fromStanding_;
    Locals locals_;
    std::vector<Affine> world_;
    BodyPose pose_;
};

/// The joints that have a role, and their ancestors.
std::vector<bool> jointsInUse(const Body& body);

} // namespace sinew::author
