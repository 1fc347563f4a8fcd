#pragma once

#include <sinew/character.h>

namespace sinew::editor {

/// The first state that plays locomotion, active or not. False if there is none.
StateHandle firstLocomotionState(const Definition& definition);
/// Whether an active state plays it, or it plays for want of a machine.
bool playsLocomotion(const Character& character);
/// Whether another state is still fading out from under it.
bool isFadingIntoLocomotion(const Character& character);

/// An event to send, or else a boolean parameter to turn over.
struct RouteStep {
    EventHandle event;
    ParameterHandle parameter;

    void apply(Character& character) const;
};

/// The fewest inputs after which it plays locomotion, found by trying them on copies. Nothing if a few are not enough.
std::optional<std::vector<RouteStep>> routeToLocomotion(const Character& character);

} // namespace sinew::editor
