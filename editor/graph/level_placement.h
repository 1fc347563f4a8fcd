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
/// Those ranks cut into runs that wind back and forth, for when they are too long for any view: one placement for each
/// of a few numbers of runs. None if they are short.
std::vector<std::vector<QPointF>> foldRanks(const Level& level, Flow flow, std::span<const QPointF> centres);
/// In rows of about equal length, each label after the state that it comes from.
std::vector<QPointF> placeInRows(const Level& level);

} // namespace sinew::editor::graph
