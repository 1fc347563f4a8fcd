#pragma once

#include <sinew/ik/rig.h>
#include <sinew/layers/clip_mix.h>

/// What the layers have to say to the chains.
namespace sinew::ik {

/// What made a pose: a character's layers, or else one clip alone.
struct Sources {
    const layers::Context* context = nullptr;
    std::span<const layers::LayerState> layers;
    std::uint32_t clip = none;
    double time = 0.0; ///< Seconds into that clip.
};

/// A chain's weight, after the states that set it have faded in over its `own`.
float weightUnderStates(const Rig& rig, const Sources& sources, std::uint32_t chain, float own);

/// Calls `visit(clip, time, share)` for each clip that poses the joint. Additive ones are passed over, and the shares
/// add up to 1 at most.
template <class Visit>
void forEachClipOn(std::uint32_t joint, const Sources& sources, const Visit& visit) {
    if (sources.clip != none) {
        visit(sources.clip, sources.time, 1.0);
    }
    double uncovered = 1.0;
    for (std::size_t layer = sources.layers.size(); layer-- > 0;) {
        const layers::LayerSet& set = sources.context->set;
        const std::span<const layers::Playback> playbacks = sources.layers[layer].playbacks();
        double left = set.layers[layer].isMuted ? 0.0 : uncovered;
        for (std::size_t index = playbacks.size(); index-- > 0 && left > 0.0;) {
            const layers::Playback& playback = playbacks[index];
            const double share = left * (index == 0 ? 1.0 : playback.fade());
            left -= share;
            if (playback.isEmpty() || set.animations[playback.animation].blendMode == BlendMode::Additive) {
                continue;
            }
            const layers::ClipMix mix(*sources.context, playback);
            const std::uint16_t mask = mix.animation().mask;
            const double weight =
                share * mix.weight() *
                (mask == pose::unused ? 1.0
                                      : set.masks[mask].weights[joint / pose::groupSize].lane[joint % pose::groupSize]);
            for (const layers::ClipMix::Entry& entry : mix.entries()) {
                visit(entry.motion->clip, mix.clipTime(*entry.motion, playback), weight * entry.weight);
                uncovered -= weight * entry.weight;
            }
        }
    }
}

} // namespace sinew::ik
