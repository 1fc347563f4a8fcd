#pragma once

#include <editor/transport/frame_range.h>
#include <sinew/pose.h>
#include <sinew/rig/posed_model.h>

#include <map>

namespace sinew::editor {

/// A clip's poses on whole frames, for onion skins and trails. A scrub then samples only the frames that are new.
class PoseCache {
public:
    using PosePtr = std::shared_ptr<const rig::PosedModel>;

    /// Forgets all if any differs from the last call's. `clip` is one of the definition's model.
    void use(const DefinitionPtr& definition, int clip, SocketSetHandle liveSockets);
    const FrameRange& range() const { return range_; }

    PosePtr poseAt(int frame);
    /// Only the latest is kept.
    PosePtr poseAtTime(double time);
    /// The joints' matrices alone, which cost less to keep.
    const std::vector<Affine>& jointsAt(int frame);
    /// Forgets those that are more frames away than that.
    void keepNear(int frame, int poseReach, int jointReach);

private:
    PoseView sample(double time);

    DefinitionPtr definition_;
    int clip_ = -1;
    SocketSetHandle liveSockets_; ///< It says which props show.
    FrameRange range_;
    std::optional<ClipSampler> sampler_;
    std::map<int, PosePtr> poses_;
    std::map<int, std::vector<Affine>> joints_;
    std::pair<double, PosePtr> latest_;
};

} // namespace sinew::editor
