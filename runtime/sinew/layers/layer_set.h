#pragma once

#include <sinew/layers/fade.h>
#include <sinew/layers/motion.h>

namespace sinew::layers {

/// How many states one layer can fade between at once. The oldest beyond that go into the layer's stored offset.
constexpr std::size_t maxPlaybacks = 4;

struct Driven {
    double factor = 1.0;
    std::uint32_t parameter = none;
};

/// A state's `meta.animation` with every name resolved, or what the clips that a game plays on a layer have in common.
struct Animation {
    std::vector<Variant> variants;           ///< The first has the clips that the state names. None for a game's.
    std::vector<std::uint16_t> variantOfSet; ///< For each clip set.
    std::uint32_t state = none;
    std::uint32_t layer = 0;
    bool loop = true;
    bool inModelSpace = false;
    bool rootMotion = false;
    bool addsInTurn = false; ///< An additive direct tree: each clip is added by itself.
    BlendMode blendMode = BlendMode::Override;
    std::uint16_t mask = pose::unused;
    Driven speed;
    Driven weight;
    double offset = 0.0; ///< Seconds.
    double eventWeight = 0.0;
    Fade fadeIn;
    Fade fadeOut;
    std::optional<BoneMask> boneMask; ///< As the project says it, for inspection.
    std::uint32_t outerSet = none;    ///< Which of its sets the outer source is to play, in place of any clips.

    bool isOuter() const { return outerSet != none; }
};

struct Layer {
    std::string name;
    std::vector<std::uint32_t> animations; ///< Those of the states that play on it. At most one is ever active.
    std::string doneEvent;                 ///< "animation.done.NAME"
    std::uint32_t played = none;           ///< The animation of what a game plays on it.
    Driven weight;
    bool isMuted = false;
};

struct ClipEvent {
    std::string name;
    std::uint32_t nameId = 0; ///< Equal for equal names.
    std::uint32_t clip = 0;
    double time = 0.0; ///< Seconds, within the clip.
    double end = 0.0;  ///< Greater for a range, else the same.
    Value value;
    std::string signal;    ///< "clip.NAME"
    std::string endSignal; ///< "clip.NAME.end"

    bool isRange() const { return end > time; }
};

struct ClipSet {
    std::string name;
    std::vector<std::uint32_t> clips; ///< For each of the model's, the one that plays in its place.
};

struct Smoothing {
    std::uint32_t parameter = 0;
    double damping = 0.0; ///< Per second.
};

/// All that a project says about animation. Immutable.
struct LayerSet {
    std::vector<Layer> layers; ///< Bottom first.
    std::vector<Animation> animations;
    std::vector<std::uint32_t> animationOfState;       ///< `none` for a state that plays nothing.
    std::vector<std::optional<Fade>> fadeOfTransition; ///< In place of the states' own.
    std::vector<pose::Mask> masks;
    std::vector<pose::JointGroup> references; ///< Whole poses, one after another.

    std::vector<ClipEvent> events;
    std::vector<chart::Range> eventsOfClip; ///< Each clip's are in order of time.

    std::vector<ClipSet> clipSets;
    std::uint32_t firstClipSet = none;
    std::uint32_t clipSetParameter = none;
    double clipSetFade = 0.0; ///< Seconds.

    std::vector<Smoothing> smoothings;
    std::vector<std::uint32_t> smoothingOfParameter; ///< `none` for one that is not smoothed.

    bool inertializes = false;
    bool usesModelSpace = false;

    std::uint32_t clipIn(std::uint32_t set, std::uint32_t clip) const {
        return set < clipSets.size() ? clipSets[set].clips[clip] : clip;
    }
    /// `none` if there is no such set.
    std::uint32_t findClipSet(std::string_view name) const {
        const auto found = std::ranges::find(clipSets, name, &ClipSet::name);
        return found == clipSets.end() ? none : static_cast<std::uint32_t>(found - clipSets.begin());
    }
    /// Whole poses that each layer stores: an offset, and its velocity if that is ever needed.
    std::size_t offsetsPerLayer() const { return inertializes ? 2 : 1; }
    /// The outer source's pose is stored after them.
    std::uint32_t outerPose() const { return static_cast<std::uint32_t>(layers.size() * offsetsPerLayer()); }
};

} // namespace sinew::layers
