#pragma once

#include <sinew/pose/layout.h>
#include <sinew/pose/tolerances.h>

namespace sinew::pose {

/// The time that one block covers, in seconds.
struct BlockSpan {
    float start;
    float end;
};

/// The keys that shape a curve within a span: those inside it, and the nearest one on each side.
struct KeyRange {
    std::size_t first;
    std::size_t last; ///< Included.
};

KeyRange keysShaping(const rig::Curve& curve, BlockSpan span);

/// The most that a change to one joint's channels can move the skin, over a span of a clip.
struct Lever {
    float translation = 0.0F; ///< Metres for each of the parent's units.
    float rotation = 0.0F;    ///< Metres a radian: how far the skin of the joint and those below it reaches.
    float scale = 0.0F;

    /// `change` is the distance between two values; for a rotation, between two quaternions.
    PoseError errorOf(rig::Channel channel, float change) const {
        if (channel == rig::Channel::Rotation) {
            return {2.0F * change * rotation, 2.0F * change};
        }
        return {change * (channel == rig::Channel::Scale ? scale : translation), 0.0F};
    }
};

/// One for each joint.
std::vector<Lever> leversOf(const Layout& layout, const Tolerances& tolerances, const rig::Clip& clip, BlockSpan span);

/// For each group, how far in metres the largest of its joints reaches at rest.
std::vector<float> groupReaches(const Layout& layout, const Tolerances& tolerances);

} // namespace sinew::pose
