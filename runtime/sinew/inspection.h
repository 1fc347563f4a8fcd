#pragma once

#include <sinew/playing.h>

#include <optional>
#include <string>
#include <vector>

namespace sinew {

enum class BlendMode { Override, Additive };

/// Names of subtrees. With no `include` it covers everything, and `exclude` wins.
struct BoneMask {
    struct Weight {
        std::string bone;
        double weight = 1.0; ///< 0 to 1.

        friend bool operator==(const Weight&, const Weight&) = default;
    };

    std::vector<std::string> include;
    std::vector<std::string> exclude;
    std::vector<Weight> weights; ///< Each is for that bone alone, whether or not it is included.

    friend bool operator==(const BoneMask&, const BoneMask&) = default;
};

struct ActiveClip {
    ClipHandle clip;     ///< False for the layer's stored pose, which is named "(held)".
    std::string name;    ///< The clip's name.
    double time = 0.0;   ///< Seconds into the clip.
    double weight = 0.0; ///< Its share of the layer, 0 to 1, before the layer's own weight.
};

/// A fade that has not ended.
struct ActiveFade {
    StateHandle from;            ///< False when the layer was empty, or showed what the game played.
    StateHandle to;              ///< False when the layer is fading out, or to what the game plays.
    TransitionHandle transition; ///< What started it; false if an edit did.
    double progress = 0.0;       ///< 0 to 1 of its duration, before easing.
};

/// A layer that contributes to the pose. While it fades out, the fields describe the state that left.
struct ActiveLayer {
    LayerHandle layer;
    std::string name;
    StateHandle state; ///< While `play` covers the layer, the state beneath it, if there is one.
    std::string stateId;
    PlayHandle play;      ///< What the game plays on the layer. False while its state shows.
    bool leaving = false; ///< Its state is no longer active.
    double weight = 1.0;  ///< The state's times the layer's, as their parameters now make them; 0 if it is muted.
    BlendMode blendMode = BlendMode::Override;
    std::optional<BoneMask> boneMask;
    std::vector<float> jointWeights; ///< The mask resolved: 0 to 1 for each joint.
    std::vector<ActiveClip> clips;   ///< All that contribute, oldest first.
    std::optional<ActiveFade> fade;  ///< The newest one.
};

} // namespace sinew
