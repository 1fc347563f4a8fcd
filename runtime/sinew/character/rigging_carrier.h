#pragma once

#include <sinew/character.h>

namespace sinew {

/// Gives `to`, which has just been cleared, what the game and the passing of time have done to the chains, sockets,
/// props and springs of `from`. Whatever the project itself has changed starts as the project now has it.
void carryRigging(const Character& from, Character& to);

} // namespace sinew
