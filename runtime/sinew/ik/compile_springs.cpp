#include <sinew/ik/compiling.h>
#include <sinew/ik/turns.h>

namespace sinew::ik {
namespace {

/// A bone swings the child that lies furthest from it. Meshes and empties on a bone are only carried.
void addSpringJoints(const project::SpringBones& source, std::uint32_t top, const rig::Skeleton& skeleton, Rig& rig) {
    const std::vector<rig::Joint>& joints = skeleton.joints;
    const auto swings = [&](std::uint32_t joint) { return joints[joint].isBone || !joints[top].isBone; };
    std::vector<std::uint32_t> entries(joints.size(), none); // For each joint, its own or the nearest above it.
    for (std::uint32_t joint = top; joint < rig.subtreeEnds[top]; ++joint) {
        SpringJoint bone{joint, joint == top ? none : entries[joints[joint].parent]};
        entries[joint] = bone.parent;
        float longest = 0.0F;
        for (std::uint32_t child = joint + 1; child < rig.subtreeEnds[joint]; child = rig.subtreeEnds[child]) {
            if (const float length = glm::length(joints[child].rest.translation); swings(child) && length > longest) {
                longest = length;
                bone.child = child;
            }
        }
        if (bone.child == none) {
            // It goes on as the bone before it does.
            const Transform& rest = joints[joint].rest;
            const glm::vec3 onward = glm::conjugate(rest.rotation) * rest.translation * rig::undoingScale(rest.scale);
            const glm::vec3 direction = joint == top ? glm::vec3(0, 1, 0) : unitOr(onward, {0, 1, 0});
            const float metres = static_cast<float>(source.tip.value_or(joint == top ? 0.1 : 0.0));
            bone.end = source.tip || joint == top ? direction * metres * glm::abs(rig.unitsPerMetre[joint]) : onward;
        }
        if (swings(joint) && (bone.child != none || bone.end != glm::vec3(0.0F))) {
            entries[joint] = static_cast<std::uint32_t>(rig.springJoints.size());
            rig.springJoints.push_back(bone);
        }
    }
}

} // namespace

void compileSprings(const RigSource& source, Rig& rig) {
    for (const project::Collider& collider : source.rigging.colliders) {
        const std::uint32_t joint = source.at("colliders." + collider.name).joint(collider.bone);
        const glm::vec3 units = joint == none ? glm::vec3(1.0F) : rig.unitsPerMetre[joint];
        rig.colliders.push_back(
            {joint, {collider.position * units, collider.end * units}, static_cast<float>(collider.radius)});
    }
    std::vector<std::pair<std::uint32_t, std::string>> tops;
    for (const project::SpringBones& bones : source.rigging.springs) {
        const Finder find = source.at("springs." + bones.name);
        const std::uint32_t top = find.joint(bones.bone);
        const double limit = glm::radians(bones.limit);
        Spring spring{.joints = {static_cast<std::uint32_t>(rig.springJoints.size())},
                      .stiffness = static_cast<float>(bones.stiffness),
                      .damping = static_cast<float>(bones.damping),
                      .gravity = bones.gravity,
                      .limitCosine = static_cast<float>(std::cos(limit)),
                      .limitSine = static_cast<float>(std::sin(limit)),
                      .radius = static_cast<float>(bones.radius)};
        for (const std::string& name : bones.colliders.value_or(std::vector<std::string>())) {
            spring.colliders.push_back(find.among(source.rigging.colliders, name, "collider"));
        }
        if (top == none) {
            continue;
        }
        for (std::uint32_t index = 0; index < rig.colliders.size() && !bones.colliders; ++index) {
            if (!rig.isWithin(rig.colliders[index].joint, top)) {
                spring.colliders.push_back(index);
            }
        }
        const auto rival = std::ranges::find_if(
            tops, [&](const auto& other) { return rig.isWithin(top, other.first) || rig.isWithin(other.first, top); });
        if (rival != tops.end()) {
            find.error(
                fmt::format(R"(some of its bones are in the springs "{}" too; each takes its bone and all below it)",
                            rival->second));
            continue;
        }
        tops.emplace_back(top, bones.name);
        addSpringJoints(bones, top, source.model.skeleton, rig);
        spring.joints.count = static_cast<std::uint32_t>(rig.springJoints.size()) - spring.joints.first;
        rig.springs.push_back(std::move(spring));
    }
}

} // namespace sinew::ik
