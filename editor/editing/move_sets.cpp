#include <editor/editing/move_sets.h>

#include <sinew/io/edits/json_members.h>

namespace sinew::editor {
namespace {

/// As the project's reader judges it.
bool namesAClip(const io::Json& entry) {
    return entry.is_string() || (entry.contains("clip") && entry["clip"].is_string());
}

} // namespace

std::string pointerOfSet(const std::string& set) {
    return set.empty() ? "/locomotion" : (io::Json::json_pointer("/locomotion/sets") / set).to_string();
}

std::vector<std::string> setNames(const Document& document) {
    using io::edits::member;
    std::vector<std::string> names = io::edits::keysOf(member(member(&document.json(), "locomotion"), "sets"));
    std::erase(names, "");
    names.insert(names.begin(), "");
    return names;
}

project::MoveSet moveSetOf(const Document& document, const std::string& set) {
    if (const std::optional<project::Locomotion>& locomotion = document.project().locomotion) {
        const auto found = std::ranges::find(locomotion->sets, set, &project::MoveSet::name);
        if (found != locomotion->sets.end()) {
            return *found;
        }
    }
    return {set};
}

std::vector<project::Move> movesInRole(const project::MoveSet& set, motion::Role role) {
    if (role == motion::Role::Idle) {
        return set.idle ? std::vector{*set.idle} : std::vector<project::Move>();
    }
    constexpr auto firstList = static_cast<std::size_t>(motion::Role::Start);
    return role == motion::Role::Gait ? set.gaits
                                      : set.*project::moveLists[static_cast<std::size_t>(role) - firstList].second;
}

std::vector<StoredMove> storedMoves(const Document& document, const std::string& set) {
    const project::MoveSet parsed = moveSetOf(document, set);
    std::vector<StoredMove> stored;
    for (std::size_t index = 0; index < moveKeys.size(); ++index) {
        const auto role = static_cast<motion::Role>(index);
        const io::Json::json_pointer place = io::Json::json_pointer(pointerOfSet(set)) / moveKeys[index];
        if (!document.json().contains(place)) {
            continue;
        }
        const std::vector<project::Move> moves = movesInRole(parsed, role);
        auto next = moves.begin();
        const auto add = [&](const io::Json::json_pointer& pointer) {
            const bool isRead = namesAClip(document.json()[pointer]) && !pointer.back().empty() && next != moves.end();
            stored.push_back({role, pointer.to_string(), isRead ? *next++ : project::Move()});
        };
        if (const io::Json& list = document.json()[place]; role == motion::Role::Idle) {
            add(place);
        } else if (role == motion::Role::Gait ? list.is_object() : list.is_array()) {
            for (const auto& entry : list.items()) {
                add(place / entry.key());
            }
        }
    }
    return stored;
}

std::vector<StoredMove> allStoredMoves(const Document& document) {
    std::vector<StoredMove> all;
    for (const std::string& set : setNames(document)) {
        std::ranges::move(storedMoves(document, set), std::back_inserter(all));
    }
    return all;
}

std::vector<StoredMove> movesOfClip(const Document& document, std::size_t clip) {
    std::vector<StoredMove> moves = allStoredMoves(document);
    std::erase_if(moves, [&](const StoredMove& each) {
        return each.move.clip.empty() || document.model()->findClip(each.move.clip) != clip;
    });
    return moves;
}

project::Move analysedAs(const Document& document, std::size_t clip) {
    const std::optional<std::size_t> source = document.mirrorSourceOf(clip);
    project::Move move{document.model()->clips[clip].name};
    for (const StoredMove& each : movesOfClip(document, source.value_or(clip))) {
        move.path = move.path == project::PathSource::Auto ? each.move.path : move.path;
        move.contacts = move.contacts ? move.contacts : each.move.contacts;
    }
    if (source && move.contacts) {
        std::swap(move.contacts->front(), move.contacts->back());
    }
    return move;
}

void putInMove(io::Json& project, const std::string& pointer, const std::string& key, const io::Json& value) {
    const io::Json::json_pointer place(pointer);
    if (!project.contains(place)) {
        return;
    }
    io::Json entry = project[place].is_object() ? project[place] : io::Json{{"clip", project[place]}};
    if (value.is_null()) {
        entry.erase(key);
    } else {
        entry[key] = value;
    }
    project[place] = entry.size() == 1 && namesAClip(entry) ? entry["clip"] : entry;
}

} // namespace sinew::editor
