#include <sinew/author/humanoid/find_roles.h>
#include <sinew/author/humanoid/geometry.h>
#include <sinew/author/humanoid/limb_pairs.h>

#include <algorithm>
#include <limits>

namespace sinew::author {
namespace {

struct Limb {
    int before = rig::absent; ///< A clavicle.
    int upper = rig::absent;
    int lower = rig::absent;
    int end = rig::absent;
    int after = rig::absent; ///< Toes.
};

using Limbs = std::array<Limb, 2>;

/// What is expected of a limb, in the file's units. The defaults expect nothing.
struct Proportions {
    float narrowest = 0.0F; ///< Between the two upper joints.
    float longest = std::numeric_limits<float>::max();
};

/// Joints can be passed over only if they lie on the line, as twist bones do.
bool isStraight(const BoneTree& tree, const std::vector<int>& chain, std::size_t from, std::size_t to) {
    const glm::vec3 line = tree.at(chain[to]) - tree.at(chain[from]);
    for (std::size_t between = from + 1; between < to; ++between) {
        const glm::vec3 aside = across(tree.at(chain[between]) - tree.at(chain[from]), unitOr(line, upward));
        if (glm::length(aside) > 0.015F * glm::length(line)) {
            return false;
        }
    }
    return true;
}

/// Places in a chain.
struct Cut {
    std::size_t upper = 0;
    std::size_t lower = 1;
    std::size_t end = 2;
};

/// A limb's two halves are the longest pair of like length.
float cutMerit(const BoneTree& tree, const LimbPair& pair, Cut cut, Proportions expected) {
    const std::vector<int>& chain = pair.chains[0];
    const float upper = tree.distance(chain[cut.upper], chain[cut.lower]);
    const float lower = tree.distance(chain[cut.lower], chain[cut.end]);
    const auto passedOver = static_cast<float>(cut.end - cut.upper - 2);
    const float width = tree.distance(chain[cut.upper], pair.chains[1][cut.upper]);
    const bool endsInFingers = tree[chain[cut.end]].branches.size() > 2;
    return (endsInFingers ? 3.0F : 2.0F) * std::min(upper, lower) - 0.1F * pair.reach * passedOver -
           2.0F * std::max(0.0F, expected.narrowest - width) - std::max(0.0F, upper + lower - expected.longest);
}

Cut bestCut(const BoneTree& tree, const LimbPair& pair, Proportions expected) {
    constexpr std::size_t mostJoints = 16;
    const std::size_t count = std::min({pair.chains[0].size(), pair.chains[1].size(), mostJoints});
    Cut best;
    for (std::size_t end = 2; end < count; ++end) {
        for (std::size_t lower = 1; lower < end; ++lower) {
            for (std::size_t upper = 0; upper < lower; ++upper) {
                const Cut cut{upper, lower, end};
                if (isStraight(tree, pair.chains[0], upper, lower) && isStraight(tree, pair.chains[0], lower, end) &&
                    cutMerit(tree, pair, cut, expected) > cutMerit(tree, pair, best, expected)) {
                    best = cut;
                }
            }
        }
    }
    return best;
}

bool canPlayRole(const BoneTree& tree, int joint) {
    return tree[joint].isBone && !tree[joint].name.isEnd;
}

/// For a chain that ends in a mere marker: the bone that lies there, as a foot that is driven by IK does.
int boneAt(const BoneTree& tree, int marker) {
    const float near = 0.05F * tree.distance(marker, tree[marker].parent);
    for (int joint = 0; joint < tree.size() && !canPlayRole(tree, marker); ++joint) {
        if (canPlayRole(tree, joint) && tree[joint].movesMesh && tree.distance(joint, marker) < near) {
            return joint;
        }
    }
    return marker;
}

Limbs cutLimbs(const BoneTree& tree, const LimbPair& pair, Proportions expected) {
    const Cut cut = bestCut(tree, pair, expected);
    Limbs limbs;
    for (const int side : role::sides) {
        const std::vector<int>& chain = pair.chains[side];
        const bool goesOn = cut.end + 1 < chain.size() && canPlayRole(tree, chain[cut.end + 1]);
        limbs[side] = {cut.upper > 0 ? chain[0] : rig::absent, chain[cut.upper], chain[cut.lower],
                       boneAt(tree, chain[cut.end]), goesOn ? chain[cut.end + 1] : rig::absent};
    }
    return limbs;
}

/// Toes and knees point forward, and elbows back. A figure that shows none of that is taken to face +Z.
glm::vec3 facingOf(const BoneTree& tree, const Limbs& legs, const Limbs& arms) {
    const auto bend = [&](const Limb& limb) {
        return across(tree.at(limb.lower) - tree.at(limb.upper),
                      unitOr(tree.at(limb.end) - tree.at(limb.upper), upward));
    };
    glm::vec3 facing = forward * (1e-3F * tree[legs[0].upper].reach);
    for (const int side : role::sides) {
        facing += bend(legs[side]) - 0.5F * bend(arms[side]);
        facing += tree.at(tree.chainFrom(legs[side].end).back()) - tree.at(legs[side].end);
    }
    return facing;
}

void putLeftFirst(const BoneTree& tree, Limbs& limbs, glm::vec3 toTheLeft) {
    const int first = tree[limbs[0].lower].name.side;
    const int second = tree[limbs[1].lower].name.side;
    const bool areNamed = first != second && first != rig::absent && second != rig::absent;
    if (areNamed ? first == role::right : glm::dot(tree.at(limbs[0].upper) - tree.at(limbs[1].upper), toTheLeft) < 0) {
        std::swap(limbs[0], limbs[1]);
    }
}

bool hasBoth(const HumanoidMap& map, int (*roleOf)(int)) {
    return map.joints[roleOf(role::left)] != rig::absent && map.joints[roleOf(role::right)] != rig::absent;
}

} // namespace

void findLimbsByShape(const BoneTree& tree, HumanoidMap& map) {
    const bool hasLegs = hasBoth(map, role::foot);
    const bool hasArms = hasBoth(map, role::lowerArm);
    const std::optional<LimbPairs> pairs = hasLegs && hasArms ? std::nullopt : findLimbPairs(tree);
    if (!pairs) {
        return;
    }
    Limbs legs = cutLimbs(tree, pairs->legs, {});
    Limbs arms = cutLimbs(tree, pairs->arms,
                          {.narrowest = tree.distance(legs[0].upper, legs[1].upper),
                           .longest = 0.8F * tree.distance(legs[0].upper, legs[0].end)});
    const glm::vec3 up = tree.at(pairs->arms.parent) - tree.at(pairs->legs.parent);
    putLeftFirst(tree, legs, glm::cross(up, facingOf(tree, legs, arms)));
    putLeftFirst(tree, arms, tree.at(legs[0].upper) - tree.at(legs[1].upper));

    for (const int side : role::sides) {
        if (const Limb& leg = legs[side]; !hasLegs) {
            std::ranges::copy(std::array{leg.upper, leg.lower, leg.end, leg.after}, &map.joints[role::upperLeg(side)]);
        }
        if (const Limb& arm = arms[side]; !hasArms) {
            std::ranges::copy(std::array{arm.before, arm.upper, arm.lower, arm.end}, &map.joints[role::shoulder(side)]);
        }
    }
}

} // namespace sinew::author
