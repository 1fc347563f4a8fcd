#pragma once

#include <sinew/character.h>

namespace sinew::trace {

/// Character::restore for bytes from a file or a peer. False too, and nothing changes, if a count, an index, a flag or
/// a clock in them is none that a character of this definition could have.
bool restoreUntrusted(Character& character, std::span<const std::byte> bytes);

} // namespace sinew::trace
