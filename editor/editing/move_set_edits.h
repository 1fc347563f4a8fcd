#pragma once

#include <editor/editing/move_sets.h>

/// Changes to a project's locomotion that touch several places. `project` is a copy of the document's JSON.
namespace sinew::editor {

inline const std::vector<std::string> usualGaits{"walk", "run", "sprint"};

/// The usual ones, and then those that the sets have.
std::vector<std::string> gaitNames(const nlohmann::ordered_json& project);
/// The set's JSON, which is made if need be.
nlohmann::ordered_json& setIn(nlohmann::ordered_json& project, const std::string& set);
/// Drops what is left empty, but for a named set, and all that names a gait which no set has any more.
void tidyLocomotion(nlohmann::ordered_json& project);

/// States that play it follow.
void renameMoveSet(nlohmann::ordered_json& project, const Document& document, const std::string& from,
                   const std::string& to);
/// States that played it play `heir`, or with none nothing. The unnamed set is only emptied.
void removeMoveSet(nlohmann::ordered_json& project, const Document& document, const std::string& set,
                   const std::optional<std::string>& heir);
/// The set's entries that name the gait follow, and so does its tuned speed if no other set has the gait.
void renameGait(nlohmann::ordered_json& project, const std::string& set, const std::string& from,
                const std::string& to);

/// Their ids.
std::vector<std::string> statesPlaying(const Document& document, const std::string& set);
/// In place of what the state plays. Those of its settings that still mean something stay.
void playLocomotion(nlohmann::ordered_json& project, const Document& document, const std::string& stateId,
                    const std::string& set);

} // namespace sinew::editor
