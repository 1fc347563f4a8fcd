#include <editor/graph/graph_looks.h>

namespace sinew::editor::graph {
namespace {

/// Adds the areas of the parts that have come, gone or changed. `isSame` takes the index of a part now and before.
template <class Part, class Same, class AreaNow, class AreaBefore>
void addChanges(std::vector<QRectF>& areas, const std::vector<Part>& now, const std::vector<Part>& before, Same isSame,
                AreaNow areaNow, AreaBefore areaBefore) {
    const std::vector<std::uint32_t> matches =
        &now == &before ? std::vector<std::uint32_t>() : counterparts(now, before);
    std::vector<bool> stays(before.size());
    for (std::uint32_t index = 0; index < now.size(); ++index) {
        const std::uint32_t old = matches.empty() ? index : matches[index];
        if (old != none && isSame(index, old)) {
            stays[old] = true;
        } else {
            areas.push_back(areaNow(index));
        }
    }
    for (std::uint32_t old = 0; old < before.size(); ++old) {
        if (!stays[old]) {
            areas.push_back(areaBefore(old));
        }
    }
}

} // namespace

std::vector<QRectF> changedAreas(const GraphScene& oldScene, const GraphLooks& oldLooks, const GraphScene& scene,
                                 const GraphLooks& looks) {
    const bool isOneScene = scene == oldScene;
    const GraphLayout& now = *scene.layout;
    const GraphLayout& before = *oldScene.layout;
    const auto isSameBox = [&](std::uint32_t box, std::uint32_t old) {
        const auto form = [](const BoxShape& shape) { return std::pair(shape.kind, shape.isInitial); };
        return looks.states[box] == oldLooks.states[old] &&
               (isOneScene || (now.boxes[box] == before.boxes[old] &&
                               form(scene.shape().boxes[box]) == form(oldScene.shape().boxes[old]) &&
                               scene.content->states[box] == oldScene.content->states[old]));
    };
    const auto isSameLink = [&](std::uint32_t link, std::uint32_t old) {
        return looks.transitions[link] == oldLooks.transitions[old] &&
               (isOneScene || (now.labels[link] == before.labels[old] && now.routes[link] == before.routes[old] &&
                               scene.content->transitions[link] == oldScene.content->transitions[old]));
    };
    std::vector<QRectF> areas;
    addChanges(
        areas, scene.shape().boxes, oldScene.shape().boxes, isSameBox,
        [&](std::uint32_t box) { return now.boxes[box]; }, [&](std::uint32_t box) { return before.boxes[box]; });
    addChanges(
        areas, scene.shape().links, oldScene.shape().links, isSameLink,
        [&](std::uint32_t link) { return now.routes[link].bounds; },
        [&](std::uint32_t link) { return before.routes[link].bounds; });
    return areas;
}

} // namespace sinew::editor::graph
