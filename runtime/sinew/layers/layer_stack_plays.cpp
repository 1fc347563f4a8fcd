#include <sinew/layers/layer_stack.h>

#include <cmath>

namespace sinew::layers {
namespace {

bool areValid(const PlayOptions& options) {
    return std::isfinite(options.start + options.speed + options.fadeIn + options.fadeOut + options.weight) &&
           options.end >= options.start && options.easing <= Easing::EaseInOut;
}

} // namespace

void prepareClip(const LayerSet& set, const pose::ClipLibrary& clips, std::uint32_t clip, bool forRootMotion) {
    for (std::uint32_t clipSet = 0; clipSet <= set.clipSets.size(); ++clipSet) {
        const std::uint32_t played = set.clipIn(clipSet, clip);
        clips.compileWhole(forRootMotion ? clips.inPlace(played) : played);
    }
}

PlayHandle LayerStack::play(std::size_t layer, Source source, std::uint32_t clip, const PlayOptions& options) {
    if (!areValid(options)) {
        return {};
    }
    prepareClip(context_.set, context_.clips, clip, options.rootMotion);
    std::uint32_t& lastId = memory_.plays->lastId;
    lastId = std::max(lastId + 1, 1U);
    Playback next{.animation = context_.set.layers[layer].played,
                  .visit = lastId,
                  .source = source,
                  .isLive = true,
                  .fadeIn = {std::max(options.fadeIn, 0.0), options.easing},
                  .fadeOut = {std::max(options.fadeOut, 0.0), options.easing},
                  .played = {clip, options.rootMotion ? 1U : 0U, std::max(options.start, 0.0),
                             std::max(options.end, 0.0), options.speed, std::clamp(options.weight, 0.0, 1.0)}};
    next.variant = variantFor(next);
    startPlayback(context_, 0.0, next);

    LayerState& state = memory_.layers[layer];
    interrupt(state, Source::Shot, next.fadeIn);
    interrupt(state, source, next.fadeIn);
    state.hide(next);
    return {lastId};
}

void LayerStack::stop(std::size_t layer, double fadeOut) {
    LayerState& state = memory_.layers[layer];
    const Fade fade{.duration = std::isfinite(fadeOut) ? std::max(fadeOut, 0.0) : 0.0};
    interrupt(state, Source::Shot, fade);
    interrupt(state, Source::Loop, fade);
}

void LayerStack::useClipSet(std::uint32_t clipSet) {
    // It overrules what the set's parameter has said so far.
    memory_.header->parameterSet = clipSetOfParameter();
    memory_.header->clipSet = clipSet;
    memory_.header->hasInputs = true;
}

void LayerStack::interrupt(LayerState& layer, Source source, const Fade& fadeOut) {
    memory_.header->hasInputs = true;
    if (const Playback* playback = layer.live(source); playback != nullptr && playback->progress != Progress::Ended) {
        noteEnd(*playback, false);
    }
    layer.retire(source);
    if (Playback& shown = layer.newest(); !shown.isLive && shown.source == source) {
        shown.fadeOut = fadeOut;
    }
}

void LayerStack::noteEnd(const Playback& playback, bool playedThrough) {
    memory_.plays->add({{playback.visit}, playedThrough ? 1U : 0U, playedThrough ? 1.0 : progressOf(playback)});
    memory_.header->hasEndsToReport = true;
}

void LayerStack::releaseEndedShots() {
    StackHeader& header = *memory_.header;
    header.hasEndedShots = false;
    for (std::size_t index = 0; index < context_.set.layers.size(); ++index) {
        LayerState& layer = memory_.layers[index];
        const Playback* shot = layer.live(Source::Shot);
        if (shot == nullptr || shot->progress != Progress::Ended) {
            continue;
        }
        if (layer.live(Source::Loop) != nullptr || activeAnimation(index) != none) {
            layer.retire(Source::Shot);
            header.hasInputs = true;
        } else {
            header.hasEndedShots = true;
        }
    }
}

double LayerStack::progressOf(const Playback& playback) {
    return playback.startedBackwards ? (playback.source == Source::Loop ? wrap(-playback.phase) : 1.0 - playback.phase)
                                     : playback.phase;
}

PlayStatus LayerStack::status(PlayHandle handle) const {
    const std::span<const EndedPlay> ended = memory_.plays->all();
    if (const auto found = std::ranges::find(ended, handle, &EndedPlay::handle); found != ended.end()) {
        return {.playedThrough = found->playedThrough != 0, .progress = found->progress};
    }
    for (const LayerState& layer : std::span(memory_.layers, context_.set.layers.size())) {
        for (const Source source : {Source::Loop, Source::Shot}) {
            if (const Playback* playback = layer.live(source); playback != nullptr && playback->visit == handle.id) {
                const bool isHeld = playback->progress == Progress::Ended;
                return {!isHeld, isHeld, progressOf(*playback)};
            }
        }
    }
    return {};
}

} // namespace sinew::layers
