#include <editor/graph/box_frames.h>

namespace sinew::editor::graph {

BoxFrames::BoxFrames(const GraphShape& shape) : shape_(shape), rows_(shape.boxes.size()), hosted_(shape.boxes.size()) {
    for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
        const std::uint32_t host = shape.labelHost(shape.links[link]);
        (host == none ? rows_[shape.links[link].source] : hosted_[host]).push_back(link);
    }
}

QSize BoxFrames::head(std::uint32_t box) const {
    QSize head = shape_.boxes[box].head;
    for (const std::uint32_t link : rows_[box]) {
        const QSize label = shape_.links[link].label;
        head = {std::max(head.width(), label.width() + 2 * cellSize), head.height() + label.height()};
    }
    return head + QSize(0, rows_[box].empty() || shape_.boxes[box].hasChildren() ? 0 : cellSize);
}

QMargins BoxFrames::margins(std::uint32_t box) const {
    const int top = head(box).height();
    switch (shape_.boxes[box].kind) {
    case chart::StateKind::Compound:
        return {2 * cellSize, top + cellSize, 2 * cellSize, cellSize};
    case chart::StateKind::Parallel:
        // Under rows, which can be as wide as the box, arrows need a lane.
        return {cellSize, top + (rows_[box].empty() ? 0 : cellSize), cellSize, cellSize};
    default:
        return {0, top, 0, 0};
    }
}

QSize BoxFrames::leastSize(std::uint32_t box) const {
    // Beside a lone child there is room to drop the next.
    constexpr QSize withRoomForASecond(33 * cellSize, 13 * cellSize);
    const bool hasOneChild = shape_.boxes[box].end == box + 2;
    return hasOneChild ? head(box).expandedTo(withRoomForASecond) : head(box);
}

void BoxFrames::placeRows(std::uint32_t box, QPoint corner, std::vector<QRectF>& labels) const {
    QPoint row = corner + QPoint(cellSize, shape_.boxes[box].head.height());
    for (const std::uint32_t link : rows_[box]) {
        labels[link] = QRect(row, shape_.links[link].label);
        row.ry() += shape_.links[link].label.height();
    }
}

} // namespace sinew::editor::graph
