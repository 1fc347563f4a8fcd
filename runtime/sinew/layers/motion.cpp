#include <sinew/layers/motion.h>

#include <numeric>

namespace sinew::layers {

std::vector<Motion*> leavesOf(Motion& motion) {
    if (motion.children.empty()) {
        return {&motion};
    }
    std::vector<Motion*> leaves;
    for (Motion& child : motion.children) {
        std::ranges::copy(leavesOf(child), std::back_inserter(leaves));
    }
    return leaves;
}

std::size_t mostClipsAtOnce(const Motion& motion) {
    std::vector<std::size_t> counts(motion.children.size());
    std::ranges::transform(motion.children, counts.begin(), mostClipsAtOnce);
    std::size_t most = 1;
    if (motion.type == TreeType::OneD) {
        for (std::size_t index = 0; index < counts.size(); ++index) {
            most = std::max(most, counts[index] + (index > 0 ? counts[index - 1] : 0));
        }
        return most;
    }
    std::ranges::sort(counts, std::greater());
    counts.resize(motion.type == TreeType::TwoD ? 3 : counts.size());
    return std::max(most, std::reduce(counts.begin(), counts.end()));
}

} // namespace sinew::layers
