#pragma once

#include <sinew/layers/clip_mix.h>

namespace sinew::layers {

/// Turns the state of the layers into the program that poses them, from the bottom up.
class ProgramWriter {
public:
    explicit ProgramWriter(const Context& context) : context_(context) {}

    /// `index` is the layer's.
    void addLayer(const LayerState& layer, std::uint32_t index);
    /// With no layer playing, the program gives the rest pose.
    const pose::Program& finish();

    /// The most instructions that one playback of it can take.
    static std::size_t mostSteps(const Animation& animation);
    /// What a layer can take beside its playbacks: two stored offsets and a copy.
    static constexpr std::size_t stepsOfLayer = 3;

private:
    void writePlayback(const Playback& playback, pose::Register target);
    void writeClips(const ClipMix& mix, std::span<const ClipMix::Entry> clips, const Playback& playback,
                    pose::Register target);
    void applySource(const ClipMix& mix, double weight, pose::Register target);
    void startFromPoseBelow(pose::Register target);

    const Context& context_;
    bool hasPoseBelow_ = false;
    pose::Program program_;
};

} // namespace sinew::layers
