#include <sinew/author/retarget/ground.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

// Lengths are in legs, so that the source's unit does not matter.
constexpr float plantedSpeed = 0.3F; ///< A second.
constexpr float unevenness = 0.12F;  ///< How far a captured floor strays from level. A stair is higher.
constexpr float nearFloor = 0.15F;
constexpr double shortestStance = 0.1; ///< Seconds. A foot at the top of a jump is still for less.

float quantile(std::vector<float> values, double share) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// The level of the soles in the standing pose, if they stand on the file's own floor.
std::optional<float> statedFloor(const Body& body) {
    const float level = std::ranges::min(body.soles[role::left].bearing, {}, [](const SolePoint& point) {
                            return point.position.y;
                        }).position.y;
    const bool stands = degreesApart(body.figure.up(), upward) < 15.0F && std::abs(level) < nearFloor * body.legLength;
    return stands ? std::optional(level) : std::nullopt;
}

/// The heel and the ball of the left foot, then of the right.
using Footprints = std::array<glm::vec3, 4>;

Footprints footprintsOf(const Body& body, const BodyPose& pose) {
    const PosedFoot left(body, pose, role::left);
    const PosedFoot right(body, pose, role::right);
    const auto& [leftSole, rightSole] = body.soles;
    return {left.place(leftSole.bearing.front()), left.place(leftSole.bearing.back()),
            right.place(rightSole.bearing.front()), right.place(rightSole.bearing.back())};
}

struct Track {
    std::vector<float> heights; ///< Of the lower foot.
    std::vector<Footprints> footprints;
    std::size_t stanceFrames = 1;

    /// Whether the lowest point of the feet keeps still around this frame.
    bool isPlanted(std::size_t frame, float legLength) const {
        const std::size_t first = frame - std::min(frame, stanceFrames / 2);
        const std::size_t last = std::min(first + stanceFrames, heights.size() - 1);
        const Footprints& now = footprints[frame];
        const auto point = std::ranges::min_element(now, {}, [](glm::vec3 each) { return each.y; }) - now.begin();
        const auto moved = [&](std::size_t other) { return glm::distance(now[point], footprints[other][point]); };
        return last > first && moved(first) + moved(last) < plantedSpeed * shortestStance * legLength;
    }

    /// A runner's foot never keeps still for long, but each step has a lowest moment.
    bool isBottomOfStep(std::size_t frame) const {
        const std::size_t radius = 2 * stanceFrames;
        return frame >= radius && frame + radius < heights.size() &&
               heights[frame] == std::ranges::min(std::span(heights).subspan(frame - radius, 2 * radius + 1)) &&
               heights[frame] < std::min(heights[frame - radius], heights[frame + radius]);
    }
};

std::vector<float> smoothed(const std::vector<float>& values, std::size_t radius) {
    std::vector<float> means(values.size());
    for (std::size_t at = 0; at < values.size(); ++at) {
        const std::size_t first = at - std::min(at, radius);
        const std::size_t count = std::min(at + radius + 1, values.size()) - first;
        for (const float value : std::span(values).subspan(first, count)) {
            means[at] += value / static_cast<float>(count);
        }
    }
    return means;
}

/// The level of the floor, from the heights of the footfalls: the file's own floor if a fair share of them is on it.
float floorAmong(const std::vector<float>& levels, std::optional<float> stated, float legLength) {
    std::vector<float> onStated = levels;
    std::erase_if(onStated, [&](float level) { return !stated || std::abs(level - *stated) > nearFloor * legLength; });
    return 8 * onStated.size() > levels.size() ? quantile(onStated, 0.5) : quantile(levels, 0.2);
}

/// Straight from one footfall to the next.
std::vector<float> joinFootfalls(const std::vector<float>& heights, const std::vector<std::size_t>& footfalls) {
    std::vector<float> ground(heights.size(), heights[footfalls.back()]);
    std::fill_n(ground.begin(), footfalls.front(), heights[footfalls.front()]);
    for (std::size_t next = 1; next < footfalls.size(); ++next) {
        const std::size_t from = footfalls[next - 1];
        const std::size_t to = footfalls[next];
        for (std::size_t frame = from; frame < to; ++frame) {
            const float share = static_cast<float>(frame - from) / static_cast<float>(to - from);
            ground[frame] = std::lerp(heights[from], heights[to], share);
        }
    }
    return ground;
}

