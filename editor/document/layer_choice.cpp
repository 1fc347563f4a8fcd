#include <editor/document/layer_choice.h>

#include <editor/document/document.h>
#include <editor/document/state_configs.h>
#include <sinew/io/project/json.h>

#include <set>

namespace sinew::editor {
namespace {

/// `meets` tells whether a state can be active together with the one that the layer is for.
std::string chooseLayer(const Document& document, std::uint32_t parent, const std::string& name,
                        const std::function<bool(std::uint32_t)>& meets) {
    const chart::Chart& chart = *document.chart();
    const std::vector<const project::State*> configs = stateConfigs(document.project(), chart);
    std::set<std::string> taken;
    std::set<std::string> ofSiblings;
    std::set<std::string> inUse;
    for (std::uint32_t state = 0; state < configs.size(); ++state) {
        if (const auto& animation = configs[state]->animation) {
            const bool isNear = parent != chart::none && chart.isWithin(state, parent);
            (meets(state) ? taken : isNear ? ofSiblings : inUse).insert(animation->layer);
        }
    }
    std::vector<std::string> layers = layerOrder(document.project(), configs);
    const auto rank = [&](const std::string& layer) {
        return taken.contains(layer) ? 3 : ofSiblings.contains(layer) ? 0 : inUse.contains(layer) ? 1 : 2;
    };
    if (const auto best = std::ranges::min_element(layers, {}, rank); !taken.contains(*best)) {
        return *best;
    }
    // A region's states share their layer, so it is named after the region.
    const bool isInRegion =
        parent != chart::none && parent != 0 && chart.states[parent].kind != chart::StateKind::Parallel;
    const std::string& stem = isInRegion ? chart.states[parent].key : name;
    std::string fresh = stem;
    for (int number = 2; std::ranges::count(layers, fresh) > 0; ++number) {
        fresh = stem + std::to_string(number);
    }
    return fresh;
}

} // namespace

std::string freeLayerFor(const Document& document, const std::string& stateId) {
    const chart::Chart& chart = *document.chart();
    const std::uint32_t state = chart.findState(stateId);
    if (state == chart::none) {
        return "base";
    }
    return chooseLayer(document, chart.states[state].parent, chart.states[state].key,
                       [&](std::uint32_t other) { return other != state && chart.canBeActiveTogether(state, other); });
}

std::string freeLayerInside(const Document& document, const std::string& parentId, const std::string& name) {
    const chart::Chart& chart = *document.chart();
    const std::uint32_t parent = chart.states.empty() || !parentId.empty() ? chart.findState(parentId) : 0;
    return chooseLayer(document, parent, name, [&](std::uint32_t other) {
        if (parent == chart::none) {
            return false;
        }
        const bool isBelow = other != parent && chart.isWithin(other, parent);
        return isBelow ? chart.states[parent].kind == chart::StateKind::Parallel
                       : chart.canBeActiveTogether(parent, other);
    });
}

void listLayer(io::Json& project, const std::string& layer) {
    const auto list = project.find("layers");
    if (list != project.end() && list->is_array() && !list->empty() &&
        std::find(list->begin(), list->end(), layer) == list->end()) {
        list->push_back(layer);
    }
}

} // namespace sinew::editor
