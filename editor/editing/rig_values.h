#pragma once

#include <sinew/transform.h>

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <string>

/// Points and rotations as a project's rigging writes them.
namespace sinew::editor {

std::string pointerTo(std::initializer_list<std::string> keys);

/// To a tenth of a millimetre.
nlohmann::ordered_json vectorJson(glm::dvec3 vector);
nlohmann::ordered_json rotationJson(glm::dquat rotation);

/// Sets the numbers there. A value that follows a node goes on doing so, and takes them as its `offset`.
void putNumbers(nlohmann::ordered_json& project, const std::string& pointer, nlohmann::ordered_json numbers);

} // namespace sinew::editor
