#include <editor/document/state_configs.h>

#include <algorithm>

namespace sinew::editor {

std::vector<const project::State*> stateConfigs(const project::Project& project, const chart::Chart& chart) {
    std::vector<const project::State*> configs(chart.states.size());
    if (!configs.empty()) {
        configs[0] = &project.machine->root;
    }
    for (std::uint32_t state = 0; state < configs.size(); ++state) {
        std::size_t place = 0;
        for (const std::uint32_t child : chart.children(state)) {
            configs[child] = &configs[state]->states[place++];
        }
    }
    return configs;
}

std::vector<std::string> layerOrder(const project::Project& project, std::span<const project::State* const> configs) {
    std::vector<std::string> names = project.layers.empty() ? std::vector<std::string>{"base"} : project.layers;
    for (const project::State* config : configs) {
        if (config->animation && std::ranges::count(names, config->animation->layer) == 0) {
            names.push_back(config->animation->layer);
        }
    }
    return names;
}

} // namespace sinew::editor
