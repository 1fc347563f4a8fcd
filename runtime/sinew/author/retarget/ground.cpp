#include <sinew/author/retarget/ground.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

// Lengths are in legs, so that the source's unit does not matter.
constexpr float plantedSpeed = 0.5F; ///< A second.
constexpr float unevenness = 0.07F;  ///< How far a captured floor strays from level.
constexpr float nearFloor = 0.15F;
constexpr double smoothingSeconds = 0.1;

float quantile(std::vector<float> values, double share) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// The level of the soles in the standing pose, if they stand on the file's own floor.
std::optional<float> statedFloor(const Body& body) {
    const int foot = role::foot(role::left);
    const float level = (body.figure.at(foot) + body.soles[role::left].heel).y;
    const bool stands = degreesApart(body.figure.up(), upward) < 15.0F && std::abs(level) < nearFloor * body.legLength;
    return stands ? std::optional(level) : std::nullopt;
}

/// The frames in which the lowest point of the feet keeps still, and nothing else is lower.
std::vector<std::size_t> plantedFrames(const Body& body, std::span<const Supports> frames, double interval) {
    const auto step = static_cast<std::size_t>(std::max(1.0, std::round(1.0 / 30.0 / interval)));
    const double furthest = plantedSpeed * body.legLength * interval * static_cast<double>(step);
    std::vector<std::size_t> planted;
    for (std::size_t frame = 0; frame + step < frames.size(); ++frame) {
        const Supports& now = frames[frame];
        const int side = now.foot(role::left).y < now.foot(role::right).y ? role::left : role::right;
        const auto points = now.heels[side].y < now.balls[side].y ? &Supports::heels : &Supports::balls;
        if (glm::distance((now.*points)[side], (frames[frame + step].*points)[side]) < furthest &&
            now.feet().y < now.others) {
            planted.push_back(frame);
        }
    }
    return planted;
}

std::vector<float> smoothed(const std::vector<float>& values, std::size_t radius) {
    std::vector<double> sums{0.0};
    for (const float value : values) {
        sums.push_back(sums.back() + value);
    }
    std::vector<float> means(values.size());
    for (std::size_t at = 0; at < values.size(); ++at) {
        const std::size_t first = at - std::min(at, radius);
        const std::size_t end = std::min(at + radius + 1, values.size());
        means[at] = static_cast<float>((sums[end] - sums[first]) / static_cast<double>(end - first));
    }
    return means;
}

/// Straight from one footfall to the next.
std::vector<float> joinFootfalls(const std::vector<float>& heights, const std::vector<std::size_t>& planted) {
    std::vector<float> ground(heights.size(), heights[planted.back()]);
    std::fill_n(ground.begin(), planted.front(), heights[planted.front()]);
    for (std::size_t next = 1; next < planted.size(); ++next) {
        const std::size_t from = planted[next - 1];
        const std::size_t to = planted[next];
        for (std::size_t frame = from; frame < to; ++frame) {
            const float share = static_cast<float>(frame - from) / static_cast<float>(to - from);
            ground[frame] = std::lerp(heights[from], heights[to], share);
        }
    }
    return ground;
}

} // namespace

std::vector<float> groundHeights(const Body& body, std::span<const Supports> frames, double interval) {
    const auto level = [&](float height) { return std::vector(frames.size(), height); };
    const std::optional<float> stated = statedFloor(body);
    if (stated && !body.model.instances.empty()) {
        return level(*stated);
    }
    std::vector<float> heights(frames.size());
    std::ranges::transform(frames, heights.begin(), [](const Supports& frame) { return frame.feet().y; });
    const float low = quantile(heights, 0.05);
    std::vector<std::size_t> planted = plantedFrames(body, frames, interval);
    // Feet can also keep still on a step, or at the top of a jump.
    std::erase_if(planted,
                  [&](std::size_t frame) { return std::abs(heights[frame] - low) > unevenness * body.legLength; });
    if (planted.empty()) {
        return level(stated && std::abs(low - *stated) > nearFloor * body.legLength ? *stated : low);
    }
    return smoothed(joinFootfalls(heights, planted), static_cast<std::size_t>(smoothingSeconds / interval));
}

} // namespace sinew::author
