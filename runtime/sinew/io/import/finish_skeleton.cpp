#include <sinew/io/import/finish.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/rig/soundness.h>

#include <unordered_map>

namespace sinew::io {
namespace {

void labelJoints(std::vector<rig::Joint>& joints) {
    std::unordered_map<std::string_view, int> uses;
    for (const rig::Joint& joint : joints) {
        ++uses[joint.name];
    }
    for (std::size_t index = 0; index < joints.size(); ++index) {
        const std::string& name = joints[index].name;
        const bool looksLikeLabel = name.starts_with('#') && name.find_first_not_of("0123456789", 1) == name.npos;
        joints[index].label = name.empty() || uses[name] > 1 || looksLikeLabel ? "#" + std::to_string(index) : name;
    }
}

void finishRest(rig::Joint& joint) {
    if (!rig::isFinite(joint.rest)) {
        refuseDamaged("the transform of node \"{}\" has a number that is not finite", joint.label);
    }
    // A zero quaternion gives no rotation.
    joint.rest.rotation = glm::quat(glm::normalize(glm::dquat(joint.rest.rotation)));
}

/// The joints' indices, each followed by those below it. Siblings keep their order.
std::vector<std::uint32_t> depthFirstOrder(const std::vector<rig::Joint>& joints) {
    std::vector<std::vector<std::uint32_t>> children(joints.size());
    std::vector<std::uint32_t> pending;
    for (auto index = static_cast<std::uint32_t>(joints.size()); index-- > 0;) {
        const std::int32_t parent = joints[index].parent;
        (parent == rig::absent ? pending : itemAt(children, parent, "node")).push_back(index);
    }
    std::vector<std::uint32_t> order;
    while (!pending.empty()) {
        order.push_back(pending.back());
        pending.pop_back();
        pending.insert(pending.end(), children[order.back()].begin(), children[order.back()].end());
    }
    if (order.size() < joints.size()) {
        refuseDamaged("the nodes form a cycle: one is its own ancestor");
    }
    return order;
}

void checkDepth(const std::vector<rig::Joint>& sorted) {
    std::vector<std::size_t> depths;
    for (const rig::Joint& joint : sorted) {
        limits::checkJointDepth(depths.emplace_back(joint.parent == rig::absent ? 1 : depths[joint.parent] + 1));
    }
}

void renumberJoints(rig::Model& model, const std::vector<std::uint32_t>& newIndex) {
    for (rig::Skin& skin : model.skins) {
        for (std::uint32_t& joint : skin.joints) {
            joint = itemAt(newIndex, static_cast<std::int32_t>(joint), "node");
        }
    }
    for (rig::MeshInstance& instance : model.instances) {
        instance.joint = itemAt(newIndex, instance.joint, "node");
    }
    for (rig::Clip& clip : model.clips) {
        for (rig::Curve& curve : clip.curves) {
            curve.joint = itemAt(newIndex, curve.joint, "node");
        }
    }
}

} // namespace

void finishSkeleton(rig::Model& model) {
    std::vector<rig::Joint>& joints = model.skeleton.joints;
    labelJoints(joints);
    std::ranges::for_each(joints, finishRest);

    std::vector<std::uint32_t> newIndex(joints.size());
    std::vector<rig::Joint> sorted;
    for (const std::uint32_t index : depthFirstOrder(joints)) {
        newIndex[index] = static_cast<std::uint32_t>(sorted.size());
        rig::Joint& joint = sorted.emplace_back(std::move(joints[index]));
        if (joint.parent != rig::absent) {
            joint.parent = static_cast<std::int32_t>(newIndex[joint.parent]);
        }
    }
    checkDepth(sorted);
    joints = std::move(sorted);
    renumberJoints(model, newIndex);
}

} // namespace sinew::io
