#pragma once

#include <sinew/chart/chart.h>
#include <sinew/pose/program.h>

namespace sinew::layers {

using chart::none;

/// How many clips one state can play at once, however its blend trees nest.
constexpr std::size_t maxClipsAtOnce = 16;
/// How many states one layer can fade between at once. The oldest beyond that go into the layer's stored offset.
constexpr std::size_t maxPlaybacks = 4;

/// A clip, or a 1D blend tree of further motions.
struct Motion {
    std::uint32_t clip = none;
    std::uint16_t reference = pose::unused; ///< An additive clip's reference pose.
    double duration = 0.0;                  ///< The clip's, in seconds.
    bool sync = true;                       ///< The clip follows its playback's phase, and not its own clock.
    std::uint32_t parameter = none;
    std::vector<Motion> children; ///< By rising threshold.
    double threshold = 0.0;
};

/// A state's `meta.animation`, with every name resolved.
struct Animation {
    Motion motion;
    std::uint32_t state = none;
    std::uint32_t layer = 0;
    bool loop = true;
    bool warp = false;
    BlendMode blendMode = BlendMode::Override;
    std::uint16_t mask = pose::unused;
    double speed = 1.0;
    double weight = 1.0;
    double fadeIn = 0.0;              ///< Seconds.
    double fadeOut = 0.0;             ///< Seconds.
    std::optional<BoneMask> boneMask; ///< As the project says it, for inspection.

    /// Nothing of the pose below shows through it.
    bool isOpaque() const { return blendMode == BlendMode::Override && weight >= 1.0 && mask == pose::unused; }
};

struct Layer {
    std::string name;
    std::vector<std::uint32_t> animations; ///< Those of the states that play on it. At most one is ever active.
    std::string doneEvent;                 ///< "animation.done.NAME"
};

/// All that the machine's states say about animation. Immutable.
struct LayerSet {
    std::vector<Layer> layers; ///< Bottom first.
    std::vector<Animation> animations;
    std::vector<std::uint32_t> animationOfState; ///< `none` for a state that plays nothing.
    std::vector<pose::Mask> masks;
    std::vector<pose::JointGroup> references; ///< Whole poses, one after another.
};

} // namespace sinew::layers
