#pragma once

#include <sinew/rig/model.h>

#include <nlohmann/json_fwd.hpp>

#include <QString>

namespace sinew::editor {

/// The fade into a state that the editor makes.
constexpr double starterFadeSeconds = 0.2;

/// Dots and "#" have meaning in a target, so it has only letters, digits and underscores.
QString stateNameFor(const QString& clip);

/// A small machine to start from, for a model with at least one clip. Idle, walk and run clips, found by name, blend by
/// a `speed` parameter; a few other clips each play once on an event of their own.
/// With `hasLocomotion` its first state plays the unnamed set, as the project did without a machine.
nlohmann::ordered_json starterMachine(const rig::Model& model, bool hasLocomotion = false);

} // namespace sinew::editor
