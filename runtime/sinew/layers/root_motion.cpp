#include <sinew/layers/root_motion.h>

#include <cmath>
#include <numeric>

namespace sinew::layers {
namespace {

using pose::GroundMove;

void addScaled(const GroundMove& move, double weight, GroundMove& sum) {
    sum = {sum.x + weight * move.x, sum.z + weight * move.z, sum.turn + weight * move.turn};
}

/// From one count of the clip's cycles to another.
GroundMove travelOf(const pose::RootPath& path, const Motion& clip, bool loops, double from, double to) {
    const auto between = [&](double first, double second) {
        return path.between(clip.start + first * clip.duration, clip.start + second * clip.duration);
    };
    // A clip counts as in its next cycle exactly when its pose does.
    const double fromCycle = loops ? std::floor(from + roundingSlack) : 0.0;
    const double toCycle = loops ? std::floor(to + roundingSlack) : 0.0;
    if (fromCycle == toCycle) {
        return between(from - fromCycle, to - toCycle);
    }
    const double exit = to > from ? 1.0 : 0.0;
    const GroundMove wholeCycles = between(1.0 - exit, exit).repeated(std::abs(toCycle - fromCycle) - 1.0);
    return between(from - fromCycle, exit).then(wholeCycles).then(between(1.0 - exit, to - toCycle));
}

/// One side of a fade: the playback applied to what is below it.
GroundMove applyPlayback(const Context& context, const Playback& playback, const Stride& stride,
                         const GroundMove& below) {
    const ClipMix mix(context, playback);
    const double weight = mix.weight() * mix.variant().rootShare;
    GroundMove result;
    addScaled(below, mix.animation().blendMode == BlendMode::Additive ? 1.0 : 1.0 - weight * mix.coverage(), result);
    if (mix.animation().isOuter()) {
        addScaled(context.outer->travel, weight, result);
    }
    for (const auto& [clip, share] : mix.hasRootMotion() ? mix.entries() : mix.entries().first(0)) {
        addScaled(travelOf(context.clips.rootPath(clip->clip), *clip, mix.loops(),
                           mix.clipCycles(*clip, playback, stride.fromPhase, stride.fromClock),
                           mix.clipCycles(*clip, playback, stride.toPhase, stride.toClock)),
                  weight * share, result);
    }
    return result;
}

} // namespace

GroundMove blendRootMotion(const Context& context, const LayerState& layer, const Strides& strides,
                           const GroundMove& below) {
    const auto travels = [&](const Playback& playback) {
        return !playback.isEmpty() &&
               (playback.source == Source::State ? context.set.animations[playback.animation].rootMotion
                                                 : playback.played.rootMotion != 0);
    };
    if (below == GroundMove() && std::ranges::none_of(layer.playbacks(), travels)) {
        return below;
    }
    GroundMove result;
    for (std::size_t index = 0; index < layer.count; ++index) {
        const Playback& playback = layer.stack[index];
        const Stride& stride = strides[index];
        addScaled(playback.isEmpty() ? below : applyPlayback(context, playback, stride, below),
                  std::midpoint(stride.fromShare, stride.toShare), result);
    }
    return result;
}

} // namespace sinew::layers
