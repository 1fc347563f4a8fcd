#pragma once

#include <sinew/trace/player.h>

namespace sinew::debug {

/// One thing that made a joint's pose, or could have.
struct Influence {
    enum class Kind : std::uint8_t { Layer, Clip, Rest, Override, Legs, Chain, Spring };

    Kind kind = Kind::Layer;
    std::string name;
    std::string text; ///< By how much, for people.
    /// Of a layer, a clip or the rest pose: its part of the joint's local pose, 0 to 1. Additive ones come on top.
    double share = 0.0;
    double metres = 0.0; ///< With the next, of a later step: how far it moved and turned the joint in model space.
    double degrees = 0.0;
    LayerHandle layer;
    ClipHandle clip;
    double clipTime = 0.0;
};

std::string_view nameOf(Influence::Kind kind);

/// In the order in which they apply, each layer before its clips. `joint` is a label.
std::vector<Influence> influencesOn(const trace::HistoryPtr& history, std::int64_t tick, std::string_view joint);

float degreesApart(glm::quat a, glm::quat b);

} // namespace sinew::debug
