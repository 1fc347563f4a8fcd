#pragma once

#include <editor/editing/poser.h>
#include <sinew/author/edit/motion.h>

namespace sinew::editor {

struct PosedChannel {
    std::vector<float> value;         ///< As a curve holds it.
    std::optional<glm::dvec3> angles; ///< As they were typed, which can be more than a turn.

    friend bool operator==(const PosedChannel&, const PosedChannel&) = default;
};

using PosedChannels = std::map<author::ChannelId, PosedChannel>;

constexpr std::array everyChannel{rig::Channel::Translation, rig::Channel::Rotation, rig::Channel::Scale,
                                  rig::Channel::MorphWeights};

struct Poser::State {
    PosedChannels unkeyed;
    std::optional<PosedChannels> beforeGesture;
    rig::LocalPose atGestureStart;
    std::vector<PosedChannels> undone;
    std::vector<PosedChannels> done;
    std::map<project::ChannelName, std::vector<float>> copied;
    // What `unkeyed` is a pose of.
    double time = 0.0;
    int clip = -1;
    rig::ModelPtr body;

    /// Does nothing if that is what is shown, and it is keyed.
    void put(const rig::LocalPose& shown, author::ChannelId id, std::vector<float> value);
};

} // namespace sinew::editor
