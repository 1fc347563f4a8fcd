#include <sinew/pose/levers.h>

#include <algorithm>

namespace sinew::pose {
namespace {

/// A joint is measured at points this far from it even if it moves no skin, since a game can hang things on it.
constexpr float leastReach = 0.03F;

float largestPart(glm::vec3 scale) {
    return std::max({std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)});
}

} // namespace

KeyRange keysShaping(const rig::Curve& curve, BlockSpan span) {
    const auto firstAfter = [&](float time) {
        return static_cast<std::size_t>(std::ranges::upper_bound(curve.times, time) - curve.times.begin());
    };
    return {std::max<std::size_t>(firstAfter(span.start), 1) - 1,
            std::min(firstAfter(span.end), curve.times.size() - 1)};
}

std::vector<Lever> leversOf(const Layout& layout, const Tolerances& tolerances, const rig::Clip& clip, BlockSpan span) {
    const std::size_t count = layout.parents.size();
    std::vector<float> lengths(count);
    std::vector<float> scales(count);
    for (std::size_t joint = 0; joint < count; ++joint) {
        const Transform rest = readSlot(layout.rest.data(), joint);
        lengths[joint] = glm::length(rest.translation);
        scales[joint] = largestPart(rest.scale);
    }
    for (const rig::Curve& curve : clip.curves) {
        if (curve.channel == rig::Channel::Translation || curve.channel == rig::Channel::Scale) {
            const bool isScale = curve.channel == rig::Channel::Scale;
            float& most = (isScale ? scales : lengths)[curve.joint];
            for (auto [key, last] = keysShaping(curve, span); key <= last; ++key) {
                const glm::vec3 value(curve.keyValue(key)[0], curve.keyValue(key)[1], curve.keyValue(key)[2]);
                most = std::max(most, isScale ? largestPart(value) : glm::length(value));
            }
        }
    }
    std::vector<Lever> levers(count);
    for (std::size_t joint = 0; joint < count; ++joint) {
        const std::int32_t parent = layout.parents[joint];
        Lever& own = levers[joint];
        own.translation = tolerances.metresPerUnit;
        if (parent != rig::absent) {
            const bool mayUndo = std::ranges::binary_search(layout.compensatedJoints, joint);
            own.translation = levers[parent].translation * std::max(scales[parent], mayUndo ? 1.0F : 0.0F);
        }
        const float radius = tolerances.radii.empty() ? 0.0F : tolerances.radii[joint];
        own.rotation = std::max(radius * own.translation * scales[joint], leastReach);
    }
    for (std::size_t joint = count; joint-- > 0;) {
        Lever& own = levers[joint];
        // Whatever a game hangs on the joint is scaled too, however little skin it has.
        own.scale = std::max(own.rotation / std::max(scales[joint], 1e-6F),
                             std::min(tolerances.extent * tolerances.metresPerUnit, 1.0F));
        if (const std::int32_t parent = layout.parents[joint]; parent != rig::absent) {
            levers[parent].rotation =
                std::max(levers[parent].rotation, lengths[joint] * own.translation + own.rotation);
        }
    }
    return levers;
}

std::vector<float> groupReaches(const Layout& layout, const Tolerances& tolerances) {
    const std::vector<Lever> levers = leversOf(layout, tolerances, {}, {});
    std::vector<float> reaches(layout.groupCount(), leastReach);
    for (std::size_t joint = 0; joint < levers.size(); ++joint) {
        // One that has no parent carries the whole of what it moves, however small that is.
        const float reach =
            layout.parents[joint] == rig::absent ? std::numeric_limits<float>::max() : levers[joint].rotation;
        reaches[joint / groupSize] = std::max(reaches[joint / groupSize], reach);
    }
    return reaches;
}

} // namespace sinew::pose
