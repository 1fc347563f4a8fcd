#pragma once

#include <editor/graph/graph_shape.h>

#include <QPolygonF>

#include <stop_token>

namespace sinew::editor::graph {

/// A transition's lines, each of horizontal and vertical steps.
struct Route {
    QPolygonF approach;            ///< From the source to the label. Empty if the label is a row of the source's box.
    std::vector<QPolygonF> arrows; ///< From the label to each target.
    QRectF bounds;                 ///< Of the lines and the label.
};

/// Where everything is, in scene pixels. The root's box starts at the origin and holds the rest.
struct GraphLayout {
    std::vector<QRectF> boxes;
    std::vector<QRectF> labels;
    std::vector<Route> routes;
};

/// Places the boxes and labels so that they appear as large as possible in a view of that size. It has no routes yet.
/// Graphviz is not thread-safe: call this from one thread at a time. After a stop the result is hasty, but complete.
GraphLayout placeBoxes(const GraphShape& shape, QSizeF view, const std::stop_token& stop = {});

/// Finds the routes for boxes and labels that lie on the grid, wherever their places came from.
void routeArrows(const GraphShape& shape, GraphLayout& layout, const std::stop_token& stop = {});

} // namespace sinew::editor::graph
