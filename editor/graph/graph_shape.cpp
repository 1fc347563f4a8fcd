#include <editor/graph/graph_shape.h>

#include <algorithm>
#include <cmath>

namespace sinew::editor::graph {

int oddCells(double length) {
    return (static_cast<int>(std::ceil(length / cellSize)) | 1) * cellSize;
}

QPoint snapped(QPointF point) {
    return (point / cellSize).toPoint() * cellSize;
}

std::vector<std::uint32_t> GraphShape::children(std::uint32_t box) const {
    std::vector<std::uint32_t> found;
    for (std::uint32_t child = box + 1; child < boxes[box].end; child = boxes[child].end) {
        found.push_back(child);
    }
    return found;
}

std::uint32_t GraphShape::childToward(std::uint32_t ancestor, std::uint32_t box) const {
    while (box != none && boxes[box].parent != ancestor) {
        box = boxes[box].parent;
    }
    return box;
}

std::uint32_t GraphShape::labelHost(const LinkShape& link) const {
    if (link.targets.empty()) {
        return none;
    }
    const std::uint32_t target = link.targets.front();
    std::uint32_t common = target == link.source ? boxes[target].parent : link.source;
    while (common != none && !isWithin(target, common)) {
        common = boxes[common].parent;
    }
    // There is no room between the regions of a parallel state, so the label goes into the region of one end.
    for (const std::uint32_t end : {link.source, target}) {
        std::uint32_t host = common;
        while (host != none && boxes[host].kind == chart::StateKind::Parallel) {
            host = childToward(host, end);
        }
        if (host != none && childToward(host, end) != none) {
            return host;
        }
    }
    return none;
}

std::vector<std::uint32_t> outermostOf(const GraphShape& shape, std::vector<std::uint32_t> boxes) {
    std::ranges::sort(boxes);
    std::vector<std::uint32_t> outermost;
    for (const std::uint32_t box : boxes) {
        if (box != 0 && (outermost.empty() || !shape.isWithin(box, outermost.back()))) {
            outermost.push_back(box);
        }
    }
    return outermost;
}

} // namespace sinew::editor::graph
