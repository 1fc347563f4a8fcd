#pragma once

#include <sinew/rig/skeleton.h>

namespace sinew::author {

/// A name without its namespace, letter case or punctuation, all of which exporters change.
std::string looseName(std::string_view name);

/// For each joint of `source`, the joint of `target` that has its name whatever the prefix, or rig::absent. No joint is
/// given twice: shared and missing names are settled by the hierarchy.
std::vector<std::int32_t> matchJoints(const rig::Skeleton& source, const rig::Skeleton& target);

/// The nearest ancestor whose entry in `partners` is not rig::absent.
std::int32_t pairedAncestor(const rig::Skeleton& skeleton, const std::vector<std::int32_t>& partners,
                            std::size_t joint);

} // namespace sinew::author
