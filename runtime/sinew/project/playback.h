#pragma once

#include <sinew/project/animation.h>
#include <sinew/rig/marks.h>

namespace sinew::project {

/// An entry of `layerOptions`.
struct LayerOptions {
    std::string layer;
    Driven weight;                    ///< Multiplies that of whatever plays on the layer.
    std::optional<BoneMask> boneMask; ///< For what a game plays on it, and for states without a mask of their own.
    bool mute = false;
    bool solo = false;
};

/// An entry of `parameters`.
struct ParameterOptions {
    std::string parameter;
    std::optional<double> least;
    std::optional<double> most;
    double smoothing = 0.0; ///< The halflife, in seconds, with which animations follow it.
};

using rig::ClipEvent;

/// The `events` of an entry of `clips`. They replace the clip's own, even if there are none.
struct ClipEvents {
    std::string clip;
    std::vector<ClipEvent> events;
};

struct ClipSet {
    struct Replacement {
        std::string clip;
        std::string with;
    };

    std::string name;
    std::vector<Replacement> replacements;
};

/// How far compiled clips may be from their source. What is absent is the project's, or else the default.
struct Compression {
    std::optional<double> error; ///< Metres, on the skin.
    std::optional<double> angle; ///< Degrees, of a joint.
};

/// The `compression` of an entry of `clips`.
struct ClipCompression {
    std::string clip;
    Compression compression;
};

/// All that a project says of how clips play, outside its states.
struct Playback {
    std::vector<LayerOptions> layers;
    std::vector<ParameterOptions> parameters;
    std::vector<ClipEvents> clipEvents;
    double eventWeight = 0.0; ///< A clip with less weight than this fires no events.
    std::vector<ClipSet> clipSets;
    std::string clipSet;          ///< The one in use at the start. Empty for none.
    std::string clipSetParameter; ///< A text parameter that picks the set of its name whenever it changes.
    double clipSetFade = 0.2;     ///< Seconds.
    std::string rootBone;         ///< Whose travel is root motion. Empty: each clip's highest moving joint.
    Compression compression;
    std::vector<ClipCompression> clipCompression;
};

} // namespace sinew::project
