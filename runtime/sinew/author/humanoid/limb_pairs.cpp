#include <sinew/author/humanoid/limb_pairs.h>

#include <algorithm>
#include <tuple>

namespace sinew::author {
namespace {

constexpr std::size_t fewestLimbJoints = 3;

/// How unlike two chains are, as a share of their length: mirror images have the same bones at the same distances.
float unlikeness(const BoneTree& tree, const LimbPair& pair) {
    const auto& [a, b] = pair.chains;
    float difference = std::abs(tree[a[0]].reach - tree[b[0]].reach);
    for (std::size_t link = 0; link < fewestLimbJoints; ++link) {
        difference += std::abs(tree.distance(a[link], tree[a[link]].parent) - //
                               tree.distance(b[link], tree[b[link]].parent));
    }
    return difference / pair.reach;
}

void addPairsBelow(const BoneTree& tree, int parent, std::vector<LimbPair>& pairs) {
    constexpr std::size_t mostBranches = 8;
    constexpr float mostUnlike = 0.2F;
    std::vector<int> branches = tree[parent].branches;
    std::ranges::sort(branches, {}, [&](int joint) { return std::pair(-tree[joint].reach, joint); });
    branches.resize(std::min(branches.size(), mostBranches));
    for (std::size_t second = 1; second < branches.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            LimbPair pair{parent,
                          {tree.chainFrom(branches[first]), tree.chainFrom(branches[second])},
                          tree[branches[second]].reach};
            if (std::min(pair.chains[0].size(), pair.chains[1].size()) >= fewestLimbJoints &&
                unlikeness(tree, pair) < mostUnlike) {
                pairs.push_back(std::move(pair));
            }
        }
    }
}

bool holds(const BoneTree& tree, const LimbPair& pair, int joint) {
    return tree.contains(pair.chains[0][0], joint) || tree.contains(pair.chains[1][0], joint);
}

/// Zero if they cannot be one body's legs and arms.
float bodyLikeness(const BoneTree& tree, const LimbPair& legs, const LimbPair& arms) {
    const bool leavesAHead = tree[arms.parent].branches.size() > 2;
    if (!leavesAHead || tree.contains(arms.parent, legs.parent) || holds(tree, legs, arms.parent) ||
        arms.reach < 0.3F * legs.reach || arms.reach > 3.0F * legs.reach) {
        return 0.0F;
    }
    // Controls zigzag and start far from the body, where a leg starts at the hips and leads away from them.
    const std::vector<int>& leg = legs.chains[0];
    const float span = tree.distance(leg.front(), leg.back()) - 0.5F * tree.distance(legs.parent, leg.front());
    const float fromTrunk = tree.distance(legs.parent, arms.parent);
    // Long hair is further from the hips than arms are, and counts for no more than a likely arm.
    const float armLength = std::min(arms.reach, 0.6F * legs.reach) + 0.1F * arms.reach;
    return std::max(span + armLength - 0.3F * fromTrunk, 0.01F * legs.reach);
}

} // namespace

std::optional<LimbPairs> findLimbPairs(const BoneTree& tree) {
    constexpr std::size_t mostPairs = 64;
    std::vector<LimbPair> pairs;
    for (int joint = 0; joint < tree.size(); ++joint) {
        addPairsBelow(tree, joint, pairs);
    }
    std::ranges::sort(
        pairs, {}, [](const LimbPair& pair) { return std::tuple(-pair.reach, pair.chains[0][0], pair.chains[1][0]); });
    pairs.resize(std::min(pairs.size(), mostPairs));

    std::optional<LimbPairs> best;
    float bestLikeness = 0.0F;
    for (const LimbPair& legs : pairs) {
        for (const LimbPair& arms : pairs) {
            const float fit = 1.0F - unlikeness(tree, legs) - unlikeness(tree, arms);
            if (const float likeness = fit * bodyLikeness(tree, legs, arms); likeness > bestLikeness) {
                bestLikeness = likeness;
                best = {legs, arms};
            }
        }
    }
    return best;
}

} // namespace sinew::author
