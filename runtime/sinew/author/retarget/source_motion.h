#pragma once

#include <sinew/author/retarget/body_pose.h>

namespace sinew::author {

/// Poses the source's mapped bones, and those above them.
class SourceSampler {
public:
    SourceSampler(const Body& body, const rig::Clip& clip);

    const BodyPose& sample(double time);
    /// From now on, each foot is rotated by this before it is turned.
    void correctFeet(const std::array<glm::quat, 2>& corrections);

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
