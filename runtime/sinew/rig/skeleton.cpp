#include <sinew/rig/skeleton.h>

#include <algorithm>
#include <cmath>

namespace sinew::rig {

glm::vec3 undoingScale(glm::vec3 parentScale) {
    const auto undo = [](float scale) { return std::abs(scale) < 1e-12F ? 1.0F : 1.0F / scale; };
    return {undo(parentScale.x), undo(parentScale.y), undo(parentScale.z)};
}

std::size_t Skeleton::subtreeEnd(std::size_t joint) const {
    std::size_t end = joint + 1;
    while (end < joints.size() && joints[end].parent >= static_cast<std::int32_t>(joint)) {
        ++end;
    }
    return end;
}

std::vector<std::size_t> Skeleton::findAll(std::string_view name) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < joints.size() && !name.empty(); ++index) {
        if (joints[index].name == name || joints[index].label == name) {
            found.push_back(index);
        }
    }
    return found;
}

std::vector<std::string> Skeleton::labels() const {
    std::vector<std::string> all;
    all.reserve(joints.size());
    for (const Joint& joint : joints) {
        all.push_back(joint.label);
    }
    return all;
}

std::vector<Affine> Skeleton::worldMatrices(std::span<const Transform> locals, const Affine& root) const {
    std::vector<Affine> world(locals.size());
    for (std::size_t joint = 0; joint < world.size(); ++joint) {
        const std::int32_t parent = joints[joint].parent;
        Affine local = toAffine(locals[joint]);
        if (joints[joint].ignoresParentScale && parent != absent) {
            const glm::vec3 factors = undoingScale(locals[parent].scale);
            for (int row = 0; row < 3; ++row) {
                local.rows[row] *= glm::vec4(glm::vec3(factors[row]), 1.0F);
            }
        }
        world[joint] = (parent == absent ? root : world[parent]) * local;
    }
    return world;
}

std::vector<Affine> Skeleton::restMatrices() const {
    std::vector<Transform> locals(joints.size());
    std::ranges::transform(joints, locals.begin(), &Joint::rest);
    return worldMatrices(locals);
}

} // namespace sinew::rig
