#pragma once

#include <sinew/character/tape.h>

namespace sinew::trace {

/// A character at the start of a take, or after a jump in it.
struct Start {
    bool isFresh = true;       ///< Else the rest is filled.
    std::uint32_t version = 0; ///< Of the bytes.
    tape::Bytes bytes;

    // For a release that cannot use the bytes.
    std::vector<std::string> states;
    std::vector<Value> parameters;
    Placement placement;
    std::vector<double> layerTimes; ///< Seconds into each one's cycle.
    glm::dvec3 stick{0.0};
    GaitHandle gait;

    static Start of(const Character& character);
    /// `isExact` is false if fades, timers and springs had to begin anew.
    Character character(const DefinitionPtr& definition, bool& isExact) const;
};

void fields(auto& tape, tape::OneOf<Start> auto& own) {
    tape(own.isFresh, own.version, own.bytes, own.states, own.parameters, own.placement, own.layerTimes, own.stick,
         own.gait);
}

} // namespace sinew::trace
