#pragma once

#include <sinew/chart/chart.h>
#include <sinew/project/project.h>

namespace sinew::editor {

/// The least and the most that are worth trying, from the blend trees and the guards that use the parameter.
std::pair<double, double> usefulSpanOf(const project::NamedValue& parameter, const project::Project& project,
                                       const chart::Chart& chart);

} // namespace sinew::editor
