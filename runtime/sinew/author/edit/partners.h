#pragma once

#include <sinew/rig/skeleton.h>

namespace sinew::author {

struct Partners {
    std::vector<std::int32_t> joints; ///< For each joint: itself in the middle, rig::absent if only one side has it.
    int across = 0;                   ///< The world's axis that leads from one side to the other.
};

/// Partners have partners as their parents.
Partners findPartners(const rig::Skeleton& skeleton, std::span<const Affine> restWorld);

/// What the name could be on the other side: "hand.L" gives "hand.R". None for a name without a side.
std::vector<std::string> namesOfOtherSide(const std::string& name);

} // namespace sinew::author
