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

struct PlayInput {
    LayerHandle layer;
    ClipHandle clip;
    PlayOptions options;
    bool loops = false;
};

struct StopInput {
    LayerHandle layer;
    double fadeOut = 0.0; ///< Seconds.
};

struct SeekInput {
    LayerHandle layer;
    double time = 0.0; ///< Seconds.
};

struct ClipSetInput {
    ClipSetHandle set;
};

/// One of a character's inputs, as data that a script can hold.
using Input = std::variant<SetInput, SendInput, PlaceInput, PlayInput, StopInput, SeekInput, ClipSetInput>;

void apply(const Input& input, Character& character);

} // namespace sinew::trace
