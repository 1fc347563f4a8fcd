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

/// Adds the chain if the character has none of that name.
struct ChainInput {
    std::string name;
    std::optional<Chain> chain; ///< Nothing removes it.
};

struct SocketsInput {
    SocketSetHandle live;
};

struct PropInput {
    PropHandle prop;
    PropChange change;
};

struct OverrideInput {
    JointHandle joint;
    Transform local;
    float weight = 1.0F;
    bool isOffset = false; ///< `local` is applied in the joint's own space, on top of the pose that it has.
};

struct MoveInput {
    glm::dvec3 direction{0.0};
    GaitHandle gait;
    Bearing face;
    bool strafes = false;
};

/// One or both parts of the last move.
struct SteerInput {
    GaitHandle gait;
    Bearing face;
};

struct ActInput {
    ClipHandle clip;
    ActOptions options;
};

struct VelocityInput {
    std::optional<glm::dvec3> velocity;
};

struct GroundInput {
    Foot foot = Foot::Left;
    std::optional<Ground> ground;
};

/// One of a character's inputs, as data that a script can hold.
using Input =
    std::variant<SetInput, SendInput, PlaceInput, PlayInput, StopInput, SeekInput, ClipSetInput, ChainInput,
                 SocketsInput, PropInput, OverrideInput, MoveInput, SteerInput, ActInput, VelocityInput, GroundInput>;

void apply(const Input& input, Character& character);

} // namespace sinew::trace
