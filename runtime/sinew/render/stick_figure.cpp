#include <sinew/render/stick_figure.h>

#include <sinew/render/box.h>

namespace sinew::render {

std::vector<Stick> stickFigureOf(const rig::Model& model) {
    const std::vector<rig::Joint>& joints = model.skeleton.joints;
    const bool hasBones = std::ranges::any_of(joints, &rig::Joint::isBone);
    const auto counts = [&](std::int32_t joint) {
        return joint != rig::absent && (joints[joint].isBone || !hasBones) && !joints[joint].isControl;
    };
    std::vector<Affine> rest;
    rig::Bounds bounds;
    for (const rig::Joint& joint : joints) {
        rest.push_back(joint.parent == rig::absent ? toAffine(joint.rest) : rest[joint.parent] * toAffine(joint.rest));
        bounds.include(rest.back().position());
    }
    constexpr float leastShare = 0.07F;
    std::vector<float> reaches(joints.size()); // Of each joint, along its longest chain.
    std::vector<Stick> sticks;
    for (auto joint = static_cast<std::int32_t>(joints.size()); joint-- > 0;) {
        const std::int32_t parent = joints[joint].parent;
        if (!counts(joint) || !counts(parent)) {
            continue;
        }
        const float reach = reaches[joint] + glm::distance(rest[joint].position(), rest[parent].position());
        reaches[parent] = std::max(reaches[parent], reach);
        const bool isFromGround = !counts(joints[parent].parent) &&
                                  glm::length(rest[parent].position()) < 0.01F * diagonalOf(bounds) &&
                                  model.skeleton.subtreeEnd(joint) == model.skeleton.subtreeEnd(parent) &&
                                  joint == parent + 1 && reaches[joint] > 0.0F;
        // A short bone counts where it ends a chain with no others beside it, as the head and the toes do.
        const bool isOnlyChild =
            joint == parent + 1 && model.skeleton.subtreeEnd(joint) == model.skeleton.subtreeEnd(parent);
        const float length = reach - reaches[joint];
        if (!isFromGround && (reach > leastShare * diagonalOf(bounds) ||
                              (isOnlyChild && length > 0.4F * leastShare * diagonalOf(bounds)))) {
            sticks.push_back({static_cast<std::uint32_t>(parent), static_cast<std::uint32_t>(joint)});
        }
    }
    return sticks;
}

} // namespace sinew::render
