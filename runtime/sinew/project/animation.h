#pragma once

#include <sinew/inspection.h>
#include <sinew/playing.h>
#include <sinew/project/rigging.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace sinew::project {

enum class TreeType { OneD, TwoD, Direct };

/// A clip, or a blend tree of further motions.
struct Motion {
    std::string clip; ///< Empty for a blend tree.
    TreeType type = TreeType::OneD;
    std::vector<std::string> parameters; ///< The context entries that move through a tree: one, two, or none if direct.
    bool matchesEvents = false;          ///< A tree's clips keep in step by their events, and not by phase.
    std::vector<std::string> syncEvents; ///< The events to match. Empty for all that the clips share.
    std::vector<Motion> children;        ///< In the file's order.

    // Its place in its parent.
    std::array<double, 2> position{}; ///< Where it plays alone. A 1D tree's threshold is the first.
    std::string weightParameter;      ///< In a direct tree.
    bool sync = true; ///< False plays it at its own pace, as an idle should, and not in step with the tree's others.
};

/// A number, or a parameter times a number.
struct Driven {
    double factor = 1.0;
    std::string parameter; ///< Empty for the factor alone.
};

struct Crossfade {
    double duration = 0.0; ///< Seconds.
    bool warp = false;     ///< Both sides' cycles take the same time while they fade.
    Easing easing = Easing::Linear;
    bool inertialize = false; ///< The old side stops at once, and its difference from the new one dies away.
    bool sync = false;        ///< The new side starts as far through its cycle as the old one is.
};

/// The pose that an additive animation is a difference from.
struct ReferencePose {
    std::string clip;
    double time = 0.0; ///< Seconds.
};

/// A state's `meta.animation`.
struct Animation {
    Motion motion;
    bool loop = true;
    Driven speed; ///< Negative plays backwards.
    std::string layer = "base";
    Driven weight; ///< Clamped to 0 to 1.
    BlendMode blendMode = BlendMode::Override;
    std::optional<BoneMask> boneMask;
    Crossfade crossfade;                    ///< The fade into the state.
    std::optional<double> fadeOut;          ///< Seconds, when its layer is left empty; by default the crossfade's.
    std::optional<ReferencePose> reference; ///< By default each clip's own first frame.
    bool inModelSpace = false;              ///< Rotations blend relative to the model, and not to their parents.
    double offset = 0.0;                    ///< Seconds into its cycle at which it starts.
    bool rootMotion = false;
    std::optional<double> eventWeight;    ///< By default the project's.
    std::vector<NamedShare> chainWeights; ///< They take the place of the chains' own, as far as the state has faded in.
};

} // namespace sinew::project
