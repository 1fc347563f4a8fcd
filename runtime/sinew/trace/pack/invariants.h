#pragma once

#include <sinew/project/project.h>
#include <sinew/rig/model.h>

#include <algorithm>

/// The promises that the importers and the project reader keep, and that the runtime relies on without looking.
namespace sinew::trace {

/// The first promise that is broken, as a clause; else empty.
std::string brokenPromise(const rig::Model& model);
std::string brokenPromise(const project::Project& project);

/// Whether no two items have the same `name`.
template <class Item>
bool areDistinct(const std::vector<Item>& items, std::string Item::* name) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(), name);
    std::ranges::sort(names);
    return std::ranges::adjacent_find(names) == names.end();
}

} // namespace sinew::trace
