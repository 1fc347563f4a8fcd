#pragma once

#include <sinew/project/edits.h>
#include <sinew/rig/local_pose.h>

namespace sinew::author {

struct ChannelId {
    std::uint32_t joint = 0;
    rig::Channel channel = rig::Channel::Translation;

    bool isRotation() const { return channel == rig::Channel::Rotation; }
    friend auto operator<=>(const ChannelId&, const ChannelId&) = default;
};

using CurvePtr = std::shared_ptr<const rig::Curve>;

/// A clip's curves between two edits. An edit shares those that it leaves alone.
struct Motion {
    double duration = 0.0;
    double fps = 24.0;
    std::map<ChannelId, CurvePtr> curves;
    bool isLoop = false; ///< Its seam has been closed, and later corrections keep it so.

    /// Null for a channel that stays at rest.
    const rig::Curve* find(ChannelId id) const;
    /// A curve without keys takes its channel back to rest.
    void put(rig::Curve curve);
    /// Those of `pose`'s channels that have a curve take its value.
    void sample(const rig::Model& model, double time, rig::LocalPose& pose) const;
    /// The whole frames from `first` to `last` seconds, within the clip. Its end counts as one.
    std::vector<float> frameTimes(double first, double last) const;
};

/// It shares the clip's curves.
Motion motionOf(const std::shared_ptr<const rig::Clip>& clip);

/// What edits need to know of the rig. The model's clips are not used.
struct EditRig {
    EditRig(rig::ModelPtr body, const project::Space& space, std::int32_t hipsJoint, std::int32_t rootJoint);

    /// The curve's value, or else that of the rest pose.
    std::vector<float> valueAt(const Motion& motion, ChannelId id, double time,
                               rig::Side side = rig::Side::After) const;
    /// In metres, with Y up.
    Affine worldAt(const Motion& motion, std::int32_t joint, double time) const;
    /// The components of the channel's keys. 0 for morph weights on a joint that has none.
    std::size_t keyWidth(ChannelId id) const;
    /// By a lasting name, else all that have that name or label.
    std::vector<std::size_t> findJoints(const std::string& name) const;
    std::optional<ChannelId> find(const project::ChannelName& name) const;
    project::ChannelName nameOf(ChannelId id) const { return {lastingNames[id.joint], id.channel}; }

    rig::ModelPtr model;
    Affine toWorld;    ///< From the model's units.
    std::int32_t hips; ///< rig::absent unless it is a humanoid.
    std::int32_t root; ///< The bone that can carry the travel, or rig::absent.
    /// For each joint, a name that outlasts a re-export in another order: its own, or else its path from the nearest
    /// joint whose name is unique, as in "hand.L>finger[2]".
    std::vector<std::string> lastingNames;
    rig::LocalPose rest;
    std::vector<Affine> restWorld;
    /// A pose that stands facing forward, to tell sides and headings by. It is the rest pose, unless that is no guide.
    std::vector<Transform> stance;
    std::vector<Affine> stanceWorld;
};

} // namespace sinew::author
