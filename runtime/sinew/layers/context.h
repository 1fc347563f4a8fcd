#pragma once

#include <sinew/chart/interpreter.h>
#include <sinew/layers/outer_source.h>

namespace sinew::layers {

/// A smoothed parameter.
struct Spring {
    double value = 0.0;
    double velocity = 0.0; ///< Per second.
};

/// What a playback is read against: the definition, and one character's parameters.
struct Context {
    const LayerSet& set;
    const pose::ClipLibrary& clips;
    chart::Status machine;
    const Spring* springs;    ///< One for each of LayerSet::smoothings.
    const OuterSource* outer; ///< To be read only for an animation that `isOuter`.

    /// After its smoothing.
    double parameter(std::uint32_t index) const {
        const std::uint32_t spring = set.smoothings.empty() ? none : set.smoothingOfParameter[index];
        return spring == none ? machine.parameter(index).number() : springs[spring].value;
    }
    double valueOf(const Driven& driven) const {
        return driven.parameter == none ? driven.factor : driven.factor * parameter(driven.parameter);
    }
    double weightOf(const Driven& driven) const { return std::clamp(valueOf(driven), 0.0, 1.0); }
};

} // namespace sinew::layers
