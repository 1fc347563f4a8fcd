#include <sinew/character/character_state.h>

#include <map>

namespace sinew {
namespace {

using chart::none;

std::string_view renamed(std::string_view name, std::span<const Renames::Rename> renames) {
    const auto found = std::ranges::find(renames, name, &Renames::Rename::from);
    return found == renames.end() ? name : found->to;
}

/// For each old state, its index in the new chart.
std::vector<std::uint32_t> mapStates(const chart::Chart& from, const chart::Chart& to, const Renames& renames) {
    std::map<std::string_view, std::uint32_t> byId;
    for (std::uint32_t state = 0; state < to.states.size(); ++state) {
        byId.emplace(to.states[state].id, state);
    }
    std::vector<std::string> newIds;
    std::vector<std::uint32_t> indices;
    for (const chart::State& state : from.states) {
        std::string id(renamed(state.id, renames.states));
        const bool followsParent = state.parent != none && state.id == from.states[state.parent].id + "." + state.key;
        if (id == state.id && followsParent) {
            id = newIds[state.parent] + "." + state.key;
        }
        const auto found = byId.find(id);
        indices.push_back(found == byId.end() ? none : found->second);
        newIds.push_back(std::move(id));
    }
    return indices;
}

std::vector<std::uint32_t> mapParameters(const chart::Chart& from, const chart::Chart& to, const Renames& renames) {
    std::vector<std::uint32_t> indices;
    indices.reserve(from.parameters.size());
    for (const chart::Parameter& parameter : from.parameters) {
        indices.push_back(to.findParameter(renamed(parameter.name, renames.parameters)));
    }
    return indices;
}

/// Carries the layers of one character over to another, whose machine has already taken over.
class LayerCarrier {
public:
    LayerCarrier(const CharacterState& from, const CharacterState& to, std::span<const std::uint32_t> states)
        : from_(from), to_(to), states_(states) {}

    void carry(const Renames& renames) const {
        const std::vector<layers::Layer>& newLayers = to_.definition.layerSet.layers;
        for (std::size_t old = 0; old < from_.layers().size(); ++old) {
            const std::string_view name = renamed(from_.definition.layerSet.layers[old].name, renames.layers);
            const auto layer = std::ranges::find(newLayers, name, &layers::Layer::name);
            if (layer != newLayers.end()) {
                carryLayer(old, static_cast<std::size_t>(layer - newLayers.begin()));
            }
        }
        for (const layers::LayerState& old : from_.layers()) {
            carryStateThatChangedLayer(old.newest());
        }
    }

private:
    /// Empty if its state is gone, or plays nothing any more.
    layers::Playback translate(layers::Playback playback) const {
        playback.transition = translateTransition(playback.transition);
        if (playback.isEmpty()) {
            return playback;
        }
        const std::uint32_t state = states_[from_.definition.layerSet.animations[playback.animation].state];
        const layers::LayerSet& set = to_.definition.layerSet;
        if (state == none || set.animationOfState[state] == none) {
            return {};
        }
        playback.animation = set.animationOfState[state];
        if (set.animations[playback.animation].loop) {
            playback.progress = layers::Progress::Playing;
        }
        return playback;
    }

    std::uint32_t translateTransition(std::uint32_t index) const {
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

    std::size_t layerOf(const layers::Playback& playback) const {
        return to_.definition.layerSet.animations[playback.animation].layer;
    }

    void carryLayer(std::size_t oldIndex, std::size_t index) const {
        const layers::LayerState& old = from_.layers()[oldIndex];
        layers::LayerState carried{.count = 0};
        for (const layers::Playback& playback : old.playbacks()) {
            const layers::Playback translated = translate(playback);
            if (playback.isEmpty() || (!translated.isEmpty() && layerOf(translated) == index)) {
                carried.stack[carried.count++] = translated;
            }
        }
        if (std::ranges::all_of(carried.playbacks(), &layers::Playback::isEmpty)) {
            return;
        }
        if (carried.count == old.count && from_.definition.model == to_.definition.model) {
            const std::size_t groups = to_.definition.clips->layout().groupCount();
            std::copy_n(from_.offsets() + oldIndex * groups, groups, to_.offsets() + index * groups);
            carried.heldAtStart = old.heldAtStart;
        }
        to_.layers()[index] = carried;
    }

    /// It keeps its clock, and shows on its new layer at once.
    void carryStateThatChangedLayer(const layers::Playback& old) const {
        layers::Playback playback = translate(old);
        if (playback.isEmpty()) {
            return;
        }
        layers::LayerState& layer = to_.layers()[layerOf(playback)];
        if (layer.newest().animation != playback.animation) {
            playback.fadeElapsed = playback.fadeDuration;
            layer = layers::LayerState();
            layer.newest() = playback;
        }
    }

    const CharacterState& from_;
    const CharacterState& to_;
    std::span<const std::uint32_t> states_;
};

} // namespace

void rebind(Character& character, DefinitionPtr definition, const Renames& renames) {
    Character rebound(std::move(definition));
    const CharacterState from(character);
    const CharacterState to(rebound);
    if (from.definition.hasMachine() && to.definition.hasMachine()) {
        // A transition that an input has just taken keeps its fade.
        from.followMachine(layers::LayerStack::Fades::AsAuthored);
        from.machine().dropActions(from.header().finishedActions);
        const std::vector<std::uint32_t> states = mapStates(from.definition.chart, to.definition.chart, renames);
        to.clear();
        to.machine().resume(from.machine(), states, mapParameters(from.definition.chart, to.definition.chart, renames));
        LayerCarrier(from, to, states).carry(renames);
        to.followMachine(layers::LayerStack::Fades::None);
        to.computePose();
    }
    CharacterHeader& header = to.header();
    header.time = from.header().time;
    header.placement = from.header().placement;
    header.tickStart = from.header().tickStart;
    header.travel = from.header().travel;
    // What was not yet reported, and what the new machine did on entering its states, goes out with the next tick.
    header.finishedActions = 0;
    character = std::move(rebound);
}

} // namespace sinew
