#include <editor/editing/limbs.h>

#include <editor/document/document.h>
#include <sinew/author/edit/motion.h>
#include <sinew/author/humanoid/roles.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

/// The roles pass over twist bones.
std::optional<Chain> humanoidLimb(const Document& document, JointHandle tip) {
    const auto jointOf = [&](int role) {
        // The map is over the file's skeleton, which has no added root and no props.
        const std::int32_t joint = document.assembly().bones.joints[role];
        const std::vector<std::size_t> found =
            joint == rig::absent
                ? std::vector<std::size_t>()
                : document.model()->skeleton.findAll(document.sources()->model()->skeleton.joints[joint].label);
        return found.empty() ? JointHandle() : JointHandle{static_cast<std::uint32_t>(found.front())};
    };
    for (const int role :
         {author::role::hand(0), author::role::hand(1), author::role::foot(0), author::role::foot(1)}) {
        if (jointOf(role) == tip) {
            const int middle = author::role::parent(role);
            return Chain{.bone = tip, .middle = jointOf(middle), .root = jointOf(author::role::parent(middle))};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Chain> limbEndingAt(const Document& document, int tip) {
    const ik::Rig& rigging = document.definition()->data().rig;
    const JointHandle bone{static_cast<std::uint32_t>(tip)};
    for (const ik::NamedChain& each : rigging.chains) {
        if (each.chain.type == ChainType::TwoBone && each.chain.bone == bone) {
            return Chain{.bone = bone, .middle = each.chain.middle, .root = each.chain.root};
        }
    }
    if (const std::optional<Chain> limb = humanoidLimb(document, bone);
        limb && limb->middle && limb->root && rigging.isWithin(bone.index, limb->middle.index) &&
        rigging.isWithin(limb->middle.index, limb->root.index)) {
        return limb;
    }
    const author::EditRig& rig = *document.assembly().editRig;
    const std::vector<rig::Joint>& joints = rig.model->skeleton.joints;
    const std::int32_t middle = joints[tip].parent;
    const std::int32_t root = middle == rig::absent ? rig::absent : joints[middle].parent;
    if (root == rig::absent || root == rig.root || joints[root].isBone != joints[tip].isBone ||
        (rig.hips != rig::absent && rigging.isWithin(rig.hips, root))) {
        return std::nullopt;
    }
    return Chain{
        .bone = bone, .middle = {static_cast<std::uint32_t>(middle)}, .root = {static_cast<std::uint32_t>(root)}};
}

} // namespace sinew::editor
