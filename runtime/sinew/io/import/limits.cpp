#include <sinew/io/import/limits.h>

#include <ranges>

namespace sinew::io::limits {

void checkJointDepth(const std::unordered_map<std::int64_t, std::int64_t>& parents) {
    std::unordered_map<std::int64_t, std::size_t> depths;
    std::vector<std::int64_t> chain;
    for (const auto& link : parents) {
        std::int64_t joint = link.first;
        for (chain.clear(); parents.contains(joint) && depths.emplace(joint, 0).second; joint = parents.at(joint)) {
            chain.push_back(joint);
        }
        std::size_t depth = parents.contains(joint) ? depths.at(joint) : 1;
        for (const std::int64_t below : std::views::reverse(chain)) {
            checkJointDepth(depths[below] = ++depth);
        }
    }
}

} // namespace sinew::io::limits
