#pragma once

#include <QPoint>
#include <QSize>

#include <span>
#include <vector>

namespace sinew::editor::graph {

enum class Flow { Right, Down };

/// The children of one state and the labels between them. Its edges must form no cycle.
struct Level {
    std::vector<QSize> nodes;
    std::vector<std::pair<std::size_t, std::size_t>> edges;
};

/// Each gives the nodes' centres, with at least a cell between any two nodes.

/// In ranks along the edges, by Graphviz's dot. Nothing if Graphviz fails.
std::vector<QPointF> placeInRanks(const Level& level, Flow flow);
/// In rows of about equal length, whatever the edges.
std::vector<QPointF> placeInRows(std::span<const QSize> nodes);

} // namespace sinew::editor::graph
