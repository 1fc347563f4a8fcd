#include <tests/chart/running_machine.h>

#include <sinew/io/machine/machine_reader.h>

#include <QStringList>

namespace sinew::test {

RunningMachine::RunningMachine(const io::Json& config, const io::Json& guards) {
    if (const auto machine = io::readMachine(config, &guards, diagnostics)) {
        chart = chart::compileChart(*machine, diagnostics);
    }
    if (!hasErrors(diagnostics)) {
        memory.resize(chart.memoryBytes / sizeof(std::uint64_t));
        interpreter().start();
    }
}

bool RunningMachine::send(std::string_view event, std::initializer_list<EventField> fields) {
    return interpreter().send(event, std::span(fields));
}

bool RunningMachine::set(std::string_view parameter, const Value& value) {
    return interpreter().set(chart.findParameter(parameter), value);
}

Value RunningMachine::get(std::string_view parameter) {
    return interpreter().parameter(chart.findParameter(parameter));
}

void RunningMachine::resumeFrom(RunningMachine& old) {
    std::vector<std::uint32_t> states(old.chart.states.size());
    std::ranges::transform(old.chart.states, states.begin(), [&](const auto& s) { return chart.findState(s.id); });
    std::vector<std::uint32_t> parameters(old.chart.parameters.size());
    std::ranges::transform(old.chart.parameters, parameters.begin(),
                           [&](const auto& parameter) { return chart.findParameter(parameter.name); });
    std::ranges::fill(memory, 0);
    interpreter().resume(old.interpreter(), states, parameters);
}

QString RunningMachine::leaves() {
    if (memory.empty()) {
        return problems();
    }
    QStringList keys;
    for (std::uint32_t state = 0; state < chart.states.size(); ++state) {
        if (interpreter().isActive(state) && !chart.states[state].hasChildren()) {
            keys << QString::fromStdString(chart.states[state].key);
        }
    }
    return keys.join(' ');
}

QString RunningMachine::takeActions() {
    QStringList names;
    for (const ActionHandle action : interpreter().actions()) {
        names << QString::fromStdString(chart.actions[action.index]);
    }
    interpreter().dropActions(names.size());
    return names.join(' ');
}

QString RunningMachine::problems() {
    QStringList lines;
    for (const Diagnostics& list : {diagnostics, memory.empty() ? Diagnostics() : interpreter().faults()}) {
        for (const Diagnostic& each : list) {
            lines << QString::fromStdString(describe(each));
        }
    }
    return lines.join('\n');
}

bool RunningMachine::isLegal() {
    const chart::Status status = interpreter();
    for (std::uint32_t state = 0; state < chart.states.size(); ++state) {
        int children = 0;
        int activeChildren = 0;
        for (const std::uint32_t child : chart.children(state)) {
            children += chart.states[child].kind == chart::StateKind::History ? 0 : 1;
            activeChildren += status.isActive(child) ? 1 : 0;
        }
        const int wanted = chart.states[state].kind == chart::StateKind::Compound ? 1 : children;
        if (activeChildren != (status.isActive(state) ? wanted : 0)) {
            return false;
        }
    }
    return status.isActive(0);
}

} // namespace sinew::test
