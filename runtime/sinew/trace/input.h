#pragma once

#include <sinew/character.h>

#include <variant>

namespace sinew::trace {

struct SetInput {
    std::vector<ParameterValue> values;
};

struct SendInput {
    std::string event;
    std::vector<std::pair<std::string, Value>> fields;
};

struct PlaceInput {
    Placement placement;
    bool isTeleport = false;
};

/// One of a character's inputs, as data that a script can hold.
using Input = std::variant<SetInput, SendInput, PlaceInput>;

void apply(const Input& input, Character& character);

} // namespace sinew::trace
