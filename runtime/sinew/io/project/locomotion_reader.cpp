#include <sinew/io/project/locomotion_reader.h>

#include <sinew/io/project/library_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

using project::Move;

constexpr double fastestMove = 1000.0;

bool isRisingPair(const Json& json) {
    return json.is_array() && json.size() == 2 && std::ranges::all_of(json, &Json::is_number) && json[0] <= json[1];
}

std::array<std::vector<project::Window>, 2> readContacts(ObjectReader reader) {
    std::array<std::vector<project::Window>, 2> contacts;
    for (const auto& [key, windows] : {std::pair("left", &contacts.front()), {"right", &contacts.back()}}) {
        const Json* spans = reader.array(key);
        if (spans != nullptr && !std::ranges::all_of(*spans, isRisingPair)) {
            reader.error(fmt::format("{} must list starts and ends in seconds, such as [[0, 0.4], [0.9, 1.2]]",
                                     reader.quoted(key)));
        } else if (spans != nullptr) {
            for (const Json& span : *spans) {
                windows->push_back({span[0].get<double>(), span[1].get<double>()});
            }
        }
    }
    reader.warnOfUnknownKeys();
    return contacts;
}

std::optional<Move> readMove(const ObjectReader& owner, const Json& json, const std::string& key) {
    if (json.is_string()) {
        return Move{json.get<std::string>()};
    }
    if (!json.contains("clip") || !json["clip"].is_string()) {
        owner.error(fmt::format(R"({} must be a clip's name, or an object with that in "clip")", owner.quoted(key)));
        return std::nullopt;
    }
    ObjectReader reader = owner.child(json, key);
    Move move{reader.text("clip").value_or(""), readWindow(reader), reader.number("speed", 0.0, fastestMove),
              reader.text("gait").value_or(""), reader.number("angle", -720.0, 720.0)};
    move.path = static_cast<project::PathSource>(reader.choice("path", {"auto", "root", "hips", "feet"}).value_or(0));
    if (const Json* contacts = reader.object("contacts")) {
        move.contacts = readContacts(reader.child(*contacts, "contacts"));
    }
    move.phase = reader.number("phase", 0.0, 1e6);
    move.mirror = reader.boolean("mirror").value_or(false);
    if (move.mirror && (key == "idle" || key.starts_with("gaits"))) {
        reader.warning(fmt::format(R"({} has no effect on an idle or a gait; mirror a copy of the clip instead)",
                                   reader.quoted("mirror")));
    }
    reader.warnOfUnknownKeys();
    return move;
}

std::vector<Move> readMoves(ObjectReader& owner, const char* key) {
    const Json* list = owner.array(key);
    std::vector<Move> moves;
    for (std::size_t index = 0; list != nullptr && index < list->size(); ++index) {
        if (std::optional<Move> move = readMove(owner, (*list)[index], fmt::format("{}[{}]", key, index))) {
            moves.push_back(std::move(*move));
        }
    }
    return moves;
}

project::MoveSet readMoveSet(ObjectReader& reader, const std::string& name) {
    project::MoveSet set{name};
    if (const Json* idle = reader.any("idle")) {
        set.idle = readMove(reader, *idle, "idle");
    }
    if (const Json* gaits = reader.object("gaits")) {
        for (const auto& entry : gaits->items()) {
            if (entry.key().empty()) {
                reader.error(R"(an entry of "gaits" has an empty name)");
            } else if (std::optional<Move> move = readMove(reader, entry.value(), "gaits." + entry.key())) {
                set.gaits.emplace_back(std::move(*move)).gait = entry.key();
            }
        }
    }
    for (const auto& [key, list] : project::moveLists) {
        set.*list = readMoves(reader, key);
    }
    return set;
}

void readFeet(ObjectReader& owner, project::Locomotion& locomotion) {
    const Json* json = owner.any("feet");
    if (json != nullptr && json->is_object()) {
        ObjectReader reader = owner.child(*json, "feet");
        locomotion.locksFeet = reader.boolean("lock").value_or(locomotion.locksFeet);
        locomotion.fitsFeet = reader.boolean("ik").value_or(false);
        reader.warnOfUnknownKeys();
    } else if (const std::optional<bool> both = owner.boolean("feet")) {
        locomotion.locksFeet = locomotion.fitsFeet = *both;
    }
}

