#pragma once

#include <sinew/author/humanoid/bone_tree.h>

#include <optional>

namespace sinew::author {

/// Two chains of one length that leave the same joint.
struct LimbPair {
    int parent = rig::absent;
    std::array<std::vector<int>, 2> chains;
    float reach = 0.0F;
};

struct LimbPairs {
    LimbPair legs;
    LimbPair arms;
};

/// The two pairs that are most like legs and arms, by the skeleton's branching and lengths alone.
std::optional<LimbPairs> findLimbPairs(const BoneTree& tree);

} // namespace sinew::author
