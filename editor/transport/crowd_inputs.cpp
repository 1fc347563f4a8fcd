#include <editor/transport/crowd_inputs.h>

#include <editor/document/parameter_span.h>
#include <sinew/character/definition_data.h>
#include <sinew/debug/survey.h>

#include <numbers>

namespace sinew::editor {

CrowdInputs::CrowdInputs(const Definition& definition) {
    const DefinitionData& data = definition.data();
    if (!data.project.machine) {
        return;
    }
    for (const project::NamedValue& parameter : data.project.machine->context) {
        if (const ValueType type = parameter.value.type(); type == ValueType::Number || type == ValueType::Boolean) {
            dials_.push_back({definition.findParameter(parameter.name), type == ValueType::Boolean,
                              usefulSpanOf(parameter, data.project, data.chart)});
        }
    }
    for (const std::string& event : data.chart.events) {
        if (!debug::isRoutineEvent(event)) {
            events_.push_back(definition.findEvent(event));
        }
    }
}

void CrowdInputs::vary(Character& character, glm::dvec3 home, double range) {
    if (!dials_.empty()) {
        const Dial& dial = anyOf(dials_);
        character.set(dial.parameter,
                      dial.isSwitch ? Value(random_() % 3 == 0) : Value(between(dial.span.first, dial.span.second)));
    }
    if (!events_.empty() && random_() % 2 == 0) {
        character.send(anyOf(events_));
    }
    if (const std::size_t gaits = character.definition()->gaitCount(); gaits > 0) {
        const glm::dvec3 back = home - character.placement().position;
        const bool hasStrayed = glm::length(back) > range;
        const double heading = hasStrayed ? std::atan2(back.x, back.z) : between(0.0, 2.0 * std::numbers::pi);
        const double push = !hasStrayed && random_() % 3 == 0 ? 0.0 : 1.0;
        character.move(push * glm::dvec3(std::sin(heading), 0.0, std::cos(heading)),
                       {static_cast<std::uint32_t>(random_() % gaits)});
    }
}

} // namespace sinew::editor
