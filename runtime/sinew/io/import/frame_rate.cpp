#include <sinew/io/import/frame_rate.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace sinew::io {
namespace {

constexpr double ntsc = 1000.0 / 1001.0;
/// The likeliest first.
constexpr std::array<double, 16> commonRates{24,        30,  25, 60, 50,  48,  24 * ntsc, 30 * ntsc,
                                             60 * ntsc, 120, 90, 72, 100, 240, 12,        15};

/// The seconds between neighbouring keys of all curves, shortest first.
std::vector<double> keyGaps(const rig::Clip& clip) {
    constexpr double sameFrame = 1e-3;
    std::vector<double> gaps;
    const std::vector<float>* previous = nullptr;
    for (const rig::Curve& curve : clip.curves) {
        // Most curves of a clip share their times, and two keys are how exporters write a constant.
        if (curve.times.size() <= 2 || (previous != nullptr && *previous == curve.times)) {
            continue;
        }
        previous = &curve.times;
        for (std::size_t key = 1; key < curve.times.size(); ++key) {
            if (const double gap = double{curve.times[key]} - curve.times[key - 1]; gap > sameFrame) {
                gaps.push_back(gap);
            }
        }
    }
    std::ranges::sort(gaps);
    return gaps;
}

/// The rate of a clip with a key on every frame, else 0.
double bakedRate(const std::vector<double>& gaps) {
    constexpr double longestFrame = 1.0 / 11;
    if (gaps.empty() || gaps[gaps.size() / 2] > longestFrame) {
        return 0.0;
    }
    const double median = gaps[gaps.size() / 2];
    const auto first = std::ranges::lower_bound(gaps, median * 0.9);
    const auto last = std::ranges::upper_bound(gaps, median * 1.1);
    const auto count = static_cast<double>(last - first);
    return count >= 0.8 * static_cast<double>(gaps.size()) ? snapFrameRate(count / std::accumulate(first, last, 0.0))
                                                           : 0.0;
}

bool liesOnFrames(const std::vector<double>& gaps, double fps, double tolerance) {
    const auto onFrames = std::ranges::count_if(
        gaps, [&](double gap) { return std::abs(gap * fps - std::max(std::round(gap * fps), 1.0)) < tolerance; });
    return static_cast<double>(onFrames) >= 0.9 * static_cast<double>(gaps.size());
}

double sparseRate(const std::vector<double>& gaps, double likeliest) {
    // In frames. The first tells 29.97 from 30, and the second forgives times that were rounded.
    for (const double tolerance : {0.0005, 0.03}) {
        const auto fits = [&](double fps) { return liesOnFrames(gaps, fps, tolerance); };
        if (fits(likeliest)) {
            return likeliest;
        }
        if (const auto* found = std::ranges::find_if(commonRates, fits); found != commonRates.end()) {
            return *found;
        }
    }
    return likeliest;
}

} // namespace

double snapFrameRate(double fps) {
    const double nearest = std::ranges::min(commonRates, {}, [&](double rate) { return std::abs(rate - fps); });
    if (std::abs(nearest - fps) < 0.0005 * fps) {
        return nearest;
    }
    // A frame time of few digits, such as 0.0333, is not meant as a rate that is a little off.
    return std::abs(std::round(fps) - fps) < 0.0045 * fps ? std::round(fps) : fps;
}

double frameRateOf(const std::vector<std::vector<double>>& keyTimes) {
    rig::Clip clip{.fps = 0.0};
    for (const std::vector<double>& times : keyTimes) {
        clip.curves.emplace_back().times.assign(times.begin(), times.end());
    }
    inferFrameRates({&clip, 1});
    return clip.fps;
}

void inferFrameRates(std::span<rig::Clip> clips) {
    std::map<double, int> votes{{commonRates.front(), 0}};
    for (rig::Clip& clip : clips) {
        clip.fps = clip.fps > 0.0 ? clip.fps : bakedRate(keyGaps(clip));
        if (clip.fps > 0.0) {
            ++votes[clip.fps];
        }
    }
    const double likeliest = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
    for (rig::Clip& clip : clips) {
        clip.fps = clip.fps > 0.0 ? clip.fps : sparseRate(keyGaps(clip), likeliest);
    }
}

} // namespace sinew::io
