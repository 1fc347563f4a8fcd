#pragma once

#include <sinew/io/project/json.h>
#include <sinew/project/machine.h>

namespace sinew::io {

/// Reads an XState v5 machine config, and the project's `guards` map if it has one. Each fault is reported at its
/// state's id and the rest is still read, so there is a machine unless the JSON is no object.
std::optional<project::Machine> readMachine(const Json& machine, const Json* guards, Diagnostics& diagnostics);

} // namespace sinew::io
