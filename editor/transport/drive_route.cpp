#include <editor/transport/drive_route.h>

#include <sinew/character/definition_data.h>

#include <deque>
#include <set>

namespace sinew::editor {
namespace {

std::vector<RouteStep> inputsOf(const Character& character) {
    const chart::Chart& chart = character.definition()->data().chart;
    std::vector<RouteStep> inputs;
    inputs.reserve(chart.events.size() + chart.parameters.size());
    for (std::uint32_t event = 0; event < chart.events.size(); ++event) {
        inputs.push_back({.event = {event}});
    }
    for (std::uint32_t parameter = 0; parameter < chart.parameters.size(); ++parameter) {
        if (character.get({parameter}).type() == ValueType::Boolean) {
            inputs.push_back({.parameter = {parameter}});
        }
    }
    return inputs;
}

/// Its active states, and then which parameters are true.
std::vector<bool> situationOf(const Character& character) {
    std::vector<bool> situation;
    for (StateHandle state{0}; state.index < character.definition()->stateCount(); ++state.index) {
        situation.push_back(character.isActive(state));
    }
    for (ParameterHandle parameter{0}; parameter.index < character.definition()->parameterCount(); ++parameter.index) {
        situation.push_back(character.get(parameter).isTrue());
    }
    return situation;
}

} // namespace

StateHandle firstLocomotionState(const Definition& definition) {
    const std::vector<layers::Animation>& animations = definition.data().layerSet.animations;
    const auto found = std::ranges::find_if(animations, &layers::Animation::isOuter);
    return found == animations.end() ? StateHandle() : StateHandle{found->state};
}

bool playsLocomotion(const Character& character) {
    const DefinitionData& data = character.definition()->data();
    return std::ranges::any_of(data.layerSet.animations, [&](const layers::Animation& animation) {
        return animation.isOuter() && (!data.hasMachine() || character.isActive({animation.state}));
    });
}

bool isFadingIntoLocomotion(const Character& character) {
    const layers::LayerSet& set = character.definition()->data().layerSet;
    const auto isOuter = [&](StateHandle state) {
        const std::uint32_t animation = state ? set.animationOfState[state.index] : layers::none;
        return animation != layers::none && set.animations[animation].isOuter();
    };
    return std::ranges::any_of(character.activeLayers(), [&](const ActiveLayer& layer) {
        return layer.fade && isOuter(layer.fade->to) && !isOuter(layer.fade->from);
    });
}

void RouteStep::apply(Character& character) const {
    event ? character.send(event) : character.set(parameter, Value(!character.get(parameter).isTrue()));
}

std::optional<std::vector<RouteStep>> routeToLocomotion(const Character& character) {
    constexpr std::size_t mostSituations = 300;
    if (playsLocomotion(character)) {
        return std::vector<RouteStep>();
    }
    if (!firstLocomotionState(*character.definition())) {
        return std::nullopt;
    }
    const std::vector<RouteStep> inputs = inputsOf(character);
    std::set<std::vector<bool>> seen{situationOf(character)};
    std::deque<std::pair<Character, std::vector<RouteStep>>> open{{character, {}}};
    for (; !open.empty(); open.pop_front()) {
        for (const RouteStep& input : inputs) {
            auto [next, route] = open.front();
            input.apply(next);
            route.push_back(input);
            if (playsLocomotion(next)) {
                return route;
            }
            if (seen.size() < mostSituations && seen.insert(situationOf(next)).second) {
                open.emplace_back(std::move(next), std::move(route));
            }
        }
    }
    return std::nullopt;
}

} // namespace sinew::editor
