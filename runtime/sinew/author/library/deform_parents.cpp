#include <sinew/author/library/deform_parents.h>

#include <algorithm>
#include <map>

namespace sinew::author {
namespace {

/// "ORG-spine" and "DEF-spine" give "spine".
std::string_view withoutRolePrefix(std::string_view name) {
    const std::size_t end = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return end >= 3 && end < name.size() && (name[end] == '-' || name[end] == '_') ? name.substr(end + 1) : name;
}

/// A control rig hangs each deform bone below a copy of the skeleton, and the copy has the true hierarchy.
class Reparenter {
public:
    Reparenter(const rig::Skeleton& skeleton, const std::vector<bool>& isKept)
        : joints_(skeleton.joints), isKept_(isKept), rest_(skeleton.restMatrices()), owners_(joints_.size()),
          parents_(joints_.size(), rig::absent) {
        for (int joint = 0; joint < std::ssize(joints_); ++joint) {
            const int parent = joints_[joint].parent;
            owners_[joint] = parent == rig::absent || !isBone(parent) ? parent : owners_[parent];
            parents_[joint] = parent != rig::absent && isKept[parent] ? parent : rig::absent;
            size_ = std::max(size_, glm::distance(rest_[joint].position(), rest_.front().position()));
        }
    }

    std::vector<std::int32_t> run() {
        for (int joint = 0; joint < std::ssize(joints_); ++joint) {
            for (int above = joints_[joint].parent;
                 isKept_[joint] && above != rig::absent && parents_[joint] == rig::absent;
                 above = joints_[above].parent) {
                const int candidate = isKept_[above] ? above : twinOf(above);
                parents_[joint] = isAtOrBelow(candidate, joint) ? rig::absent : candidate;
            }
        }
        joinLooseBones();
        return parents_;
    }

private:
    bool isBone(int joint) const { return joints_[joint].isBone || joints_[joint].isControl; }

    bool isAtOrBelow(int joint, int top) const {
        while (joint != rig::absent && joint != top) {
            joint = parents_[joint];
        }
        return joint == top;
    }

    /// The kept bone of the same armature that has the control's name, or else that lies exactly as it does.
    int twinOf(int control) const {
        const auto along = [&](int joint) { return glm::normalize(glm::vec3(toMat4(rest_[joint])[1])); };
        int inPlace = rig::absent;
        for (int joint = 0; joint < std::ssize(joints_); ++joint) {
            if (!isKept_[joint] || !isBone(joint) || owners_[joint] != owners_[control]) {
                continue;
            }
            if (withoutRolePrefix(joints_[joint].name) == withoutRolePrefix(joints_[control].name)) {
                return joint;
            }
            if (glm::distance(rest_[joint].position(), rest_[control].position()) <= 1e-4F * size_ &&
                glm::dot(along(joint), along(control)) > 0.9999F) {
                inPlace = joint;
            }
        }
        return inPlace;
    }

    /// Of an armature's topmost bones, the one with the most below it takes those that hung from a control.
    void joinLooseBones() {
        std::map<int, std::map<int, int>> sizes; // By armature, and by topmost bone.
        for (int joint = 0; joint < std::ssize(joints_); ++joint) {
            int top = joint;
            while (parents_[top] != rig::absent && isBone(parents_[top])) {
                top = parents_[top];
            }
            if (isKept_[joint] && isBone(top)) {
                ++sizes[owners_[top]][top];
            }
        }
        for (const auto& [armature, tops] : sizes) {
            const int trunk = std::ranges::max_element(tops, {}, [](const auto& top) { return top.second; })->first;
            for (const auto& [top, size] : tops) {
                parents_[top] = top == trunk || !hasControls(armature) ? parents_[top] : trunk;
            }
        }
    }

    bool hasControls(int armature) const {
        for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
            if (!isKept_[joint] && owners_[joint] == armature) {
                return true;
            }
        }
        return false;
    }

    const std::vector<rig::Joint>& joints_;
    const std::vector<bool>& isKept_;
    std::vector<Affine> rest_;
    std::vector<int> owners_; ///< The nearest joint above each that is no bone.
    std::vector<std::int32_t> parents_;
    float size_ = 0.0F;
};

} // namespace

std::vector<std::int32_t> deformParents(const rig::Skeleton& skeleton, const std::vector<bool>& isKept) {
    return Reparenter(skeleton, isKept).run();
}

} // namespace sinew::author
