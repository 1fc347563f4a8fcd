#pragma once

#include <sinew/author/edit/motion.h>

namespace sinew::author {

/// How a rig's left and right sides answer to each other. Sides are paired by name, or else by where they lie at rest.
class Symmetry {
public:
    explicit Symmetry(const EditRig& rig);

    /// The joint on the other side: itself in the middle, and rig::absent for one that only one side has.
    std::int32_t partner(std::uint32_t joint) const { return partners_[joint]; }
    /// Turns a value of the channel into that of its mirror image, and returns the channel that takes it.
    ChannelId mirror(ChannelId from, std::span<float> value, bool isTangent = false) const;

private:
    /// A joint's local transform from its partner's: the rotation is `before * q * after`.
    struct Link {
        glm::dmat3 move{1.0};
        glm::dquat before{1.0, 0.0, 0.0, 0.0};
        glm::dquat after{1.0, 0.0, 0.0, 0.0};
    };

    void link(const glm::dmat3& reflection, bool squaresUp);
    void mirrorWeights(std::uint32_t joint, std::span<float> weights) const;

    const EditRig& rig_;
    std::vector<std::int32_t> partners_;
    std::vector<Link> links_;
};

} // namespace sinew::author
