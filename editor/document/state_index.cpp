#include <editor/document/state_index.h>

#include <sinew/io/project/json.h>

#include <cctype>

namespace sinew::editor {
namespace {

std::string idOr(const io::Json& state, const std::string& fallback) {
    return state.contains("id") && state["id"].is_string() ? state["id"].get<std::string>() : fallback;
}

} // namespace

StateIndex::StateIndex(const io::Json& project) {
    if (project.contains("machine")) {
        add(project["machine"], idOr(project["machine"], "(machine)"), "/machine");
    }
}

void StateIndex::add(const io::Json& state, const std::string& path, const std::string& pointer) {
    pointers_.emplace(idOr(state, path), pointer);
    if (!state.contains("states") || !state["states"].is_object()) {
        return;
    }
    for (const auto& [key, child] : state["states"].items()) {
        add(child, std::string(path).append(".").append(key),
            (io::Json::json_pointer(pointer) / "states" / key).to_string());
    }
}

std::string StateIndex::pointer(const std::string& id) const {
    const auto found = pointers_.find(id);
    return found == pointers_.end() ? std::string() : found->second;
}

std::string StateIndex::stateAt(const std::string& place) const {
    for (std::size_t length = place.size(); length > 0; --length) {
        const bool endsWord = length == place.size() || std::isalnum(static_cast<unsigned char>(place[length])) == 0;
        if (endsWord && pointers_.contains(place.substr(0, length))) {
            return place.substr(0, length);
        }
    }
    return {};
}

} // namespace sinew::editor
