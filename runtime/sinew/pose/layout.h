#pragma once

#include <sinew/pose/joint_group.h>
#include <sinew/rig/model.h>

namespace sinew::pose {

/// How a model's pose is stored. Its first slots are the joints. Morph weights follow, three to a slot in place of its
/// translation, so every kernel blends, masks and adds them with no code of their own.
struct Layout {
    explicit Layout(const rig::Model& model);

    /// Where a morph weight is stored.
    struct MorphPlace {
        std::uint32_t slot;
        std::uint32_t component;
    };

    std::size_t groupCount() const { return rest.size(); }
    float morphWeight(const JointGroup* pose, std::size_t morph) const;

    std::vector<std::int32_t> parents;     ///< For each joint.
    std::vector<std::uint32_t> slotJoints; ///< For each slot, the joint whose mask weight it takes.
    std::vector<MorphPlace> morphs;        ///< For each of the model's morph weights.
    std::vector<JointGroup> rest;          ///< Unused lanes hold the identity.
    /// Those that ignore their parent's scale, in order. Most skeletons have none.
    std::vector<std::uint32_t> compensatedJoints;

    /// A joint and its parent, as the offsets that composing it needs.
    struct Link {
        std::uint32_t modelBytes;
        std::uint32_t parentBytes;
        std::uint32_t firstRow;
    };
    /// Those with no parent, and then the others by depth, so that neighbours do not wait for each other.
    std::vector<std::uint32_t> roots;
    std::vector<Link> links;
};

/// A weight for each slot, 0 to 1.
struct Mask {
    Mask(const Layout& layout, std::span<const float> jointWeights);

    std::vector<GroupFloats> weights;
    std::vector<std::uint8_t> groupIsUsed; ///< Kernels skip a group whose weights are all 0.
};

} // namespace sinew::pose
