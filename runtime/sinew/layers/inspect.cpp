#include <sinew/layers/inspect.h>

#include <sinew/layers/clip_mix.h>

#include <functional>

namespace sinew::layers {
namespace {

/// Every playback of it shows the same, so its clips are listed once.
void addOuterClips(const Context& context, double share, std::vector<ActiveClip>& clips) {
    const OuterSource& outer = *context.outer;
    if (outer.held > 0.0) {
        clips.push_back({{}, "(held)", 0.0, share * outer.held});
    }
    for (const OuterClip& each : outer.clips()) {
        clips.push_back({{each.clip},
                         context.clips.model()->clips[each.clip].name,
                         each.time(),
                         share * each.weight * (1.0 - outer.held)});
    }
}

std::vector<ActiveClip> listClips(const Context& context, const LayerState& layer) {
    std::vector<ActiveClip> clips;
    if (layer.heldAtStart > 0.0) {
        clips.push_back({{}, "(held)", 0.0, 1.0});
    }
    double outerShare = 0.0;
    for (const Playback& playback : layer.playbacks()) {
        const bool coversOthers = &playback != layer.stack.data() || layer.heldAtStart > 0.0;
        const double share = coversOthers ? playback.fade() : 1.0;
        for (ActiveClip& earlier : clips) {
            earlier.weight *= 1.0 - share;
        }
        outerShare *= 1.0 - share;
        if (!playback.isEmpty()) {
            const ClipMix mix(context, playback);
            outerShare += mix.animation().isOuter() ? share : 0.0;
            for (const auto& [clip, weight] : mix.entries()) {
                clips.push_back({{clip->clip},
                                 context.clips.model()->clips[clip->clip].name,
                                 mix.clipTime(*clip, playback),
                                 share * weight});
            }
        }
    }
    if (outerShare > 0.0) {
        addOuterClips(context, outerShare, clips);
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

StateHandle stateOf(const LayerSet& set, std::uint32_t animation) {
    return {animation == none ? none : set.animations[animation].state};
}

std::optional<ActiveFade> newestFade(const LayerSet& set, const LayerState& layer) {
    const Playback& newest = layer.newest();
    if (!newest.isFading() || (layer.count == 1 && layer.heldAtStart == 0.0)) {
        return std::nullopt;
    }
    const std::uint32_t from = layer.count == 1 ? newest.cameFrom : layer.stack[layer.count - 2].animation;
    return ActiveFade{stateOf(set, from),
                      stateOf(set, newest.animation),
                      {newest.transition},
                      newest.fadeElapsed / newest.fadeIn.duration};
}

} // namespace

std::vector<ActiveLayer> inspectLayers(const Context& context, std::span<const LayerState> layers) {
    const LayerSet& set = context.set;
    std::vector<ActiveLayer> active;
    for (std::uint32_t index = 0; index < layers.size(); ++index) {
        const LayerState& layer = layers[index];
        const std::span<const Playback> playbacks = layer.playbacks();
        const auto last = std::find_if_not(playbacks.rbegin(), playbacks.rend(), std::mem_fn(&Playback::isEmpty));
        const Playback* shown = last == playbacks.rend() ? nullptr : &*last;
        // What has left can go on as a stored offset alone.
        const std::uint32_t held = layer.heldAtStart > 0.0 ? layer.stack[0].cameFrom : none;
        if (shown == nullptr && held == none) {
            continue;
        }
        const Animation& animation = set.animations[shown != nullptr ? shown->animation : held];
        const Playback* beneath = layer.live(Source::State);
        const StateHandle state = animation.state == none && beneath != nullptr ? stateOf(set, beneath->animation)
                                                                                : StateHandle{animation.state};
        const double weight = shown != nullptr ? ClipMix(context, *shown).weight() : context.weightOf(animation.weight);
        active.push_back({.layer = {index},
                          .name = set.layers[index].name,
                          .state = state,
                          .stateId = state ? context.machine.chart().states[state.index].id : "",
                          .play = {shown != nullptr && shown->source != Source::State ? shown->visit : 0},
                          .leaving = layer.newest().isEmpty(),
                          .weight = set.layers[index].isMuted ? 0.0 : weight,
                          .blendMode = animation.blendMode,
                          .boneMask = animation.boneMask,
                          .jointWeights = jointWeightsOf(animation, set, context.clips.layout().parents.size()),
                          .clips = listClips(context, layer),
                          .fade = newestFade(set, layer)});
    }
    return active;
}

} // namespace sinew::layers
