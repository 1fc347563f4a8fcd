#include <sinew/chart/compile_steps.h>

#include <sinew/chart/memory.h>

namespace sinew::chart {

Chart compileChart(const project::Machine& machine, Diagnostics& diagnostics, std::vector<std::string> subjects) {
    Chart chart{.subjects = std::move(subjects)};
    for (const project::NamedValue& entry : machine.context) {
        chart.program.parameterIndex.emplace(entry.name, chart.parameters.size());
        chart.parameters.push_back({entry.name, entry.value});
    }
    Diagnostics found;
    compileBehaviour(machine, compileStates(machine.root, chart, found), chart, found);
    layOutMemory(chart, found);
    // After an error, states would look unreachable only because a target is misspelt.
    if (!hasErrors(found)) {
        warnOfDeadParts(chart, found);
    }
    diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    return chart;
}

} // namespace sinew::chart
