#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <string>

namespace sinew::editor {

/// Where each state is written in a project's JSON. It needs no definition, so it serves a project with errors too.
class StateIndex {
public:
    StateIndex() = default;
    explicit StateIndex(const nlohmann::ordered_json& project);

    /// A JSON pointer such as "/machine/states/body". Empty for an unknown id.
    std::string pointer(const std::string& id) const;
    /// The id of the deepest state that a diagnostic's place starts with. Empty if there is none.
    std::string stateAt(const std::string& place) const;

private:
    void add(const nlohmann::ordered_json& state, const std::string& path, const std::string& pointer);

    std::map<std::string, std::string> pointers_;
};

} // namespace sinew::editor