/// `ups` is the world's up in the foot's ideal frame, for each moment that the foot was planted.
glm::vec3 usualUp(const std::vector<glm::vec3>& ups) {
    constexpr std::size_t fewestMoments = 3;
    std::vector<float> rolls;
    std::vector<float> pitches;
    for (const glm::vec3& up : ups) {
        // A heel can be lifted on purpose, but nobody stands with the toes raised, or on the edge of the foot.
        if (degreesApart(up, upward) < 25.0F && up.z > -std::sin(glm::radians(8.0F))) {
            rolls.push_back(up.x / up.y);
            pitches.push_back(up.z / up.y);
        }
    }
    const bool isUsual = rolls.size() >= fewestMoments && 4 * rolls.size() >= ups.size();
    return isUsual ? glm::vec3(quantile(rolls, 0.5), 1.0F, quantile(pitches, 0.5)) : upward;
}

} // namespace

std::array<glm::quat, 2> footCorrections(const Body& body, SourceSampler& sampler, double duration) {
    constexpr double mostMoments = 300.0;
    const double step = std::max(shortestStance / 2.0, duration / mostMoments);
    std::array<std::vector<glm::vec3>, 2> ups;
    for (int moment = 0; moment * step + shortestStance <= duration && body.model.instances.empty(); ++moment) {
        const Footprints before = footprintsOf(body, sampler.sample(moment * step));
        const BodyPose& pose = sampler.sample(moment * step + shortestStance);
        const Footprints after = footprintsOf(body, pose);
        const Supports supports = supportsOf(body, pose);
        for (const int side : role::sides) {
            const float moved = std::max(glm::distance(before[2 * side], after[2 * side]),
                                         glm::distance(before[2 * side + 1], after[2 * side + 1]));
            const float above = supports.soles[side] - std::min(supports.feet(), supports.others);
            if (moved < plantedSpeed * shortestStance * body.legLength && above < unevenness * body.legLength) {
                const int foot = role::foot(side);
                ups[side].push_back(glm::conjugate(pose.turns[body.figure.joints[foot]] * body.frames[foot]) * upward);
            }
        }
    }
    const auto correction = [&](int side) {
        const glm::quat frame = body.frames[role::foot(side)];
        return swing(frame * upward, frame * usualUp(ups[side]));
    };
    return {correction(role::left), correction(role::right)};
}

std::vector<float> groundHeights(const Body& body, SourceSampler& sampler, std::span<const float> times) {
    const auto level = [&](float height) { return std::vector(times.size(), height); };
    const std::optional<float> stated = statedFloor(body);
    if (stated && !body.model.instances.empty()) {
        return level(*stated);
    }
    Track track;
    if (times.size() > 2) {
        track.stanceFrames = static_cast<std::size_t>(std::max(std::round(shortestStance / times[1]), 1.0));
    }
    for (const float time : times) {
        const BodyPose& pose = sampler.sample(time);
        const Supports supports = supportsOf(body, pose);
        track.heights.push_back(supports.feet());
        track.footprints.push_back(footprintsOf(body, pose));
    }
    std::vector<std::size_t> footfalls;
    std::vector<float> levels;
    bool stands = false;
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        if (const bool isPlanted = track.isPlanted(frame, body.legLength); isPlanted || track.isBottomOfStep(frame)) {
            footfalls.push_back(frame);
            levels.push_back(track.heights[frame]);
            stands |= isPlanted;
        }
    }
    const float low = quantile(track.heights, 0.05);
    // A fall or a swim stays above the file's own floor.
    if (!stands && stated && low - *stated > nearFloor * body.legLength) {
        return level(*stated);
    }
    if (footfalls.empty()) {
        return level(low);
    }
    // What is well above the floor is a box or a stair, and stays up there. Nothing goes below it.
    const float highest = (stands ? floorAmong(levels, stated, body.legLength) : low) + unevenness * body.legLength;
    std::erase_if(footfalls, [&](std::size_t frame) { return track.heights[frame] > highest; });
    return footfalls.empty() ? level(low) : smoothed(joinFootfalls(track.heights, footfalls), track.stanceFrames / 2);
}

} // namespace sinew::author
