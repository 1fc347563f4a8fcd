#include <sinew/project/project.h>

#include <algorithm>

namespace sinew::project {
namespace {

void addLayerName(const std::string& name, std::vector<std::string>& names) {
    if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

void addLayersOf(const State& state, std::vector<std::string>& names) {
    if (state.animation) {
        addLayerName(state.animation->layer, names);
    }
    for (const State& child : state.states) {
        addLayersOf(child, names);
    }
}

} // namespace

std::vector<std::string> layerNames(const Project& project) {
    std::vector<std::string> names;
    for (const std::string& name : project.layers) {
        addLayerName(name, names);
    }
    if (names.empty()) {
        names.emplace_back("base");
    }
    if (project.machine) {
        addLayersOf(project.machine->root, names);
    }
    return names;
}

} // namespace sinew::project
