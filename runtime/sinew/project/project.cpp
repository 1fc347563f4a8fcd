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

std::vector<std::string> maskedBones(const Project& project) {
    std::vector<std::string> names;
    for (const LayerOptions& layer : project.playback.layers) {
        addMaskedBones(layer.boneMask, names);
    }
    if (project.machine) {
        addMaskedBones(project.machine->root, names);
    }
    return names;
}

static void addPropBones(const State& state, std::vector<std::string>& names) {
    std::ranges::transform(state.props, std::back_inserter(names), &PropRule::bone);
    for (const State& child : state.states) {
        addPropBones(child, names);
    }
}

std::vector<std::string> namedBones(const Project& project) {
    std::vector<std::string> names = maskedBones(project);
    const auto add = [&](const auto& list, auto name) {
        std::ranges::transform(list, std::back_inserter(names), name);
    };
    const Rigging& rigging = project.rigging;
    for (const ChainEntry& chain : rigging.chains) {
        names.insert(names.end(), {chain.bone, chain.targetNode, chain.poleNode, chain.rotationNode});
        names.insert(names.end(), chain.skip.begin(), chain.skip.end());
        add(chain.spread, &NamedShare::name);
    }
    for (const SocketSet& set : rigging.socketSets) {
        names.push_back(set.bone);
        add(set.points, &SocketPoint::node);
    }
    for (const Prop& prop : rigging.props) {
        names.push_back(prop.bone);
        add(prop.onEvents, &PropRule::bone);
    }
    add(rigging.springs, &SpringBones::bone);
    add(rigging.colliders, &Collider::bone);
    if (project.machine) {
        addPropBones(project.machine->root, names);
    }
    names.push_back(project.playback.rootBone);
    std::erase(names, "");
    return names;
}

} // namespace sinew::project
