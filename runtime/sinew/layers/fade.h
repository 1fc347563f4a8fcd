#pragma once

#include <sinew/project/animation.h>

namespace sinew::layers {

/// A project::Crossfade with no padding, so that a character can hold it.
struct Fade {
    double duration = 0.0; ///< Seconds.
    Easing easing = Easing::Linear;
    bool warp = false;
    bool inertialize = false;
    bool sync = false;
    std::uint32_t spare = 0;

    static Fade of(const project::Crossfade& crossfade) {
        return {crossfade.duration, crossfade.easing, crossfade.warp, crossfade.inertialize, crossfade.sync};
    }

    /// How far the new side has covered the old after `elapsed` seconds, 0 to 1.
    double weightAt(double elapsed) const { return elapsed < duration ? shape(elapsed / duration) : 1.0; }

    /// An inertialized difference's velocity is stored as the distance that it covers in this many seconds,
    double velocitySeconds() const;
    /// and this much of that, 0 to 1, is added after `elapsed` seconds.
    double velocityWeightAt(double elapsed) const;

private:
    double shape(double progress) const;
};

/// A critically damped spring's rate, from its halflife in seconds.
double dampingOf(double halflife);

} // namespace sinew::layers
