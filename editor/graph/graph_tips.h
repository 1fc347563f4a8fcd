#pragma once

#include <editor/document/problem_list.h>
#include <editor/graph/graph_looks.h>

namespace sinew::editor::graph {

/// The tooltip for a part of the scene. Empty if it needs none.
QString tipFor(const GraphScene& scene, const GraphLooks& looks, const ProblemList& problems, Hit hit);

} // namespace sinew::editor::graph
