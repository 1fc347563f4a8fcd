#include <sinew/motion/analysis.h>

#include <sinew/layers/clip_mix.h>

namespace sinew::motion {
namespace {

using FootPoints = std::array<glm::vec3, 2> Sample::*;

double percentile(std::vector<double> values, double share) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// How high that point is when its foot is down.
double floorOf(const Track& track, FootPoints points, std::size_t foot) {
    std::vector<double> heights;
    heights.reserve(track.samples.size());
    for (const Sample& sample : track.samples) {
        heights.push_back((sample.*points)[foot].y);
    }
    return percentile(std::move(heights), 0.05);
}

/// Over the ground.
Flat velocityOf(const Track& track, FootPoints points, std::size_t foot, std::size_t index, bool withRoot) {
    const std::size_t from = index > 0 ? index - 1 : 0;
    const std::size_t to = std::min(index + 1, track.samples.size() - 1);
    const auto placeAt = [&](std::size_t at) {
        return flat(outOf(withRoot ? track.samples[at].root : GroundMove(), (track.samples[at].*points)[foot]));
    };
    return (placeAt(to) - placeAt(from)) / track.timeOf(to - from);
}

/// Runs of that value that are shorter, and have the other on both sides, take the other.
void dropShortRuns(Track& track, std::size_t foot, bool value, double seconds) {
    std::vector<Sample>& samples = track.samples;
    for (std::size_t first = 1, end = 1; first < samples.size(); first = std::max(end, first + 1)) {
        for (end = first; end < samples.size() && samples[end].isPlanted[foot] == value; ++end) {
        }
        const bool isEnclosed = end < samples.size() && samples[first - 1].isPlanted[foot] != value;
        for (std::size_t index = first; isEnclosed && index < end && track.timeOf(end - first) < seconds; ++index) {
            samples[index].isPlanted[foot] = !value;
        }
    }
}

} // namespace

std::vector<Flat> velocitiesByFeet(const Track& track, double size) {
    const std::array floors{floorOf(track, &Sample::toes, 0), floorOf(track, &Sample::toes, 1)};
    std::vector<std::size_t> known;
    std::vector<Flat> velocities(track.samples.size(), Flat(0.0));
    std::array<std::vector<double>, 2> axes;
    for (std::size_t index = 0; index < velocities.size(); ++index) {
        const auto liftOf = [&](std::size_t foot) { return track.samples[index].toes[foot].y - floors[foot]; };
        const std::size_t foot = liftOf(0) <= liftOf(1) ? 0 : 1;
        if (liftOf(foot) < 0.015 * size) {
            velocities[index] = -velocityOf(track, &Sample::toes, foot, index, false);
            known.push_back(index);
            axes[0].push_back(velocities[index].x);
            axes[1].push_back(velocities[index].y);
        }
    }
    // A loop keeps one pace. The median passes over the frames in which a foot lands, or skims the ground.
    const Sample& first = track.samples.front();
    const Sample& last = track.samples.back();
    const bool loops =
        glm::distance(first.ankles[0], last.ankles[0]) + glm::distance(first.ankles[1], last.ankles[1]) < 0.02 * size;
    if (loops && !known.empty()) {
        std::ranges::fill(velocities, Flat(percentile(axes[0], 0.5), percentile(axes[1], 0.5)));
        return velocities;
    }
    for (std::size_t index = 0; index < velocities.size() && !known.empty(); ++index) {
        const auto next = std::ranges::lower_bound(known, index);
        velocities[index] = velocities[next == known.end() ? known.back() : *next];
    }
    return velocities;
}

void findContacts(Track& track, double size) {
    const std::array ankleFloors{floorOf(track, &Sample::ankles, 0), floorOf(track, &Sample::ankles, 1)};
    const std::array toeFloors{floorOf(track, &Sample::toes, 0), floorOf(track, &Sample::toes, 1)};
    for (std::size_t index = 0; index < track.samples.size(); ++index) {
        Sample& sample = track.samples[index];
        const double pace = track.speedAt(track.timeOf(index));
        std::array<double, 2> speeds{};
        for (const std::size_t foot : bothFeet) {
            const double lift =
                std::min(sample.ankles[foot].y - ankleFloors[foot], sample.toes[foot].y - toeFloors[foot]);
            speeds[foot] = lift > 0.06 * size
                               ? std::numeric_limits<double>::infinity()
                               : std::min(glm::length(velocityOf(track, &Sample::ankles, foot, index, true)),
                                          glm::length(velocityOf(track, &Sample::toes, foot, index, true)));
        }
        // Someone who walks is never in the air, so the slower foot is given more room.
        for (const std::size_t foot : bothFeet) {
            const double room = speeds[foot] <= speeds[1 - foot] ? std::max(0.6 * size, 0.3 * pace) : 0.25 * size;
            sample.isPlanted[foot] = speeds[foot] < room;
        }
    }
    for (const std::size_t foot : bothFeet) {
        dropShortRuns(track, foot, false, 0.09);
        dropShortRuns(track, foot, true, 0.03);
    }
}

std::vector<Passing> passingsOf(const Track& track, bool loops) {
    constexpr double shortestSwing = 0.15;
    const std::size_t count = track.samples.size() - (loops ? 1 : 0);
    const std::size_t limit = loops ? 2 * count : count;
    std::vector<Passing> passings;
    for (const std::size_t foot : bothFeet) {
        const auto isPlanted = [&](std::size_t index) { return track.samples[index % count].isPlanted[foot]; };
        for (std::size_t lift = 1; lift < count + (loops ? 1 : 0); ++lift) {
            std::size_t land = lift;
            while (isPlanted(lift - 1) && land < limit && !isPlanted(land)) {
                ++land;
            }
            if (land < limit && track.timeOf(land - lift) >= shortestSwing) {
                passings.push_back({std::fmod(0.5 * track.timeOf(lift - 1 + land), track.duration()), foot});
            }
        }
    }
    std::ranges::sort(passings, {}, &Passing::time);
    return passings;
}

void findPhases(Track& track) {
    const std::vector<Passing> passings = passingsOf(track, false);
    for (std::size_t index = 0; index < track.samples.size() && passings.size() > 1; ++index) {
        const double time = track.timeOf(index);
        const auto next = std::clamp(std::ranges::upper_bound(passings, time, {}, &Passing::time), passings.begin() + 1,
                                     passings.end() - 1);
        const Passing& last = *(next - 1);
        const double share = std::clamp((time - last.time) / std::max(next->time - last.time, track.step), -1.0, 2.0);
        track.samples[index].phase = static_cast<float>(
            layers::wrap((last.foot == 1 ? 0.0 : 0.5) + share * (next->foot == last.foot ? 1.0 : 0.5)));
    }
}

} // namespace sinew::motion
