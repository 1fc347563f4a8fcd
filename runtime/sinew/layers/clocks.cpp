#include <sinew/layers/clocks.h>

#include <sinew/layers/clip_mix.h>

#include <cmath>

namespace sinew::layers {
namespace {

/// Sixty ticks of 1/60 s do not add up to exactly 1. Within this of its end, a fade or a cycle has ended.
constexpr double roundingSlack = 1e-9;

void advanceFades(double dt, LayerState& layer) {
    for (Playback& playback : layer.playbacks()) {
        const double elapsed = playback.fadeElapsed + dt;
        playback.fadeElapsed = elapsed + roundingSlack < playback.fadeDuration ? elapsed : playback.fadeDuration;
    }
    for (std::size_t index = layer.count; index-- > 0;) {
        if (layer.stack[index].fade() >= 1.0) {
            if (index > 0 || layer.heldAtStart > 0.0) {
                layer.dropOldest(index);
            }
            return;
        }
    }
}

double wrap(double cycles) {
    const double phase = cycles - std::floor(cycles + roundingSlack);
    return phase > 0.0 ? phase : 0.0;
}

void setPhase(const Animation& animation, double phase, Playback& playback) {
    if (animation.loop) {
        playback.phase = wrap(phase);
        return;
    }
    const double end = animation.speed < 0.0 ? 0.0 : 1.0;
    playback.phase = std::clamp(phase, 0.0, 1.0);
    if (std::abs(playback.phase - end) > roundingSlack) {
        playback.progress = Progress::Playing;
    } else if (playback.progress == Progress::Playing) {
        playback.phase = end;
        playback.progress = Progress::JustEnded;
    }
}

} // namespace

void advanceLayer(const LayerSet& set, const chart::Status& machine, double dt, LayerState& layer) {
    advanceFades(dt, layer);
    std::array<double, maxPlaybacks> cyclesPerSecond{};
    std::array<bool, maxPlaybacks> isStill{};
    for (std::size_t index = 0; index < layer.count; ++index) {
        const Playback& playback = layer.stack[index];
        if (playback.isEmpty()) {
            continue;
        }
        const Animation& animation = set.animations[playback.animation];
        const double duration = ClipMix(animation.motion, machine).cycleDuration();
        isStill[index] = duration <= 0.0;
        double& rate = cyclesPerSecond[index];
        rate = isStill[index] ? 0.0 : std::abs(animation.speed) / duration;
        if (animation.warp && index > 0 && rate > 0.0 && cyclesPerSecond[index - 1] > 0.0) {
            rate = cyclesPerSecond[index - 1] = std::lerp(cyclesPerSecond[index - 1], rate, playback.fade());
        }
    }
    for (std::size_t index = 0; index < layer.count; ++index) {
        Playback& playback = layer.stack[index];
        if (!playback.isEmpty()) {
            const Animation& animation = set.animations[playback.animation];
            // A single pose that does not loop is over as soon as any time passes.
            const double cycles = isStill[index] && !animation.loop && dt > 0.0 ? 1.0 : cyclesPerSecond[index] * dt;
            const double step = std::isfinite(cycles) ? cycles : 0.0;
            setPhase(animation, playback.phase + (animation.speed < 0.0 ? -step : step), playback);
            if (const double clock = playback.ownClock + animation.speed * dt; std::isfinite(clock)) {
                playback.ownClock = clock;
            }
        }
    }
}

double clipTime(const Playback& playback, const Animation& animation, const Motion& clip) {
    if (clip.sync || clip.duration <= 0.0) {
        return playback.phase * clip.duration;
    }
    const double cycles = playback.ownClock / clip.duration;
    const double start = animation.speed < 0.0 ? 1.0 : 0.0;
    return clip.duration * (animation.loop ? wrap(cycles) : std::clamp(start + cycles, 0.0, 1.0));
}

void seekLayer(const LayerSet& set, const chart::Status& machine, double time, LayerState& layer) {
    Playback& playback = layer.newest();
    if (playback.isEmpty()) {
        return;
    }
    const Animation& animation = set.animations[playback.animation];
    const double cycle = ClipMix(animation.motion, machine).cycleDuration();
    if (const double phase = time / cycle; std::isfinite(phase)) {
        setPhase(animation, phase, playback);
        playback.ownClock = animation.speed < 0.0 && !animation.loop ? time - cycle : time;
    }
}

} // namespace sinew::layers
