#include <sinew/io/project/locomotion_edits.h>

#include <sinew/io/project/object_reader.h>

namespace sinew::io {
namespace {

using Renamer = std::function<std::string(const std::string&)>;

Json spanToJson(const project::Window& window) {
    return {toJson(window.start), toJson(window.end)};
}

Json& objectIn(Json& owner, const std::string& key) {
    Json& member = owner[key];
    member = member.is_object() ? member : Json::object();
    return member;
}

/// False if it is to go.
bool renameMove(Json& move, const Renamer& nameFor) {
    Json& clip = move.contains("clip") ? move["clip"] : move;
    if (!clip.is_string() || clip.get_ref<const std::string&>().empty()) {
        return true;
    }
    clip = nameFor(clip.get<std::string>());
    return !clip.get_ref<const std::string&>().empty();
}

void renameMoves(Json& set, const char* key, const Renamer& nameFor) {
    if (set.contains(key) && set[key].is_structured()) {
        for (auto move = set[key].begin(); move != set[key].end();) {
            move = renameMove(*move, nameFor) ? std::next(move) : set[key].erase(move);
        }
    }
}

void rewriteMoveSet(Json& set, const Renamer& nameFor) {
    if (set.contains("idle") && !renameMove(set["idle"], nameFor)) {
        set.erase("idle");
    }
    renameMoves(set, "gaits", nameFor);
    for (const auto& list : project::moveLists) {
        renameMoves(set, list.first, nameFor);
    }
}

} // namespace

Json moveToJson(const project::Move& move, bool withGait) {
    Json json{{"clip", move.clip}};
    if (move.window) {
        json["window"] = spanToJson(*move.window);
    }
    if (withGait && !move.gait.empty()) {
        json["gait"] = move.gait;
    }
    for (const auto& [key, number] : {std::pair("speed", move.speed), {"angle", move.angle}, {"phase", move.phase}}) {
        if (number) {
            json[key] = toJson(*number);
        }
    }
    if (move.path != project::PathSource::Auto) {
        json["path"] = std::array{"auto", "root", "hips", "feet"}[static_cast<std::size_t>(move.path)];
    }
    for (std::size_t foot = 0; move.contacts && foot < move.contacts->size(); ++foot) {
        Json& spans = json["contacts"][foot == 0 ? "left" : "right"] = Json::array();
        std::ranges::transform((*move.contacts)[foot], std::back_inserter(spans), spanToJson);
    }
    if (move.mirror) {
        json["mirror"] = true;
    }
    return json.size() == 1 ? Json(move.clip) : json;
}

void writeMoveSet(Json& project, const project::MoveSet& set) {
    Json& locomotion = objectIn(project, "locomotion");
    Json& json = set.name.empty() ? locomotion : objectIn(objectIn(locomotion, "sets"), set.name);
    const auto write = [&](const char* key, Json value) {
        if (value.is_null()) {
            json.erase(key);
        } else {
            json[key] = std::move(value);
        }
    };
    write("idle", set.idle ? moveToJson(*set.idle) : Json());
    Json gaits;
    for (const project::Move& move : set.gaits) {
        gaits[move.gait] = moveToJson(move, false);
    }
    write("gaits", std::move(gaits));
    for (const auto& [key, list] : project::moveLists) {
        Json moves;
        for (const project::Move& move : set.*list) {
            moves.push_back(moveToJson(move));
        }
        if (list != &project::MoveSet::match || !set.match.empty()) {
            write(key, std::move(moves));
        }
    }
}

void rewriteMoves(Json& project, const Renamer& nameFor) {
    if (!project.contains("locomotion")) {
        return;
    }
    Json& locomotion = project["locomotion"];
    rewriteMoveSet(locomotion, nameFor);
    if (locomotion.contains("sets") && locomotion["sets"].is_object()) {
        for (Json& set : locomotion["sets"]) {
            rewriteMoveSet(set, nameFor);
        }
    }
}

} // namespace sinew::io
