#include <sinew/layers/clip_mix.h>

#include <cmath>

namespace sinew::layers {

double wrap(double cycles) {
    const bool isInFirst = cycles >= 0.0 && cycles + roundingSlack < 1.0;
    const double phase = isInFirst ? cycles : cycles - std::floor(cycles + roundingSlack);
    return phase > 0.0 ? phase : 0.0;
}

double ClipMix::durationOfSegments(std::size_t first, std::size_t end) const {
    for (const bool sync : {true, false}) {
        double seconds = 0.0;
        double total = 0.0;
        for (const auto& [motion, weight] : entries()) {
            if (motion->sync == sync && motion->duration > 0.0) {
                const std::vector<double>& knots = motion->knots;
                seconds += weight * motion->duration * (knots.empty() ? 1.0 : knots[end] - knots[first]);
                total += weight;
            }
        }
        if (total > 0.0) {
            return seconds / total;
        }
    }
    return 0.0;
}

double ClipMix::cycleDuration() const {
    return durationOfSegments(0, variant_->segments);
}

double ClipMix::phaseAfter(double phase, double seconds) const {
    const double cycle = cycleDuration();
    const std::int64_t segments = variant_->segments;
    if (segments == 0 || !std::isfinite(seconds / cycle)) {
        return phase + seconds / cycle;
    }
    // Each segment takes its own time, so that a clip which plays alone keeps its own rhythm.
    const double wholeCycles = std::trunc(seconds / cycle);
    double left = seconds - wholeCycles * cycle;
    double place = phase * static_cast<double>(segments);
    const bool isForward = seconds > 0.0;
    for (std::int64_t passed = 0; passed <= segments + 1 && left != 0.0; ++passed) {
        const double first = isForward ? std::floor(place) : std::ceil(place) - 1.0;
        const auto segment = static_cast<std::size_t>((static_cast<std::int64_t>(first) + 2 * segments) % segments);
        const double duration = durationOfSegments(segment, segment + 1);
        const double edge = isForward ? first + 1.0 : first;
        const double needed = (edge - place) * duration;
        const bool reachesEdge = std::abs(needed) <= std::abs(left);
        place = reachesEdge ? edge : place + left / duration;
        left = reachesEdge ? left - needed : 0.0;
    }
    return wholeCycles + place / static_cast<double>(segments);
}

double ClipMix::timeFromFirstEvent(double phase) const {
    const double place = phase * variant_->segments;
    const std::size_t segment = std::min<std::size_t>(static_cast<std::size_t>(place), variant_->segments - 1);
    return durationOfSegments(0, segment) +
           (place - static_cast<double>(segment)) * durationOfSegments(segment, segment + 1);
}

double ClipMix::timeAt(double phase) const {
    if (variant_->segments == 0) {
        return phase * cycleDuration();
    }
    const double time = timeFromFirstEvent(phase) - timeFromFirstEvent(variant_->startPhase);
    return time < -roundingSlack ? time + cycleDuration() : std::max(time, 0.0);
}

double ClipMix::progressOf(const Playback& playback) const {
    const bool isByPhase = variant_->segments == 0 || cycleDuration() <= 0.0;
    return isByPhase ? playback.phase : timeAt(playback.phase) / cycleDuration();
}

double ClipMix::clipCycles(const Motion& clip, const Playback& playback, double phase, double ownClock) const {
    if (!clip.sync && clip.duration > 0.0) {
        const double cycles = ownClock / clip.duration;
        return loops_ ? cycles : std::clamp(cycles + (playback.startedBackwards ? 1.0 : 0.0), 0.0, 1.0);
    }
    if (clip.knots.empty()) {
        return phase;
    }
    const double wholeCycles = loops_ ? std::floor(phase) : 0.0;
    const double place = (phase - wholeCycles) * variant_->segments;
    const std::size_t segment = std::min<std::size_t>(static_cast<std::size_t>(place), variant_->segments - 1);
    return wholeCycles * std::round(clip.knots.back() - clip.knots.front()) +
           std::lerp(clip.knots[segment], clip.knots[segment + 1], place - static_cast<double>(segment));
}

double ClipMix::clipTime(const Motion& clip, const Playback& playback) const {
    if (clip.sync && clip.knots.empty()) {
        return clip.start + playback.phase * clip.duration;
    }
    const double cycles = clipCycles(clip, playback, playback.phase, playback.ownClock);
    return clip.start + clip.duration * (loops_ ? wrap(cycles) : cycles);
}

} // namespace sinew::layers
