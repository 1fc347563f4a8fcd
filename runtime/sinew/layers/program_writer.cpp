#include <sinew/layers/program_writer.h>

#include <utility>

namespace sinew::layers {

using pose::Register;

std::size_t ProgramWriter::mostSteps(const Animation& animation) {
    std::size_t clips = 1;
    for (const Variant& variant : animation.variants) {
        clips = std::max(clips, mostClipsAtOnce(variant.motion));
    }
    const std::size_t toApply = animation.inModelSpace ? 2 : 1;
    // Around its clips go a copy of the pose below, and its fade.
    return 2 + clips + toApply * (animation.addsInTurn ? clips : 1);
}

void ProgramWriter::addLayer(const LayerState& layer, std::uint32_t index) {
    if (layer.isIdle() || context_.set.layers[index].isMuted) {
        return;
    }
    // Each side of a fade is the whole layer applied to the pose below, so the sides can differ in mask and mode.
    const Register target = layer.count == 1 ? Register::Result : Register::Fading;
    const Playback& oldest = layer.stack[0];
    writePlayback(oldest, target);
    if (layer.heldAtStart > 0.0) {
        const auto offset = static_cast<std::uint32_t>(index * context_.set.offsetsPerLayer());
        program_.addOffset(target, offset, static_cast<float>(layer.offsetWeight()));
        if (oldest.fadeIn.inertialize) {
            program_.addOffset(target, offset + 1,
                               static_cast<float>(oldest.fadeIn.velocityWeightAt(oldest.fadeElapsed)));
        }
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
    startFromPoseBelow(Register::Result);
    return program_;
}

void ProgramWriter::writePlayback(const Playback& playback, Register target) {
    if (playback.isEmpty()) {
        startFromPoseBelow(target);
        return;
    }
    const ClipMix mix(context_, playback);
    const Animation& animation = mix.animation();
    const double weight = mix.entries().empty() && !animation.isOuter() ? 0.0 : mix.weight() * mix.coverage();
    if (animation.blendMode == BlendMode::Override && weight >= 1.0 && animation.mask == pose::unused) {
        writeClips(mix, mix.entries(), playback, target);
        return;
    }
    startFromPoseBelow(target);
    if (weight > 0.0 && animation.addsInTurn) {
        for (const ClipMix::Entry& entry : mix.entries()) {
            writeClips(mix, {&entry, 1}, playback, Register::Source);
            applySource(mix, mix.weight() * entry.weight, target);
        }
    } else if (weight > 0.0) {
        writeClips(mix, mix.entries(), playback, Register::Source);
        applySource(mix, weight, target);
    }
}

void ProgramWriter::writeClips(const ClipMix& mix, std::span<const ClipMix::Entry> clips, const Playback& playback,
                               Register target) {
    if (mix.animation().isOuter()) {
        program_.load(target, context_.set.outerPose());
    }
    // A rotation in model space depends on the joints above it, masked or not.
    const std::uint16_t mask = mix.animation().inModelSpace ? pose::unused : mix.animation().mask;
    double total = 0.0;
    for (const auto& [clip, weight] : clips) {
        const double share = total > 0.0 ? weight / (total + weight) : 1.0;
        total += weight;
        program_.sample(target, clip->sampled, static_cast<float>(mix.clipTime(*clip, playback)),
                        static_cast<float>(share), mask, clip->reference);
    }
}

void ProgramWriter::applySource(const ClipMix& mix, double weight, Register target) {
    const Animation& animation = mix.animation();
    if (animation.inModelSpace) {
        program_.reorient(Register::Source, target, animation.mask, mix.variant().frameReference);
    }
    if (animation.blendMode == BlendMode::Additive) {
        program_.add(target, Register::Source, static_cast<float>(weight), animation.mask);
    } else {
        program_.blend(target, Register::Source, static_cast<float>(weight), animation.mask);
    }
}

void ProgramWriter::startFromPoseBelow(Register target) {
    if (!std::exchange(hasPoseBelow_, true)) {
        program_.rest(Register::Result);
    }
    if (target != Register::Result) {
        program_.blend(target, Register::Result);
    }
}

} // namespace sinew::layers
