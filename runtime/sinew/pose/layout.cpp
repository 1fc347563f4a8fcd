#include <sinew/pose/layout.h>

#include <algorithm>

namespace sinew::pose {

Layout::Layout(const rig::Model& model) : morphs(model.restMorphWeights.size()) {
    std::vector<Transform> slots;
    for (const rig::Joint& joint : model.skeleton.joints) {
        if (joint.ignoresParentScale && joint.parent != rig::absent) {
            compensatedJoints.push_back(static_cast<std::uint32_t>(slots.size()));
        }
        slotJoints.push_back(static_cast<std::uint32_t>(slots.size()));
        slots.push_back(joint.rest);
        parents.push_back(joint.parent);
    }
    std::vector<std::uint32_t> depths(parents.size());
    for (std::uint32_t joint = 0; joint < parents.size(); ++joint) {
        if (parents[joint] == rig::absent) {
            roots.push_back(joint);
        } else {
            depths[joint] = depths[parents[joint]] + 1;
            constexpr std::uint32_t size = sizeof(Affine);
            links.push_back({joint * size, parents[joint] * size, static_cast<std::uint32_t>(firstRowOf(joint))});
        }
    }
    std::ranges::sort(links, {}, [&](const Link& link) {
        return std::pair(depths[link.modelBytes / sizeof(Affine)], link.modelBytes);
    });
    for (const rig::MeshInstance& instance : model.instances) {
        for (std::uint32_t target = 0; target < model.morphCount(instance); ++target) {
            const std::uint32_t component = target % 3;
            if (component == 0) {
                slotJoints.push_back(instance.joint);
                slots.emplace_back();
            }
            const std::size_t morph = instance.firstMorph + target;
            morphs[morph] = {static_cast<std::uint32_t>(slots.size() - 1), component};
            slots.back().translation[static_cast<int>(component)] = model.restMorphWeights[morph];
        }
    }
    rest.resize(groupsFor(slots.size()));
    slots.resize(rest.size() * groupSize);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        writeSlot(rest.data(), slot, slots[slot]);
    }
}

float Layout::morphWeight(const JointGroup* pose, std::size_t morph) const {
    const auto [slot, component] = morphs[morph];
    return pose[slot / groupSize].planes[translationPlane + component].lane[slot % groupSize];
}

Mask::Mask(const Layout& layout, std::span<const float> jointWeights)
    : weights(layout.groupCount()), groupIsUsed(layout.groupCount()) {
    for (std::size_t slot = 0; slot < layout.slotJoints.size(); ++slot) {
        const float weight = jointWeights[layout.slotJoints[slot]];
        weights[slot / groupSize].lane[slot % groupSize] = weight;
        groupIsUsed[slot / groupSize] |= weight > 0.0F ? 1 : 0;
    }
}

} // namespace sinew::pose
