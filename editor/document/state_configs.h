#pragma once

#include <sinew/chart/chart.h>
#include <sinew/project/project.h>

namespace sinew::editor {

/// What the project says of each of the chart's states, by their indices. The chart must be that project's.
std::vector<const project::State*> stateConfigs(const project::Project& project, const chart::Chart& chart);

/// The names of its layers, bottom first, as compiling would order them. It serves a project with errors too.
std::vector<std::string> layerOrder(const project::Project& project, std::span<const project::State* const> configs);

} // namespace sinew::editor
