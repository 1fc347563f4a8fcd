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

static void addMaskedBones(const std::optional<BoneMask>& mask, std::vector<std::string>& names) {
    if (mask) {
        names.insert(names.end(), mask->include.begin(), mask->include.end());
        names.insert(names.end(), mask->exclude.begin(), mask->exclude.end());
        std::ranges::transform(mask->weights, std::back_inserter(names), &BoneMask::Weight::bone);
    }
}

static void addMaskedBones(const State& state, std::vector<std::string>& names) {
    if (state.animation) {
        addMaskedBones(state.animation->boneMask, names);
    }
    for (const State& child : state.states) {
        addMaskedBones(child, names);
    }
}

std::vector<std::string> namedBones(const Project& project) {
    std::vector<std::string> names(project.playback.rootBone.empty() ? 0 : 1, project.playback.rootBone);
    for (const LayerOptions& layer : project.playback.layers) {
        addMaskedBones(layer.boneMask, names);
    }
    if (project.machine) {
        addMaskedBones(project.machine->root, names);
    }
    return names;
}

} // namespace sinew::project
