#pragma once

#include <sinew/io/project/json.h>
#include <sinew/trace/script.h>

namespace sinew::io {

/// Resolves a script's names against the definition, and reports every fault. With an error it must not be run.
trace::Script parseScript(const Json& json, const Definition& definition, Diagnostics& diagnostics);

} // namespace sinew::io
