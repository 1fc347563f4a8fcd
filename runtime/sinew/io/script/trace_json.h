#pragma once

#include <sinew/character.h>
#include <sinew/io/project/json.h>

namespace sinew::io {

/// One line of a trace: the character after a tick that ends at `time` seconds.
Json traceLine(const Character& character, std::int64_t tick, double time, bool withJoints);

} // namespace sinew::io
