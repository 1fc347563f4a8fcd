#pragma once

#include <sinew/author/retarget/body_pose.h>
#include <sinew/author/retarget/links.h>

namespace sinew::author {

/// Turns poses in world space into curves of the target's joints.
class CurveWriter {
public:
    CurveWriter(const Body& body, std::span<const Link> links);

    void addKey(const BodyPose& pose);
    /// The curves of the keys added since the last call, which has a time for each.
    std::vector<rig::Curve> takeCurves(const std::vector<float>& times);

private:
    struct Track {
        int joint = rig::absent;
        int carrier = rig::absent; ///< The nearest joint above it that moves.
        bool slides = false;       ///< It is attached to something other than its carrier.
        glm::quat parentOrientation;
        glm::mat4 toParent;
        std::vector<float> rotations;
        std::vector<float> translations;
    };

    void addTrack(int joint, int anchor, const std::vector<bool>& moves);
    void addStandingCurves(std::vector<rig::Curve>& curves) const;

    const Body& body_;
    int root_;
    std::vector<Track> tracks_;
};

} // namespace sinew::author
