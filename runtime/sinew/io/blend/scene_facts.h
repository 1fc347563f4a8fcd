#pragma once

#include <sinew/rig/clip.h>

#include <map>

namespace sinew::io::blend {

struct Marker {
    std::string name;
    int frame = 0;

    friend auto operator<=>(const Marker&, const Marker&) = default;
};

enum class KeyType : std::uint8_t { Keyframe, Breakdown, MovingHold, Extreme, Jitter, Generated };

/// The keys that a channel's components have on one frame, as one row of Blender's dope sheet sums them up.
struct OriginalKey {
    double frame = 0.0; ///< Blender's own number.
    KeyType type = KeyType::Keyframe;
    bool isSelected = false;

    friend bool operator==(const OriginalKey&, const OriginalKey&) = default;
};

struct OriginalChannel {
    std::string object;
    std::string bone; ///< Empty for the object's own channel.
    /// Nothing for any other property, which is then named.
    std::optional<rig::Channel> channel;
    std::string property;
    std::vector<OriginalKey> keys; ///< In order of time.

    friend bool operator==(const OriginalChannel&, const OriginalChannel&) = default;
};

/// What Blender knows of its scene besides the model.
struct SceneFacts {
    int firstFrame = 1;
    int lastFrame = 250;
    double fps = 24.0;
    int currentFrame = 1;
    std::string activeClip; ///< Empty if no object has an action.
    std::vector<Marker> markers;
    std::vector<std::string> selectedObjects;
    std::map<std::string, std::vector<OriginalChannel>> keys; ///< By clip name.
    /// For each clip that repeats beyond its ends, after how many frames. That is at most its length and one.
    std::map<std::string, double> periods;

    friend bool operator==(const SceneFacts&, const SceneFacts&) = default;
};

/// From ImportedModel::sceneFacts. Nothing if that is empty or malformed.
std::optional<SceneFacts> parseSceneFacts(std::string_view text);

} // namespace sinew::io::blend
