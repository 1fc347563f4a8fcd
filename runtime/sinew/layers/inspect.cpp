#include <sinew/layers/inspect.h>

#include <sinew/layers/clip_mix.h>
#include <sinew/layers/clocks.h>

#include <functional>

namespace sinew::layers {
namespace {

std::vector<ActiveClip> listClips(const LayerSet& set, const rig::Model& model, const chart::Status& machine,
                                  const LayerState& layer) {
    std::vector<ActiveClip> clips;
    if (layer.heldAtStart > 0.0) {
        clips.push_back({{}, "(held)", 0.0, 1.0});
    }
    for (const Playback& playback : layer.playbacks()) {
        const bool coversOthers = &playback != layer.stack.data() || layer.heldAtStart > 0.0;
        const double share = coversOthers ? playback.fade() : 1.0;
        for (ActiveClip& earlier : clips) {
            earlier.weight *= 1.0 - share;
        }
        if (!playback.isEmpty()) {
            const Animation& animation = set.animations[playback.animation];
            const ClipMix mix(animation.motion, machine);
            for (const auto& [clip, weight] : mix.entries()) {
                clips.push_back(
                    {{clip->clip}, model.clips[clip->clip].name, clipTime(playback, animation, *clip), share * weight});
            }
        }
    }
    return clips;
}

std::vector<float> jointWeightsOf(const Animation& animation, const LayerSet& set, std::size_t jointCount) {
    std::vector<float> weights(jointCount, 1.0F);
    for (std::size_t joint = 0; joint < jointCount && animation.mask != pose::unused; ++joint) {
        weights[joint] = set.masks[animation.mask].weights[joint / pose::groupSize].lane[joint % pose::groupSize];
    }
    return weights;
}

std::optional<ActiveFade> newestFade(const LayerSet& set, const LayerState& layer) {
    if (layer.count == 1) {
        return std::nullopt;
    }
    const auto stateOf = [&](const Playback& playback) {
        return StateHandle{playback.isEmpty() ? none : set.animations[playback.animation].state};
    };
    const Playback& newest = layer.newest();
    return ActiveFade{stateOf(layer.stack[layer.count - 2]), stateOf(newest), {newest.transition}, newest.fade()};
}

} // namespace

std::vector<ActiveLayer> inspectLayers(const LayerSet& set, const chart::Chart& chart, const pose::ClipLibrary& clips,
                                       const chart::Status& machine, std::span<const LayerState> layers) {
    const rig::Model& model = *clips.model();
    std::vector<ActiveLayer> active;
    for (std::uint32_t index = 0; index < layers.size(); ++index) {
        const LayerState& layer = layers[index];
        const std::span<const Playback> playbacks = layer.playbacks();
        const auto shown = std::find_if_not(playbacks.rbegin(), playbacks.rend(), std::mem_fn(&Playback::isEmpty));
        if (shown == playbacks.rend()) {
            continue;
        }
        const Animation& animation = set.animations[shown->animation];
        active.push_back({.layer = {index},
                          .name = set.layers[index].name,
                          .state = {animation.state},
                          .stateId = chart.states[animation.state].id,
                          .leaving = layer.newest().isEmpty(),
                          .weight = animation.weight,
                          .blendMode = animation.blendMode,
                          .boneMask = animation.boneMask,
                          .jointWeights = jointWeightsOf(animation, set, model.skeleton.joints.size()),
                          .clips = listClips(set, model, machine, layer),
                          .fade = newestFade(set, layer)});
    }
    return active;
}

} // namespace sinew::layers
