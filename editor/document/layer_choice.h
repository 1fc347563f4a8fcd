#pragma once

#include <sinew/definition.h>

#include <nlohmann/json_fwd.hpp>

namespace sinew::editor {

/// A layer on which the state can start to play without clashing: its neighbours', else an unused one, else a new one.
std::string freeLayerFor(const Definition& definition, const std::string& stateId);

/// Puts the layer on top of the project's `layers`, if it has such a list and the layer is not in it.
void listLayer(nlohmann::ordered_json& project, const std::string& layer);

} // namespace sinew::editor
