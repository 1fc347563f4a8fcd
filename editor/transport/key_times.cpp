#include <editor/transport/key_times.h>

#include <algorithm>
#include <iterator>

namespace sinew::editor {

std::vector<float> keyTimes(const rig::Clip& clip, int joint) {
    std::vector<float> times;
    for (const rig::Curve& curve : clip.curves) {
        const bool wanted = joint < 0 || curve.joint == static_cast<std::uint32_t>(joint);
        if (wanted && curve.times != times) {
            std::vector<float> merged;
            std::ranges::set_union(times, curve.times, std::back_inserter(merged));
            times = std::move(merged);
        }
    }
    return times;
}

} // namespace sinew::editor
