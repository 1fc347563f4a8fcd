#include <sinew/layers/clocks.h>

#include <cmath>

namespace sinew::layers {
namespace {

void noteShares(const LayerState& layer, double Stride::* share, Strides& strides) {
    double left = 1.0;
    for (std::size_t index = layer.count - 1; index > 0; --index) {
        strides[index].*share = left * layer.stack[index].fade();
        left -= strides[index].*share;
    }
    strides[0].*share = left;
}

void advanceFades(double dt, LayerState& layer) {
    for (Playback& playback : layer.playbacks()) {
        const double elapsed = playback.fadeElapsed + dt;
        playback.fadeElapsed = elapsed + roundingSlack < playback.fadeIn.duration ? elapsed : playback.fadeIn.duration;
    }
}

/// Returns the phase, clamped if it does not loop, and not wrapped.
double setPhase(const ClipMix& mix, double phase, Playback& playback) {
    if (mix.loops()) {
        playback.phase = wrap(phase);
        return phase;
    }
    const bool isBackwards = mix.speed() == 0.0 ? playback.startedBackwards : mix.speed() < 0.0;
    const double end = isBackwards ? 0.0 : 1.0;
    playback.phase = std::clamp(phase, 0.0, 1.0);
    if (std::abs(playback.phase - end) > roundingSlack) {
        playback.progress = Progress::Playing;
    } else if (playback.progress == Progress::Playing) {
        playback.phase = end;
        playback.progress = Progress::JustEnded;
    }
    return playback.phase;
}

/// `pace` multiplies its speed.
void advancePlayback(const Context& context, double dt, double pace, Playback& playback, Stride& stride) {
    const ClipMix mix(context, playback);
    double phase = mix.phaseAfter(playback.phase, mix.speed() * pace * dt);
    if (!std::isfinite(phase)) {
        // A single pose that does not loop is over as soon as any time passes.
        const bool isOver = !mix.loops() && dt > 0.0 && !mix.entries().empty();
        phase = playback.phase + (isOver ? std::copysign(1.0, mix.speed()) : 0.0);
    }
    stride.fromPhase = playback.phase;
    stride.fromClock = playback.ownClock;
    stride.isFirst = playback.isFresh;
    stride.toPhase = setPhase(mix, phase, playback);
    if (const double clock = playback.ownClock + mix.speed() * dt; std::isfinite(clock)) {
        playback.ownClock = clock;
    }
    stride.toClock = playback.ownClock;
    playback.cycles += std::abs(stride.toPhase - stride.fromPhase);
    playback.isFresh = playback.isFresh && (dt <= 0.0 || mix.speed() == 0.0);
}

/// What each playback's speed is multiplied by, so that the two sides of a warped fade take the same time.
void warpPaces(const Context& context, const LayerState& layer, std::array<double, maxPlaybacks>& paces) {
    std::array<double, maxPlaybacks> own{};
    std::array<double, maxPlaybacks> cyclesPerSecond{};
    for (std::size_t index = 0; index < layer.count; ++index) {
        const Playback& playback = layer.stack[index];
        if (playback.isEmpty()) {
            continue;
        }
        const ClipMix mix(context, playback);
        double& rate = cyclesPerSecond[index];
        rate = own[index] = mix.cycleDuration() > 0.0 ? std::abs(mix.speed()) / mix.cycleDuration() : 0.0;
        if (playback.fadeIn.warp && index > 0 && rate > 0.0 && cyclesPerSecond[index - 1] > 0.0) {
            rate = cyclesPerSecond[index - 1] = std::lerp(cyclesPerSecond[index - 1], rate, playback.fade());
            paces[index - 1] = rate / own[index - 1];
            paces[index] = rate / own[index];
        }
    }
}

} // namespace

Strides advanceLayer(const Context& context, double dt, LayerState& layer) {
    Strides strides;
    noteShares(layer, &Stride::fromShare, strides);
    advanceFades(dt, layer);
    noteShares(layer, &Stride::toShare, strides);

    std::array<double, maxPlaybacks> paces{1.0, 1.0, 1.0, 1.0};
    if (std::ranges::any_of(layer.playbacks().subspan(1), [](const Playback& each) { return each.fadeIn.warp; })) {
        warpPaces(context, layer, paces);
    }
    for (std::size_t index = 0; index < layer.count; ++index) {
        if (!layer.stack[index].isEmpty()) {
            advancePlayback(context, dt, paces[index], layer.stack[index], strides[index]);
        }
    }
    for (const Source source : {Source::State, Source::Loop}) {
        if (Stride unseen{}; layer.isHidden(source)) {
            advancePlayback(context, dt, 1.0, *layer.live(source), unseen);
        }
    }
    return strides;
}

Stride advanceAlone(const Context& context, double dt, Playback& playback) {
    Stride stride{.fromShare = 1.0, .toShare = 1.0};
    advancePlayback(context, dt, 1.0, playback, stride);
    return stride;
}

void dropCovered(LayerState& layer) {
    for (std::size_t index = layer.count; index-- > 0;) {
        if (!layer.stack[index].isFading()) {
            if (index > 0 || layer.heldAtStart > 0.0) {
                layer.dropOldest(index);
            }
            return;
        }
    }
}

void seekPlayback(const ClipMix& mix, double time, Playback& playback) {
    if (const double phase = mix.phaseAfter(mix.variant().startPhase, time); std::isfinite(phase)) {
        const double before = playback.phase;
        setPhase(mix, phase, playback);
        playback.isFresh = playback.isFresh || playback.phase != before;
        playback.ownClock = playback.startedBackwards && !mix.loops() ? time - mix.cycleDuration() : time;
    }
}

void startPlayback(const Context& context, double offset, Playback& playback) {
    const ClipMix mix(context, playback);
    const double cycle = mix.cycleDuration();
    playback.startedBackwards = mix.speed() < 0.0;
    playback.phase = playback.startedBackwards && !mix.loops() ? 1.0 : mix.variant().startPhase;
    if (offset > 0.0 && cycle > 0.0) {
        seekPlayback(mix, playback.startedBackwards ? (mix.loops() ? 0.0 : cycle) - offset : offset, playback);
        playback.cycles = mix.loops() ? offset / cycle : std::min(offset / cycle, 1.0);
    }
}

} // namespace sinew::layers
