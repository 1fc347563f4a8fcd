#include <sinew/io/script/locomotion_steps.h>

#include <sinew/character/definition_data.h>
#include <sinew/core/suggestion.h>
#include <sinew/io/project/vector_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

Bearing readBearing(ObjectReader& reader, const char* key) {
    const Json* json = reader.any(key);
    if (json != nullptr && json->is_number()) {
        return json->get<double>();
    }
    if (json != nullptr && !json->is_array()) {
        reader.error(fmt::format("{} must be a heading in degrees, or a vector such as [1, 0, 0]", reader.quoted(key)));
        return {};
    }
    return readVector(reader, key).value_or(glm::dvec3(0.0));
}

GaitHandle readGait(ObjectReader& step, const Definition& definition) {
    const std::optional<std::string> name = step.text("gait");
    const GaitHandle gait = name ? definition.findGait(*name) : GaitHandle();
    if (name && !gait && definition.gaitCount() > 0) {
        step.error(fmt::format(R"(the project has no gait "{}"{})", *name,
                               suggestion(*name, definition.data().locomotion.repertoire->gaits)));
    }
    return gait;
}

ActionTravel readActionTravel(ObjectReader& owner) {
    constexpr double most = 1e3;
    const Json* json = owner.any("travel");
    if (json == nullptr || !json->is_object()) {
        return owner.number("travel", -most, most).value_or(1.0);
    }
    ObjectReader reader = owner.child(*json, "travel");
    const double share = reader.number("share", -most, most).value_or(1.0);
    const ActionTravel travel{share, reader.number("at", 0.0, noLimit).value_or(1e9),
                              reader.number("after", -most, most).value_or(1.0)};
    reader.warnOfUnknownKeys();
    return travel;
}

/// `startKey` stands for the option `at`, which a step has for itself.
ActOptions readActOptions(ObjectReader& reader, const char* startKey) {
    return {.direction = readBearing(reader, "direction"),
            .turn = reader.number("turn", 0.0, noLimit).value_or(ActOptions().turn),
            .angle = reader.number("angle"),
            .at = reader.number(startKey, 0.0, noLimit).value_or(0.0),
            .rate = reader.number("rate", 1e-3, 1e3).value_or(1.0),
            .travel = readActionTravel(reader),
            .fade = reader.number("fade", 0.0, noLimit),
            .out = reader.number("out", 0.0, noLimit),
            .exit = reader.number("exit", 0.0, noLimit)};
}

std::optional<trace::ActInput> readAct(ObjectReader& step, const Json& json, const Definition& definition) {
    const Json& name = json.contains("clip") ? json["clip"] : json;
    if (!name.is_string()) {
        step.error(R"("act" must be a clip's name, or an object with that in "clip")");
        return std::nullopt;
    }
    trace::ActInput input{definition.findClip(name.get<std::string>())};
    if (json.is_object()) {
        ObjectReader reader = step.child(json, "act");
        reader.any("clip");
        input.options = readActOptions(reader, "at");
        reader.warnOfUnknownKeys();
    } else {
        input.options = readActOptions(step, "start");
    }
    if (!input.clip) {
        step.warning(fmt::format(R"(the model has no clip "{}", so no action is played{})", name.get<std::string>(),
                                 suggestion(name.get<std::string>(), definition.data().model->clipNames())));
    }
    return input.clip ? std::optional(input) : std::nullopt;
}

/// A height, a plane, or null for none.
std::optional<Ground> readGround(ObjectReader& owner, const char* key) {
    const Json* json = owner.any(key);
    if (json == nullptr || json->is_number()) {
        return json == nullptr ? std::nullopt : std::optional(Ground{{0.0, json->get<double>(), 0.0}});
    }
    ObjectReader reader = owner.child(*json, key);
    const Ground ground{readVector(reader, "point").value_or(Ground().point),
                        readVector(reader, "normal").value_or(Ground().normal)};
    reader.warnOfUnknownKeys();
    return ground;
}

void readGrounds(ObjectReader& step, std::vector<trace::Input>& inputs) {
    const Json* json = step.any("ground");
    if (json == nullptr || (!json->contains("left") && !json->contains("right"))) {
        const std::optional<Ground> ground = readGround(step, "ground");
        inputs.insert(inputs.end(), {trace::GroundInput{Foot::Left, ground}, trace::GroundInput{Foot::Right, ground}});
        return;
    }
    ObjectReader reader = step.child(*json, "ground");
    for (const auto& [key, foot] : {std::pair("left", Foot::Left), {"right", Foot::Right}}) {
        if (reader.has(key)) {
            inputs.emplace_back(trace::GroundInput{foot, readGround(reader, key)});
        }
    }
    reader.warnOfUnknownKeys();
}

} // namespace

std::vector<trace::Input> readLocomotionSteps(ObjectReader& step, const Definition& definition) {
    const motion::Locomotion& locomotion = definition.data().locomotion;
    std::vector<trace::Input> inputs;
    const GaitHandle gait = readGait(step, definition);
    const Bearing face = readBearing(step, "face");
    const std::optional<glm::dvec3> direction = readVector(step, "move");
    const std::optional<bool> strafes = step.boolean("strafe");
    if (step.has("move") || strafes) {
        inputs.emplace_back(trace::MoveInput{direction.value_or(glm::dvec3(0.0)), gait, face, strafes.value_or(false)});
    } else if (step.has("gait") || step.has("face")) {
        inputs.emplace_back(trace::SteerInput{gait, face});
    }
    if (const Json* json = step.any("act")) {
        if (const std::optional<trace::ActInput> act = readAct(step, *json, definition)) {
            inputs.emplace_back(*act);
        }
    }
    if ((!inputs.empty() || step.has("act")) && !locomotion.hasTakes()) {
        step.error(R"(the project has no locomotion set to steer; give "locomotion" an "idle" and "gaits")");
    }
    if (const std::optional<glm::dvec3> velocity = readVector(step, "velocity"); step.has("velocity")) {
        inputs.emplace_back(trace::VelocityInput{velocity});
    }
    if (step.has("ground")) {
        readGrounds(step, inputs);
    }
    if ((step.has("velocity") || step.has("ground")) && !locomotion) {
        step.warning(R"("velocity" and "ground" have no effect, as the project has no "locomotion")");
    }
    return inputs;
}

} // namespace sinew::io
