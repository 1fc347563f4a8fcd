#pragma once

#include <sinew/character.h>
#include <sinew/core/result.h>
#include <sinew/project/animation.h>

namespace sinew::editor {

/// What a transition does to the layer on which its fade is longest.
struct TakeBlend {
    LayerHandle layer;
    StateHandle from; ///< False if the layer was empty.
    StateHandle to;   ///< False if it is left empty.
    project::Crossfade fade;
};

/// One transition, played by the runtime: a lead-in of its source, the fade, and a tail. Times are in seconds.
class TransitionTake {
public:
    /// `transition` is an index into the chart of the character's definition. A failure says why there is no blend.
    static Result<TransitionTake> of(const Character& running, std::uint32_t transition);

    const TakeBlend& blend() const { return blend_; }
    double leadIn() const { return leadIn_; }
    double length() const;
    /// The new side's share of the layer, from 0 to 1, as the runtime reports it.
    double weightAt(double time) const;
    /// The same time always gives the same character.
    Character at(double time) const;

private:
    TransitionTake(Character start, double leadIn);

    Character start_;
    double leadIn_;
    Character switched_; ///< At the end of the lead-in, having just taken the transition.
    TakeBlend blend_;
    std::vector<double> weights_; ///< At even steps from the start of the fade to its end.
};

} // namespace sinew::editor
