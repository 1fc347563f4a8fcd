#include <sinew/trace/take_start.h>

#include <sinew/character/character_state.h>
#include <sinew/trace/outcome.h>
#include <sinew/trace/snapshot.h>

#include <numeric>

namespace sinew::trace {
namespace {

/// As if the machine were carried over from one that is in those states.
void resumeMachine(const Start& start, const CharacterState& state) {
    const chart::Chart& chart = state.definition.chart;
    std::vector<std::uint64_t> words(chart.memoryBytes / sizeof(std::uint64_t));
    auto* bytes = reinterpret_cast<std::byte*>(words.data());
    const chart::Memory old(chart, bytes);
    old.active().insert(0);
    for (const std::string& id : start.states) {
        for (std::uint32_t index = chart.findState(id); index != chart::none; index = chart.states[index].parent) {
            old.active().insert(index);
        }
    }
    std::vector<std::uint32_t> states(chart.states.size());
    std::vector<std::uint32_t> parameters(std::min(chart.parameters.size(), start.parameters.size()));
    std::iota(states.begin(), states.end(), 0);
    std::iota(parameters.begin(), parameters.end(), 0);
    for (const std::uint32_t index : parameters) {
        const Value& initial = chart.parameters[index].initial;
        old.parameter(index) = chart::canHold(initial, start.parameters[index]) ? start.parameters[index] : initial;
    }
    state.clear();
    state.machine().resume({chart, bytes}, states, parameters);
    state.startLayers();
    state.layerStack().follow(layers::LayerStack::Fades::None);
}

} // namespace

Start Start::of(const Character& character) {
    if (trace::isFresh(character)) {
        return {};
    }
    const CharacterState state(character);
    Start start{.isFresh = false,
                .version = characterBytesVersion,
                .bytes = {character.bytes().begin(), character.bytes().end()},
                .states = outcomeOf(character).states,
                .placement = character.placement()};
    for (ParameterHandle parameter{0}; parameter.index < character.definition()->parameterCount(); ++parameter.index) {
        start.parameters.push_back(character.get(parameter));
    }
    for (std::size_t layer = 0; layer < state.layers().size(); ++layer) {
        start.layerTimes.push_back(state.layerStack().measure(layer).readings[0]);
    }
    if (state.definition.locomotion.hasTakes()) {
        const motion::Stick& own = state.controllerState().stick;
        start.stick = motion::raised(motion::toward(own.heading) * own.push);
        start.gait = {own.gait};
    }
    return start;
}

Character Start::character(const DefinitionPtr& definition, bool& isExact) const {
    Character made(definition);
    if (isFresh || (version == characterBytesVersion && restoreUntrusted(made, bytes))) {
        return made;
    }
    isExact = false;
    if (definition->data().hasMachine()) {
        resumeMachine(*this, CharacterState(made));
    }
    made.teleport(placement);
    for (LayerHandle layer{0}; layer.index < layerTimes.size(); ++layer.index) {
        made.seek(layer, layerTimes[layer.index]);
    }
    made.move(stick, gait);
    made.tick(0.0);
    return made;
}

} // namespace sinew::trace
