#pragma once

#include <sinew/author/retarget/body_pose.h>
#include <sinew/author/retarget/links.h>

namespace sinew::author {

/// Poses the target like the source, on a ground at height 0.
class TargetPoser {
public:
    /// Corrections that only a whole clip can tell.
    struct Nudge {
        std::array<glm::vec3, 2> feet{};
        float lift = 0.0F;
    };

    TargetPoser(const Body& source, const Body& target);

    const std::vector<Link>& links() const { return links_; }
    const BodyPose& pose(const BodyPose& source, float sourceGround, const Nudge& nudge);
    /// The source's supports in the last pose, at the target's size.
    const Supports& wanted() const { return wanted_; }

private:
    void copyTurns(const BodyPose& source);
    void alignHinge(int upper, glm::vec3 ideal, glm::vec3 idealBend);
    void shareWristTwist(int side);
    void placeJoints(glm::vec3 betweenHips);
    void fitFeet();
    void settleOnGround();
    void raise(float height);

    int jointOf(int part) const { return target_.figure.joints[part]; }

    const Body& source_;
    const Body& target_;
    float ratio_; ///< Of the legs' lengths.
    std::vector<Link> links_;
    std::array<std::vector<TwistBone>, 2> twistBones_;
    BodyPose pose_;
    Supports wanted_;
};

} // namespace sinew::author