project::StepWarp readStepWarp(ObjectReader reader) {
    const project::StepWarp step{
        reader.number("stride", 0.0, 3.0).value_or(1.0), reader.number("lift", 0.0, 5.0).value_or(1.0),
        reader.number("pitch", -45.0, 45.0).value_or(0.0), reader.number("slope", -45.0, 45.0).value_or(0.0)};
    reader.warnOfUnknownKeys();
    return step;
}

project::Warp readWarp(ObjectReader& owner) {
    using project::Warp;
    const Json* json = owner.any("warp");
    if (json == nullptr || !json->is_object()) {
        return owner.boolean("warp").value_or(false) ? Warp{Warp::usualStride, Warp::usualOrientation} : Warp();
    }
    ObjectReader reader = owner.child(*json, "warp");
    Warp warp;
    if (const Json* stride = reader.any("stride"); stride == nullptr || stride->is_boolean()) {
        warp.stride = reader.boolean("stride").value_or(false) ? Warp::usualStride : warp.stride;
    } else if (isRisingPair(*stride) && stride->front() >= 0 && stride->back() <= 3) {
        warp.stride = stride->get<std::array<double, 2>>();
    } else {
        reader.error(
            fmt::format("{} must be true, false, or the least and the greatest factor from 0 to 3, such as [0.85, 1.2]",
                        reader.quoted("stride")));
    }
    if (const Json* orientation = reader.any("orientation"); orientation != nullptr && orientation->is_boolean()) {
        warp.orientation = *orientation == true ? Warp::usualOrientation : 0.0;
    } else {
        warp.orientation = reader.number("orientation", 0.0, 90.0).value_or(0.0);
    }
    if (const Json* step = reader.object("step")) {
        warp.step = readStepWarp(reader.child(*step, "step"));
    }
    reader.warnOfUnknownKeys();
    return warp;
}

project::Tuning readTuning(ObjectReader reader) {
    project::Tuning tuning;
    if (const Json* json = reader.object("speeds")) {
        ObjectReader speeds = reader.child(*json, "speeds");
        for (const auto& entry : json->items()) {
            if (const std::optional<double> speed = speeds.number(entry.key(), 0.0, fastestMove)) {
                tuning.speeds.push_back({entry.key(), *speed});
            }
        }
    }
    tuning.blend = reader.number("blend", 0.0, 10.0).value_or(tuning.blend);
    tuning.adjust = reader.number("adjust", 0.0, fastestMove).value_or(tuning.adjust);
    if (const Json* json = reader.object("halflives")) {
        ObjectReader halflives = reader.child(*json, "halflives");
        for (const auto& [key, value] : {std::pair("walk", &tuning.walkHalflife),
                                         {"run", &tuning.runHalflife},
                                         {"face", &tuning.faceHalflife},
                                         {"stop", &tuning.stopHalflife}}) {
            *value = halflives.number(key, 0.01, 10.0).value_or(*value);
        }
        halflives.warnOfUnknownKeys();
    }
    reader.warnOfUnknownKeys();
    return tuning;
}

} // namespace

std::optional<project::Locomotion> readLocomotion(ObjectReader& owner, Diagnostics& diagnostics) {
    const Json* json = owner.object("locomotion");
    if (json == nullptr || json->empty()) {
        return std::nullopt;
    }
    ObjectReader reader(*json, "locomotion", "", diagnostics);
    project::Locomotion locomotion{.sets = {readMoveSet(reader, "")}};
    if (const Json* sets = reader.object("sets")) {
        for (const auto& entry : sets->items()) {
            ObjectReader named(entry.value(), "locomotion.sets." + entry.key(), "", diagnostics);
            locomotion.sets.push_back(readMoveSet(named, entry.key()));
            named.warnOfUnknownKeys();
        }
        if (sets->contains("")) {
            reader.error(R"(an entry of "sets" has an empty name)");
        }
    }
    locomotion.displacement =
        static_cast<project::Displacement>(reader.choice("displacement", {"hybrid", "animation", "data"}).value_or(0));
    locomotion.locksFeet = !std::ranges::all_of(locomotion.sets, &project::MoveSet::isEmpty);
    readFeet(reader, locomotion);
    locomotion.warp = readWarp(reader);
    if (const Json* tuning = reader.object("tuning")) {
        locomotion.tuning = readTuning(reader.child(*tuning, "tuning"));
    }
    reader.warnOfUnknownKeys();
    return locomotion;
}

} // namespace sinew::io
