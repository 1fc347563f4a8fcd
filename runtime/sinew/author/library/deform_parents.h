#pragma once

#include <sinew/rig/skeleton.h>

namespace sinew::author {

/// For each joint that is kept, the kept joint that it hangs from once the others are gone, or rig::absent.
std::vector<std::int32_t> deformParents(const rig::Skeleton& skeleton, const std::vector<bool>& isKept);

} // namespace sinew::author
