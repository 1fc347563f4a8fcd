#include <editor/document/layer_choice.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>

namespace sinew::editor {

std::string freeLayerFor(const Definition& definition, const std::string& stateId) {
    const chart::Chart& chart = definition.data().chart;
    const layers::LayerSet& set = definition.data().layerSet;
    const std::uint32_t state = chart.findState(stateId);
    if (state == chart::none) {
        return "base";
    }
    const auto clashes = [&](std::uint32_t animation) {
        return chart.canBeActiveTogether(state, set.animations[animation].state);
    };
    for (const bool mustBeInUse : {true, false}) {
        for (const layers::Layer& layer : set.layers) {
            if (layer.animations.empty() != mustBeInUse && std::ranges::none_of(layer.animations, clashes)) {
                return layer.name;
            }
        }
    }
    std::string name = chart.states[state].key;
    for (int number = 2; definition.findLayer(name); ++number) {
        name = chart.states[state].key + std::to_string(number);
    }
    return name;
}

void listLayer(io::Json& project, const std::string& layer) {
    const auto list = project.find("layers");
    if (list != project.end() && list->is_array() && !list->empty() &&
        std::find(list->begin(), list->end(), layer) == list->end()) {
        list->push_back(layer);
    }
}

} // namespace sinew::editor
