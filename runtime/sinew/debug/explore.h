#pragma once

#include <sinew/character/history.h>

#include <stop_token>

namespace sinew::debug {

/// Plays a game's part for that many seconds, at 60 ticks a second, with seeded inputs that are steered toward the
/// transitions that have not fired. It restarts the character when it gets nowhere.
std::shared_ptr<History> explore(const DefinitionPtr& definition, double seconds, std::uint32_t seed,
                                 const std::stop_token& stop = {});

} // namespace sinew::debug
