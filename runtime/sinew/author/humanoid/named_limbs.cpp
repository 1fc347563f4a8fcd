#include <sinew/author/humanoid/find_roles.h>

namespace sinew::author {
namespace {

using Nouns = std::initializer_list<Noun>;

/// By the first of the nouns that an ancestor has. A limb can be cut into several bones of one name, of which the top
/// one is meant; but of two called "shoulder" the top one is the clavicle.
int namedAbove(const BoneTree& tree, int joint, Nouns nouns, int side) {
    for (const Noun noun : nouns) {
        int found = rig::absent;
        for (int above = tree[joint].parent; above != rig::absent; above = tree[above].parent) {
            const bool isSegment = found != rig::absent && noun != Noun::Shoulder && noun != Noun::Hip &&
                                   tree.rank(above) >= tree.rank(found);
            if (tree.isCalled(above, noun, side) && (found == rig::absent || isSegment)) {
                found = above;
            }
        }
        if (found != rig::absent) {
            return found;
        }
    }
    return rig::absent;
}

int namedBelow(const BoneTree& tree, int joint, Nouns nouns, int side) {
    int best = rig::absent;
    for (const Noun noun : nouns) {
        const int found = tree.find(noun, side, joint);
        if (found != rig::absent && (best == rig::absent || (tree[found].isBone && !tree[best].isBone))) {
            best = found;
        }
    }
    return best;
}

/// An elbow or knee: named so, below an upper limb, and with more below it than a pad or a corrective bone has.
int namedHinge(const BoneTree& tree, Noun noun, Nouns uppers, int side) {
    const auto merit = [&](int joint) { return std::pair(tree.rank(joint), tree[joint].reach); };
    int best = rig::absent;
    for (int joint = 0; joint < tree.size(); ++joint) {
        if (tree.isCalled(joint, noun, side) && (best == rig::absent || merit(joint) > merit(best)) &&
            namedAbove(tree, joint, uppers, side) != rig::absent) {
            best = joint;
        }
    }
    return best;
}

int namedClavicle(const BoneTree& tree, int upperArm, int side) {
    const int above = namedAbove(tree, upperArm, {Noun::Clavicle, Noun::Shoulder}, side);
    if (!tree[upperArm].name.isDeformer) {
        return above;
    }
    // Deforming copies often hang from the control rig, and not from one another.
    const int anywhere = namedBelow(tree, rig::absent, {Noun::Clavicle, Noun::Shoulder}, side);
    return anywhere != rig::absent && !tree.contains(upperArm, anywhere) ? anywhere : above;
}

void findNamedArm(const BoneTree& tree, int side, std::vector<std::int32_t>& joints) {
    const Nouns uppers{Noun::UpperArm, Noun::Arm, Noun::Shoulder};
    const int elbow = namedHinge(tree, Noun::Forearm, uppers, side);
    if (elbow == rig::absent) {
        return;
    }
    const int upper = namedAbove(tree, elbow, uppers, side);
    joints[role::shoulder(side)] = namedClavicle(tree, upper, side);
    joints[role::upperArm(side)] = upper;
    joints[role::lowerArm(side)] = elbow;

    // Where a wrist and a hand are both there, the hand can be no more than the root of the fingers.
    const int wrist = tree.find(Noun::Wrist, side, elbow);
    const int hand = namedBelow(tree, elbow, {Noun::Hand, Noun::Wrist}, side);
    const bool isWristEnough = wrist != rig::absent && tree[wrist].branches.size() > 1 && tree.contains(wrist, hand);
    joints[role::hand(side)] = isWristEnough ? wrist : hand;
}

void findNamedLeg(const BoneTree& tree, int side, std::vector<std::int32_t>& joints) {
    int knee = namedHinge(tree, Noun::Shin, {Noun::Thigh, Noun::Leg, Noun::Hip}, side);
    if (knee == rig::absent) {
        knee = namedHinge(tree, Noun::Leg, {Noun::Thigh}, side);
    }
    if (knee == rig::absent) {
        return;
    }
    const bool isShin = tree[knee].name.noun == Noun::Shin;
    joints[role::upperLeg(side)] = isShin ? namedAbove(tree, knee, {Noun::Thigh, Noun::Leg, Noun::Hip}, side)
                                          : namedAbove(tree, knee, {Noun::Thigh}, side);
    joints[role::lowerLeg(side)] = knee;

    int foot = tree.find(Noun::Foot, side, knee);
    if (foot == rig::absent) {
        foot = tree.find(Noun::Foot, side);
    }
    if (foot != rig::absent && !tree.contains(foot, knee)) {
        joints[role::foot(side)] = foot;
        const int toes = namedBelow(tree, foot, {Noun::Toe, Noun::Foot}, side);
        joints[role::toes(side)] = toes != rig::absent && tree[toes].isBone ? toes : rig::absent;
    }
}

} // namespace

void findLimbsByName(const BoneTree& tree, HumanoidMap& map) {
    for (const int side : role::sides) {
        findNamedArm(tree, side, map.joints);
        findNamedLeg(tree, side, map.joints);
    }
}

} // namespace sinew::author
