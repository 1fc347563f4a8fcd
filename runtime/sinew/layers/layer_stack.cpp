#include <sinew/layers/layer_stack.h>

#include <sinew/layers/clocks.h>
#include <sinew/layers/program_writer.h>
#include <sinew/pose/kernels.h>

namespace sinew::layers {

void LayerStack::followMachine(Fades fades) {
    for (std::size_t layer = 0; layer < set_.layers.size(); ++layer) {
        const Playback& current = memory_.layers[layer].newest();
        Playback next = nextPlayback(layer);
        if (next.animation != current.animation || next.entryCount != current.entryCount) {
            next.fadeDuration = fades == Fades::None ? 0.0 : next.fadeDuration;
            begin(layer, next);
        }
    }
}

bool LayerStack::takeEnded(std::size_t layer) {
    Playback& playback = memory_.layers[layer].newest();
    if (playback.progress != Progress::JustEnded) {
        return false;
    }
    playback.progress = Progress::Ended;
    const std::uint32_t state = set_.animations[playback.animation].state;
    return machine_.isActive(state) && machine_.entryCount(state) == playback.entryCount;
}

void LayerStack::advance(double dt) {
    for (std::size_t layer = 0; layer < set_.layers.size(); ++layer) {
        advanceLayer(set_, machine_, dt, memory_.layers[layer]);
    }
}

void LayerStack::pose() {
    const std::size_t top = set_.layers.size() - 1;
    poseUpTo(top, memory_.layers[top], memory_.locals);
}

Playback LayerStack::nextPlayback(std::size_t layer) const {
    for (const std::uint32_t index : set_.layers[layer].animations) {
        const Animation& animation = set_.animations[index];
        if (machine_.isActive(animation.state)) {
            return {.animation = index,
                    .entryCount = machine_.entryCount(animation.state),
                    .transition = machine_.lastTransition(animation.state),
                    .phase = animation.speed < 0.0 && !animation.loop ? 1.0 : 0.0,
                    .fadeDuration = animation.fadeIn};
        }
    }
    const Playback& leaving = memory_.layers[layer].newest();
    if (leaving.isEmpty()) {
        return {};
    }
    const Animation& animation = set_.animations[leaving.animation];
    return {.transition = machine_.lastTransition(animation.state), .fadeDuration = animation.fadeOut};
}

void LayerStack::begin(std::size_t layer, const Playback& next) {
    LayerState& state = memory_.layers[layer];
    if (next.fadeDuration <= 0.0) {
        state = LayerState();
        state.newest() = next;
        return;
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

void LayerStack::absorbOldest(std::size_t layer) {
    LayerState& state = memory_.layers[layer];
    const std::size_t groupCount = clips_.layout().groupCount();
    pose::JointGroup* offset = memory_.offsets + layer * groupCount;

    LayerState oldestTwo = state;
    oldestTwo.count = 2;
    poseUpTo(layer, oldestTwo, memory_.locals);
    oldestTwo.dropOldest(1);
    poseUpTo(layer, oldestTwo, offset);
    pose::makeOffset(offset, memory_.locals, groupCount);

    state.dropOldest(1);
    state.heldAtStart = 1.0 - state.stack[0].fade();
}

void LayerStack::poseUpTo(std::size_t layer, const LayerState& top, pose::JointGroup* out) const {
    ProgramWriter writer(set_, machine_);
    for (std::uint32_t index = 0; index <= layer; ++index) {
        writer.addLayer(index == layer ? top : memory_.layers[index], index);
    }
    pose::runProgram(writer.finish(), {&clips_, set_.masks, set_.references, memory_.offsets}, out);
}

} // namespace sinew::layers
