#pragma once

#include <sinew/author/retarget/body_pose.h>
#include <sinew/author/retarget/links.h>

namespace sinew::author {

/// The outermost vertices around each linked bone of a body, but for its feet. Flesh on other bones, such as a tail's
/// or a cape's, and whatever the hands hold, is left out: it would not bear the body.
class Flesh {
public:
    Flesh(const Body& body, std::span<const Link> links);

    /// How far the body has to rise to be out of a ground at height 0. While the source is on its feet alone, as
    /// `wanted` tells, only the head counts, and the arms do not while the hips are over both feet: a hem or a long arm
    /// must not lift a crouching body off them.
    float depth(const BodyPose& pose, const Supports& wanted) const;

private:
    struct Pull {
        int joint = rig::absent;
        float weight = 0.0F;
    };
    struct Point {
        glm::vec3 position; ///< In the standing pose.
        std::vector<Pull> pulls;
    };
    struct Part {
        int joint = rig::absent;
        bool isOfArm = false;
        float reach = 0.0F; ///< From the joint to its furthest point.
        std::vector<Point> points;
    };

    static std::vector<Pull> pullsOf(const rig::Model& model, const rig::MeshInstance& instance,
                                     const rig::Primitive& primitive, std::size_t vertex);
    float depthOf(const Part& part, const BodyPose& pose) const;
    void addPart(int joint, std::span<const Point> points, std::span<const int> carriers);

    const Body& body_;
    std::vector<Part> parts_;
};

/// For each key, a height that is at least its depth, and that comes and goes without a jolt.
std::vector<float> smoothLifts(std::span<const float> depths, std::span<const float> times);

} // namespace sinew::author
