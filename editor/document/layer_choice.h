#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace sinew::editor {

class Document;

/// A layer on which the state can start to play without clashing: its siblings', else another in use, else an unused
/// one, else a new one.
std::string freeLayerFor(const Document& document, const std::string& stateId);
/// The same for a state of that name that is about to be added to the parent.
std::string freeLayerInside(const Document& document, const std::string& parentId, const std::string& name);

/// Puts the layer on top of the project's `layers`, if it has such a list and the layer is not in it.
void listLayer(nlohmann::ordered_json& project, const std::string& layer);

} // namespace sinew::editor
