#pragma once

#include <sinew/diagnostic.h>
#include <sinew/inspection.h>
#include <sinew/rig/skeleton.h>

namespace sinew::layers {

/// 0 to 1 for each joint. A name that no joint has is reported at `place`.
std::vector<float> resolveBoneMask(const BoneMask& mask, const rig::Skeleton& skeleton, const std::string& place,
                                   Diagnostics& diagnostics);

} // namespace sinew::layers
