#include <editor/graph/graph_looks.h>

namespace sinew::editor::graph {

std::vector<QRectF> changedAreas(const GraphLayout& layout, const GraphLooks& before, const GraphLooks& after) {
    std::vector<QRectF> areas;
    for (std::size_t index = 0; index < after.states.size(); ++index) {
        if (before.states[index] != after.states[index]) {
            areas.push_back(layout.boxes[index]);
        }
    }
    for (std::size_t index = 0; index < after.transitions.size(); ++index) {
        if (before.transitions[index] != after.transitions[index]) {
            areas.push_back(layout.routes[index].bounds);
        }
    }
    return areas;
}

} // namespace sinew::editor::graph
