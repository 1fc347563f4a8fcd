#include <editor/document/parameter_span.h>

#include <QRegularExpression>

#include <algorithm>

namespace sinew::editor {
namespace {

void addPlacesInTree(const project::Motion& motion, const std::string& name, std::vector<double>& values) {
    for (const project::Motion& child : motion.children) {
        for (std::size_t axis = 0; axis < std::min(motion.parameters.size(), child.position.size()); ++axis) {
            if (motion.parameters[axis] == name) {
                values.push_back(child.position[axis]);
            }
        }
        addPlacesInTree(child, name, values);
    }
}

void addPlacesInStates(const project::State& state, const std::string& name, std::vector<double>& values) {
    if (state.animation) {
        addPlacesInTree(state.animation->motion, name, values);
    }
    for (const project::State& child : state.states) {
        addPlacesInStates(child, name, values);
    }
}

/// With room beyond each, so that the slider reaches both sides of `speed > 3`.
void addGuardLimits(const chart::Chart& chart, const std::string& name, std::vector<double>& values) {
    const QRegularExpression comparison(
        QString(R"((?<!\w)%1\s*[<>=!]=*\s*(-?[\d.]+))").arg(QRegularExpression::escape(QString::fromStdString(name))));
    for (const chart::Transition& transition : chart.transitions) {
        if (transition.guardText.find(name) == std::string::npos) {
            continue;
        }
        for (const QRegularExpressionMatch& match :
             comparison.globalMatch(QString::fromStdString(transition.guardText))) {
            constexpr double room = 1.2;
            values.push_back(match.captured(1).toDouble() * room);
        }
    }
}

} // namespace

std::pair<double, double> usefulSpanOf(const project::NamedValue& parameter, const project::Project& project,
                                       const chart::Chart& chart) {
    std::vector<double> values{0.0, parameter.value.number()};
    addPlacesInStates(project.machine->root, parameter.name, values);
    addGuardLimits(chart, parameter.name, values);
    const auto [least, most] = std::ranges::minmax(values);
    return {least, most > 0.0 ? most : 1.0};
}

} // namespace sinew::editor
