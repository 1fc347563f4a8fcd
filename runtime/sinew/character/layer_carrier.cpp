#include <sinew/character/layer_carrier.h>

namespace sinew {

using layers::none;
using layers::Playback;
using layers::Source;

std::string_view renamed(std::string_view name, std::span<const Renames::Rename> renames) {
    const auto found = std::ranges::find(renames, name, &Renames::Rename::from);
    return found == renames.end() ? name : found->to;
}

LayerCarrier::LayerCarrier(const CharacterState& from, const CharacterState& to, std::span<const std::uint32_t> states)
    : from_(from), to_(to), oldSet_(from.definition.layerSet), set_(to.definition.layerSet), states_(states) {}

void LayerCarrier::carry(const Renames& renames, std::span<const std::uint32_t> parameters) {
    for (const layers::Layer& old : oldSet_.layers) {
        const auto layer = std::ranges::find(set_.layers, renamed(old.name, renames.layers), &layers::Layer::name);
        layers_.push_back(layer == set_.layers.end() ? none : static_cast<std::uint32_t>(layer - set_.layers.begin()));
    }
    const layers::StackHeader& oldHeader = from_.header().stack;
    layers::StackHeader& header = to_.header().stack;
    header.rootMotion = oldHeader.rootMotion;
    header.hasEndedShots = oldHeader.hasEndedShots;
    header.hasEndsToReport = true;
    // A choice that was made during play outlasts the edit; otherwise the new project's own holds.
    if (oldHeader.clipSet != oldSet_.firstClipSet || oldHeader.parameterSet != none) {
        header.clipSet = translateClipSet(oldHeader.clipSet);
        header.parameterSet = translateClipSet(oldHeader.parameterSet);
    }
    to_.plays() = from_.plays();
    for (std::size_t index = 0; index < oldSet_.smoothings.size(); ++index) {
        const std::uint32_t parameter = parameters[oldSet_.smoothings[index].parameter];
        if (parameter != none && set_.smoothingOfParameter[parameter] != none) {
            to_.springs()[set_.smoothingOfParameter[parameter]] = from_.springs()[index];
        }
    }
    for (std::size_t old = 0; old < layers_.size(); ++old) {
        if (layers_[old] != none) {
            carryLayer(old);
        }
    }
    for (const layers::LayerState& old : from_.layers()) {
        carryLiveSources(old);
    }
    if (from_.events() != nullptr && to_.events() != nullptr) {
        carryEvents();
    }
}

std::uint32_t LayerCarrier::translateAnimation(std::uint32_t animation) const {
    if (animation == none) {
        return none;
    }
    const layers::Animation& old = oldSet_.animations[animation];
    if (old.state == none && old.isOuter()) {
        const layers::Animation& last = set_.animations.back();
        return last.state == none && last.isOuter() ? static_cast<std::uint32_t>(set_.animations.size() - 1) : none;
    }
    if (old.state == none) {
        return layers_[old.layer] == none ? none : set_.layers[layers_[old.layer]].played;
    }
    return states_[old.state] == none ? none : set_.animationOfState[states_[old.state]];
}

std::uint32_t LayerCarrier::translateTransition(std::uint32_t index) const {
    if (index == none) {
        return none;
    }
    const chart::Transition& old = from_.definition.chart.transitions[index];
    const std::vector<chart::Transition>& all = to_.definition.chart.transitions;
    const auto found = std::ranges::find_if(all, [&](const chart::Transition& each) {
        return each.source == states_[old.source] && each.trigger == old.trigger && each.event == old.event &&
               each.guardText == old.guardText;
    });
    return found == all.end() ? none : static_cast<std::uint32_t>(found - all.begin());
}

std::uint32_t LayerCarrier::translateClip(std::uint32_t clip) const {
    return static_cast<std::uint32_t>(
        to_.definition.model->findClip(from_.definition.model->clips[clip].name).value_or(none));
}

std::uint32_t LayerCarrier::translateClipSet(std::uint32_t clipSet) const {
    return clipSet == none ? none : set_.findClipSet(oldSet_.clipSets[clipSet].name);
}

std::uint32_t LayerCarrier::translateEvent(std::uint32_t event) const {
    const layers::ClipEvent& old = oldSet_.events[event];
    const std::uint32_t clip = translateClip(old.clip);
    const chart::Range range = clip == none ? chart::Range() : set_.eventsOfClip[clip];
    const auto distanceOf = [&](std::uint32_t index) { return std::abs(set_.events[index].time - old.time); };
    std::uint32_t nearest = none;
    for (std::uint32_t index = range.first; index < range.first + range.count; ++index) {
        if (set_.events[index].name == old.name && (nearest == none || distanceOf(index) < distanceOf(nearest))) {
            nearest = index;
        }
    }
    return nearest;
}

Playback LayerCarrier::translate(Playback playback) const {
    playback.transition = translateTransition(playback.transition);
    playback.cameFrom = translateAnimation(playback.cameFrom);
    playback.fadeOut.inertialize = playback.fadeOut.inertialize && set_.inertializes;
    if (playback.isEmpty()) {
        return playback;
    }
    const std::uint32_t oldAnimation = std::exchange(playback.animation, translateAnimation(playback.animation));
    if (playback.isEmpty()) {
        return {};
    }
    if (playback.source != Source::State) {
        playback.played.clip = translateClip(playback.played.clip);
        playback.variant = static_cast<std::uint16_t>(translateClipSet(playback.variant - 1U) + 1U);
        if (playback.played.clip == none) {
            return {};
        }
        layers::prepareClip(set_, *to_.definition.clips, playback.played.clip, playback.played.rootMotion != 0);
        return playback;
    }
    const layers::Animation& animation = set_.animations[playback.animation];
    const std::vector<std::uint16_t>& oldVariants = oldSet_.animations[oldAnimation].variantOfSet;
    const auto oldSet =
        static_cast<std::uint32_t>(std::ranges::find(oldVariants, playback.variant) - oldVariants.begin());
    const std::uint32_t clipSet = playback.variant == 0 ? none : translateClipSet(oldSet);
    playback.variant = clipSet == none ? 0 : animation.variantOfSet[clipSet];
    playback.progress = animation.loop ? layers::Progress::Playing : playback.progress;
    return playback;
}

void LayerCarrier::carryLayer(std::size_t oldIndex) const {
    const layers::LayerState& old = from_.layers()[oldIndex];
    layers::LayerState carried{.count = 0};
    for (const Playback& playback : old.playbacks()) {
        const Playback translated = translate(playback);
        const bool stays = !translated.isEmpty() && set_.animations[translated.animation].layer == layers_[oldIndex];
        if (playback.isEmpty() || stays) {
            carried.stack[carried.count++] = translated;
        }
    }
    if (carried.count == old.count) {
        carryOffsets(oldIndex, carried);
    }
    if (carried.heldAtStart > 0.0 || !std::ranges::all_of(carried.playbacks(), &Playback::isEmpty)) {
        to_.layers()[layers_[oldIndex]] = carried;
    }
}

void LayerCarrier::carryOffsets(std::size_t oldIndex, layers::LayerState& carried) const {
    const std::size_t poses = carried.stack[0].fadeIn.inertialize ? 2 : 1;
    const double heldAtStart = from_.layers()[oldIndex].heldAtStart;
    const auto restOf = [](const CharacterState& state) {
        return std::as_bytes(std::span(state.definition.clips->layout().rest));
    };
    if (heldAtStart > 0.0 && std::ranges::equal(restOf(from_), restOf(to_)) && poses <= set_.offsetsPerLayer()) {
        const std::size_t groups = to_.definition.clips->layout().groupCount();
        std::copy_n(from_.offsets() + oldIndex * oldSet_.offsetsPerLayer() * groups, poses * groups,
                    to_.offsets() + layers_[oldIndex] * set_.offsetsPerLayer() * groups);
        carried.heldAtStart = heldAtStart;
    }
}

/// Those that were covered, or whose state has changed layer, keep their clocks too.
void LayerCarrier::carryLiveSources(const layers::LayerState& old) const {
    for (const Source source : {Source::State, Source::Loop, Source::Shot}) {
        const Playback* live = old.live(source);
        if (live == nullptr) {
            continue;
        }
        const Playback playback = translate(*live);
        if (!playback.isEmpty()) {
            layers::LayerState& layer = to_.layers()[set_.animations[playback.animation].layer];
            if (layer.live(source) == nullptr) {
                layer.hide(playback);
            }
        } else if (source != Source::State && live->progress != layers::Progress::Ended) {
            to_.plays().add({{live->visit}, 0, from_.layerStack().status({live->visit}).progress});
        }
    }
}

void LayerCarrier::carryEvents() const {
    layers::EventLog& log = *to_.events();
    for (FiredEvent fired : from_.events()->fired()) {
        fired.event.index = translateEvent(fired.event.index);
        fired.layer.index = layers_[fired.layer.index];
        if (fired.event && fired.layer) {
            log.add(fired);
        }
    }
    for (layers::OpenRange range : from_.events()->open()) {
        range.event = translateEvent(range.event);
        // With its state gone, the range is left on an animation that will not keep it, and so ends in the next tick.
        const std::uint32_t animation = translateAnimation(range.animation);
        range.animation = animation == none ? set_.layers.front().played : animation;
        if (range.event != none) {
            log.openRanges[log.openCount++] = range;
        }
    }
}

} // namespace sinew
