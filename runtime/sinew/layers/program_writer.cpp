#include <sinew/layers/program_writer.h>

#include <sinew/layers/clip_mix.h>
#include <sinew/layers/clocks.h>

#include <utility>

namespace sinew::layers {

using pose::Register;

void ProgramWriter::addLayer(const LayerState& layer, std::uint32_t index) {
    if (layer.isIdle()) {
        return;
    }
    // Each side of a fade is the whole layer applied to the pose below, so the sides can differ in mask and mode.
    const Register target = layer.count == 1 ? Register::Result : Register::Fading;
    writePlayback(layer.stack[0], target);
    if (layer.heldAtStart > 0.0) {
        program_.addOffset(target, index, static_cast<float>(layer.offsetWeight()));
    }
    for (const Playback& playback : layer.playbacks().subspan(1)) {
        writePlayback(playback, Register::Entering);
        program_.blend(target, Register::Entering, static_cast<float>(playback.fade()));
    }
    if (target != Register::Result) {
        program_.blend(Register::Result, target);
    }
    hasPoseBelow_ = true;
}

const pose::Program& ProgramWriter::finish() {
    requirePoseBelow();
    return program_;
}

void ProgramWriter::writePlayback(const Playback& playback, Register target) {
    const Animation* animation = playback.isEmpty() ? nullptr : &set_.animations[playback.animation];
    if (animation != nullptr && animation->isOpaque()) {
        writeClips(playback, target);
        return;
    }
    requirePoseBelow();
    if (target != Register::Result) {
        program_.blend(target, Register::Result);
    }
    if (animation == nullptr || animation->weight <= 0.0) {
        return;
    }
    writeClips(playback, Register::Source);
    const auto weight = static_cast<float>(animation->weight);
    if (animation->blendMode == BlendMode::Additive) {
        program_.add(target, Register::Source, weight, animation->mask);
    } else {
        program_.blend(target, Register::Source, weight, animation->mask);
    }
}

void ProgramWriter::writeClips(const Playback& playback, Register target) {
    const Animation& animation = set_.animations[playback.animation];
    const ClipMix mix(animation.motion, machine_);
    double total = 0.0;
    for (const auto& [clip, weight] : mix.entries()) {
        total += weight;
        program_.sample(target, clip->clip, static_cast<float>(clipTime(playback, animation, *clip)),
                        static_cast<float>(weight / total), animation.mask, clip->reference);
    }
}

void ProgramWriter::requirePoseBelow() {
    if (!std::exchange(hasPoseBelow_, true)) {
        program_.rest(Register::Result);
    }
}

} // namespace sinew::layers
