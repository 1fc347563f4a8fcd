#include <sinew/author/humanoid/find_roles.h>
#include <sinew/author/humanoid/geometry.h>

#include <algorithm>

namespace sinew::author {
namespace {

constexpr int centre = rig::absent;

/// Where a pair of limbs joins the trunk.
struct Girdle {
    int joint = rig::absent;
    glm::vec3 middle{0.0F};
};

Girdle girdleOf(const BoneTree& tree, int left, int right) {
    return {tree.commonAncestor(left, right), (tree.at(left) + tree.at(right)) / 2.0F};
}

/// The branch of the chest that rises highest, up to where it spreads into a face or ends.
int headByShape(const BoneTree& tree, const HumanoidMap& map, int chest, glm::vec3 up) {
    const auto isLimb = [&](int branch) {
        return std::ranges::any_of(map.joints, [&](int joint) { return tree.contains(branch, joint); });
    };
    const auto highest = [&](int branch) {
        float height = glm::dot(tree.at(branch), up);
        for (int joint = branch; joint < tree[branch].end; ++joint) {
            height = std::max(height, glm::dot(tree.at(joint), up));
        }
        return height;
    };
    constexpr int longestNeck = 4;
    int head = rig::absent;
    for (int joint = chest, links = 0; joint != rig::absent && links < longestNeck; ++links) {
        std::vector<int> branches = tree[joint].branches;
        std::erase_if(branches, [&](int branch) {
            return isLimb(branch) || !tree[branch].isBone || !tree[branch].movesMesh || tree[branch].name.isEnd;
        });
        if (branches.empty() || (links > 1 && branches.size() > 2)) {
            break;
        }
        joint = std::ranges::max(branches, {}, highest);
        if (links > 1 && degreesApart(tree.at(joint) - tree.at(head), up) > 45.0F) {
            break;
        }
        head = joint;
    }
    return head;
}

/// Some rigs call every bone up to the neck or the head "spine".
int topOfNamedSpine(const BoneTree& tree) {
    int top = tree.find(Noun::Spine, centre);
    for (int next = top; next != rig::absent; next = tree.find(Noun::Spine, centre, top)) {
        top = next;
    }
    return top;
}

int findHead(const BoneTree& tree, const HumanoidMap& map, const Girdle& arms, glm::vec3 up) {
    if (const int named = tree.find(Noun::Head, centre);
        named != rig::absent && tree[named].isBone && (tree[named].movesMesh || tree.contains(arms.joint, named))) {
        return named;
    }
    const int top = topOfNamedSpine(tree);
    if (top != rig::absent && !tree.contains(top, arms.joint) && glm::dot(tree.at(top) - arms.middle, up) > 0.0F) {
        const int above = tree[top].branches.size() == 1 ? headByShape(tree, map, top, up) : rig::absent;
        return above == rig::absent ? top : above;
    }
    return headByShape(tree, map, arms.joint, up);
}

/// The joint that carries the legs and the trunk, or in a rig whose limbs hang loose, the one between the legs.
int findHips(const BoneTree& tree, const std::vector<int>& column, const Girdle& legs, float legLength) {
    const auto fromLegs = [&](int joint) { return glm::distance(tree.at(joint), legs.middle); };
    const int shared = tree.commonAncestor(legs.joint, column.back());
    if (shared == rig::absent || fromLegs(shared) > 0.6F * legLength) {
        return std::ranges::min(column, {}, fromLegs);
    }
    const bool hangFromSpine =
        tree.isCalled(shared, Noun::Spine, centre) && tree.isCalled(tree[shared].parent, Noun::Hip, centre);
    return hangFromSpine ? tree[shared].parent : shared;
}

/// `column` runs from above the hips to below the head.
int findChest(const BoneTree& tree, const std::vector<int>& column, const Girdle& arms, glm::vec3 up) {
    const bool carriesArms = std::ranges::count(column, arms.joint) > 0;
    int chest = column.front();
    for (const int joint : column) {
        const bool isBelowArms = carriesArms ? joint <= arms.joint : glm::dot(tree.at(joint) - arms.middle, up) < 0.0F;
        if (!isBelowArms || tree.isCalled(joint, Noun::Neck, centre)) {
            break;
        }
        chest = joint;
    }
    return chest;
}

void findTrunkByName(const BoneTree& tree, std::vector<std::int32_t>& joints) {
    joints[role::hips] = tree.find(Noun::Hip, centre);
    if (joints[role::hips] != rig::absent) {
        joints[role::spine] = tree.find(Noun::Spine, centre, joints[role::hips]);
        joints[role::neck] = tree.find(Noun::Neck, centre, joints[role::hips]);
        joints[role::head] = tree.find(Noun::Head, centre, joints[role::hips]);
    }
}

} // namespace

void findTrunk(const BoneTree& tree, HumanoidMap& map) {
    std::vector<std::int32_t>& joints = map.joints;
    const std::array tops{joints[role::upperLeg(role::left)], joints[role::upperLeg(role::right)],
                          joints[role::upperArm(role::left)], joints[role::upperArm(role::right)]};
    if (std::ranges::count(tops, rig::absent) > 0) {
        findTrunkByName(tree, joints);
        return;
    }
    const Girdle legs = girdleOf(tree, tops[0], tops[1]);
    const Girdle arms = girdleOf(tree, tops[2], tops[3]);
    const glm::vec3 up = unitOr(arms.middle - legs.middle, upward);
    const int head = findHead(tree, map, arms, up);

    std::vector<int> column;
    for (int joint = head == rig::absent ? arms.joint : tree[head].parent; joint != rig::absent;
         joint = tree[joint].parent) {
        column.push_back(joint);
    }
    if (column.empty()) {
        return;
    }
    std::ranges::reverse(column);
    const int hips = findHips(tree, column, legs, tree[tops[0]].reach);
    joints[role::hips] = hips;
    joints[role::head] = head;
    std::erase_if(column, [&](int joint) { return joint <= hips; });
    if (column.empty()) {
        return;
    }
    const int chest = findChest(tree, column, arms, up);
    const auto neck = std::ranges::upper_bound(column, chest);
    joints[role::spine] = column.front();
    joints[role::chest] = chest == column.front() ? rig::absent : chest;
    joints[role::neck] = neck == column.end() ? rig::absent : *neck;
}

} // namespace sinew::author
