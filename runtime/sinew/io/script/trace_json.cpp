#include <sinew/io/script/trace_json.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/project/object_reader.h>
#include <sinew/io/script/pose_json.h>

namespace sinew::io {
namespace {

Json maskToJson(const BoneMask& mask) {
    Json json = Json::object();
    if (!mask.include.empty()) {
        json["include"] = mask.include;
    }
    if (!mask.exclude.empty()) {
        json["exclude"] = mask.exclude;
    }
    for (const auto& [bone, weight] : mask.weights) {
        json["weights"][bone] = toJson(weight);
    }
    return json;
}

Json layerToJson(const ActiveLayer& layer) {
    Json json{{"layer", layer.name},
              {"state", layer.state ? Json(layer.stateId) : Json()},
              {"weight", toJson(layer.weight)},
              {"blendMode", layer.blendMode == BlendMode::Additive ? "additive" : "override"}};
    if (layer.play) {
        json["play"] = layer.play.id;
    }
    if (layer.leaving) {
        json["leaving"] = true;
    }
    if (layer.boneMask) {
        json["boneMask"] = maskToJson(*layer.boneMask);
    }
    json["clips"] = Json::array();
    for (const ActiveClip& clip : layer.clips) {
        json["clips"].push_back({{"name", clip.name}, {"time", toJson(clip.time)}, {"weight", toJson(clip.weight)}});
    }
    return json;
}

void addClipEvents(const Character& character, Json& line) {
    const Definition& definition = *character.definition();
    for (const FiredEvent& fired : character.events()) {
        const std::string name =
            std::string(definition.name(fired.event)) + (fired.edge == EventEdge::End ? ".end" : "");
        line["events"].push_back(name);
        line["eventDetails"].push_back({{"name", name},
                                        {"value", toJson(definition.value(fired.event))},
                                        {"clip", definition.name(definition.clipOf(fired.event))},
                                        {"layer", definition.name(fired.layer)},
                                        {"weight", toJson(fired.weight)}});
    }
}

void addRigging(const Character& character, bool withPlaces, Json& line) {
    const Definition& definition = *character.definition();
    line["ik"] = Json::object();
    for (const ChainHandle chain : character.chains()) {
        const ChainStatus status = character.status(chain);
        line["ik"][std::string(character.name(chain))] = {
            {"error", toJson(status.error)},
            {"weight", toJson(status.weight)},
            {"anchorDelta", {{"distance", toJson(status.anchorDistance)}, {"angle", toJson(status.anchorAngle)}}}};
    }
    if (character.liveSockets()) {
        line["liveSockets"] = definition.name(character.liveSockets());
    }
    for (PropHandle prop{0}; prop.index < definition.propCount(); ++prop.index) {
        line["props"][std::string(definition.name(prop))]["visible"] = character.isVisible(prop);
    }
    for (SocketHandle socket{0}; withPlaces && socket.index < definition.socketCount(); ++socket.index) {
        if (const std::optional<Transform> own = character.socket(socket)) {
            const auto [place, turn, scale] = decompose(toAffine(character.placement()) * toAffine(*own));
            line["sockets"][std::string(definition.name(socket))] = {{"position", {place.x, place.y, place.z}},
                                                                     {"rotation", {turn.x, turn.y, turn.z, turn.w}}};
        }
    }
}

Json pointToJson(glm::dvec3 point) {
    return {toJson(point.x), toJson(point.y), toJson(point.z)};
}

void addLocomotion(const Character& character, Json& line) {
    const Definition& definition = *character.definition();
    if (const std::optional<LocomotionStatus> status = character.locomotion()) {
        line["locomotion"] = {{"state", nameOf(status->state)},
                              {"gait", definition.name(status->gait)},
                              {"speed", toJson(status->speed)},
                              {"velocity", pointToJson(status->velocity)},
                              {"yaw", toJson(status->yaw)},
                              {"yawRate", toJson(status->yawRate)},
                              {"turnRemaining", toJson(status->turnRemaining)},
                              {"phase", toJson(status->phase)},
                              {"clip", status->clip ? Json(definition.name(status->clip)) : Json()},
                              {"clipTime", toJson(status->clipTime)},
                              {"exitTime", status->exitTime ? toJson(*status->exitTime) : Json()},
                              {"matching", status->isMatching}};
    }
    for (const auto& [key, foot] : {std::pair("left", Foot::Left), {"right", Foot::Right}}) {
        if (const std::optional<FootStatus> status = character.foot(foot)) {
            line["feet"][key] = {
                {"planted", status->isPlanted}, {"locked", status->isLocked}, {"offset", toJson(status->offset)}};
        }
    }
}

Json activeStates(const Character& character) {
    Json ids = Json::array();
    for (StateHandle state{1}; state.index < character.definition()->stateCount(); ++state.index) {
        if (character.isActive(state)) {
            ids.push_back(character.definition()->name(state));
        }
    }
    return ids;
}

Json contextOf(const Character& character) {
    Json context = Json::object();
    for (ParameterHandle parameter{0}; parameter.index < character.definition()->parameterCount(); ++parameter.index) {
        context[std::string(character.definition()->name(parameter))] = toJson(character.get(parameter));
    }
    return context;
}

} // namespace

Json traceLine(const Character& character, std::int64_t tick, double time, bool withJoints) {
    const Definition& definition = *character.definition();
    const auto [position, heading] = character.placement();
    Json line{{"tick", tick},
              {"time", toJson(time)},
              {"states", activeStates(character)},
              {"context", contextOf(character)},
              {"actions", Json::array()},
              {"events", Json::array()},
              {"layers", Json::array()},
              {"root", {{"position", pointToJson(position)}, {"heading", toJson(heading)}}}};
    for (const ActionHandle action : character.actions()) {
        line["actions"].push_back(definition.name(action));
    }
    for (const ActiveLayer& layer : character.activeLayers()) {
        line["layers"].push_back(layerToJson(layer));
    }
    addClipEvents(character, line);
    for (const EndedPlay& ended : character.endedPlays()) {
        line["ended"].push_back({{"play", ended.handle.id}, {"playedThrough", ended.playedThrough != 0}});
    }
    if (character.clipSet()) {
        line["clipSet"] = definition.name(character.clipSet());
    }
    addLocomotion(character, line);
    addRigging(character, withJoints, line);
    if (withJoints) {
        addJoints(*definition.data().model, capturePose(definition, character.pose(), toAffine(character.placement())),
                  line);
    }
    return line;
}

} // namespace sinew::io
