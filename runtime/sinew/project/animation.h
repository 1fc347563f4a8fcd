#pragma once

#include <sinew/inspection.h>

#include <optional>
#include <string>
#include <vector>

namespace sinew::project {

/// A clip, or a 1D blend tree of further motions.
struct Motion {
    std::string clip;             ///< Empty for a blend tree.
    std::string parameter;        ///< The context entry that moves through a tree's children.
    std::vector<Motion> children; ///< In the file's order.
    double threshold = 0.0;       ///< The value of its parent's parameter at which it plays alone.
    bool sync = true; ///< False plays it at its own pace, as an idle should, and not in step with the tree's others.
};

struct Crossfade {
    double duration = 0.0; ///< Seconds.
    bool warp = false;     ///< Both sides' cycles take the same time while they fade.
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
    double speed = 1.0; ///< Negative plays backwards.
    std::string layer = "base";
    double weight = 1.0; ///< 0 to 1.
    BlendMode blendMode = BlendMode::Override;
    std::optional<BoneMask> boneMask;
    Crossfade crossfade;                    ///< The fade into the state.
    std::optional<double> fadeOut;          ///< Seconds, when its layer is left empty; by default the crossfade's.
    std::optional<ReferencePose> reference; ///< By default each clip's own first frame.
};

} // namespace sinew::project
