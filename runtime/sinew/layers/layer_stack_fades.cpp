#include <sinew/layers/layer_stack.h>

#include <sinew/layers/program_writer.h>
#include <sinew/pose/kernels.h>
#include <sinew/pose/offset_velocity.h>

namespace sinew::layers {
namespace {

constexpr std::size_t velocityProbes = 3;
constexpr double probeSeconds = 0.002;

} // namespace

std::size_t LayerStack::scratchPoses(const LayerSet& set) {
    return (set.usesModelSpace ? pose::programScratchPoses : 0) + (set.inertializes ? velocityProbes : 0);
}

bool LayerStack::mayStorePose() const {
    return context_.set.inertializes ||
           std::ranges::any_of(std::span(memory_.layers, context_.set.layers.size()),
                               [](const LayerState& layer) { return layer.count == maxPlaybacks; });
}

void LayerStack::begin(std::size_t layer, Playback next, Fades fades) {
    LayerState& state = memory_.layers[layer];
    next.cameFrom = state.newest().animation;
    next.fadeElapsed = 0.0;
    if (fades == Fades::None || next.fadeIn.duration <= 0.0) {
        next.fadeIn = {};
        state.cutTo(next);
        return;
    }
    if (next.fadeIn.inertialize) {
        inertialize(layer, next);
        return;
    }
    for (Playback& older : state.playbacks()) {
        older.isSilent = older.isSilent || older.isCopyOf(next);
    }
    // One that has had no time to show is replaced.
    if (state.count == 1 || state.newest().fade() > 0.0) {
        if (state.count == maxPlaybacks) {
            absorbOldest(layer);
        }
        ++state.count;
    }
    state.newest() = next;
}

pose::JointGroup* LayerStack::offsetOf(std::size_t layer) const {
    return memory_.offsets + layer * context_.set.offsetsPerLayer() * context_.clips.layout().groupCount();
}

void LayerStack::absorbOldest(std::size_t layer) {
    LayerState& state = memory_.layers[layer];
    LayerState oldestTwo = state;
    oldestTwo.count = 2;
    poseUpTo(layer, oldestTwo, 0.0, memory_.locals);
    oldestTwo.dropOldest(1);
    poseUpTo(layer, oldestTwo, 0.0, offsetOf(layer));
    pose::makeOffset(offsetOf(layer), memory_.locals, context_.clips.layout().groupCount());

    state.dropOldest(1);
    state.heldAtStart = 1.0 - state.stack[0].fade();
}

void LayerStack::inertialize(std::size_t layer, const Playback& next) {
    const std::size_t groupCount = context_.clips.layout().groupCount();
    pose::JointGroup* probes = memory_.scratch + (scratchPoses(context_.set) - velocityProbes) * groupCount;
    LayerState& state = memory_.layers[layer];
    LayerState after = state;
    after.cutTo(next);
    for (std::size_t probe = 0; probe < velocityProbes; ++probe) {
        const double ahead = static_cast<double>(probe) * probeSeconds;
        poseUpTo(layer, state, ahead, memory_.locals);
        poseUpTo(layer, after, ahead, probes + probe * groupCount);
        pose::makeOffset(probes + probe * groupCount, memory_.locals, groupCount);
    }
    std::copy_n(probes, groupCount, offsetOf(layer));
    pose::measureOffsetVelocity(probes, groupCount, static_cast<float>(next.fadeIn.velocitySeconds() / probeSeconds),
                                offsetOf(layer) + groupCount);
    state = after;
    state.heldAtStart = 1.0;
}

void LayerStack::poseUpTo(std::size_t layer, const LayerState& top, double ahead, pose::JointGroup* out) const {
    ProgramWriter writer(context_);
    for (std::uint32_t index = 0; index <= layer; ++index) {
        const LayerState& now = index == layer ? top : memory_.layers[index];
        if (ahead > 0.0) {
            LayerState later = now;
            advanceLayer(context_, ahead, later);
            writer.addLayer(later, index);
        } else {
            writer.addLayer(now, index);
        }
    }
    const LayerSet& set = context_.set;
    pose::runProgram(writer.finish(), {&context_.clips, set.masks, set.references, memory_.offsets, memory_.scratch},
                     out);
}

} // namespace sinew::layers
