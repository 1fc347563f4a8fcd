#include <sinew/rig/skeleton.h>

namespace sinew::rig {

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

} // namespace sinew::rig
