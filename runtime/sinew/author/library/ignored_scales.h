#pragma once

#include <sinew/rig/model.h>

#include <set>

// An importer marks a joint as ignoring its parent's scale only in the files whose motion needs that. Scale curves can
// pass between files of one rig once they agree.
namespace sinew::author {

/// Of the joints that are marked in any of the models, without their namespace. An import can be null.
std::set<std::string> namesIgnoringScale(const rig::Model& model, std::span<const rig::ModelPtr> imported);

/// Marks the joints of those names and leaves every pose as it is. A joint that inherits an uneven scale stays plain.
rig::ModelPtr withIgnoredScales(const rig::ModelPtr& model, const std::set<std::string>& names);

} // namespace sinew::author
