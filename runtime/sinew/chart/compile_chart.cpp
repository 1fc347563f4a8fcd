#include <sinew/chart/compile_steps.h>

#include <sinew/chart/memory.h>

namespace sinew::chart {
namespace {

bool hasEveryTarget(const Chart& chart, std::span<const project::State* const> configs) {
    std::size_t lost = 0;
    for (const project::State* config : configs) {
        for (const project::Transition& transition : config->transitions) {
            lost += transition.targets.size();
        }
    }
    for (const Transition& transition : chart.transitions) {
        lost -= transition.targets.size();
    }
    return lost == 0;
}

} // namespace

Chart compileChart(const project::Machine& machine, Diagnostics& diagnostics, std::vector<std::string> subjects) {
    Chart chart{.subjects = std::move(subjects)};
    for (const project::NamedValue& entry : machine.context) {
        chart.program.parameterIndex.emplace(entry.name, chart.parameters.size());
        chart.parameters.push_back({entry.name, entry.value});
    }
    Diagnostics found;
    const std::vector<const project::State*> configs = compileStates(machine.root, chart, found);
    const bool hasSoundStates = !hasErrors(found);
    compileBehaviour(machine, configs, chart, found);
    layOutMemory(chart, found);
    // Otherwise states would look unreachable only because a target is misspelt.
    if (hasSoundStates && hasEveryTarget(chart, configs)) {
        warnOfDeadParts(chart, found);
    }
    diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    return chart;
}

} // namespace sinew::chart
