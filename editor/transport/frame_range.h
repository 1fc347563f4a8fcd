#pragma once

#include <editor/host/host.h>

namespace sinew::editor {

/// Turns the playhead's seconds into the frames that the ruler and the host use.
struct FrameRange {
    int first = 0;         ///< The frame at time 0.
    int last = 0;          ///< The frame of the final pose. It comes early if the duration is not whole frames.
    double fps = 24.0;     ///< Above 0.
    double duration = 0.0; ///< Seconds.
    double period = 0.0;   ///< Seconds after which it repeats, or 0 if its end poses hold.

    static FrameRange of(const rig::Clip& clip);
    static FrameRange of(const SceneRange& scene);

    /// The nearest frame. Both clamp to the range.
    int frameAt(double time) const;
    double timeOf(int frame) const;
    /// The same, going on beyond both ends.
    int anyFrameAt(double time) const;
    double anyTimeOf(int frame) const;
    /// The same moment within the range, if it repeats.
    double intoFirstCycle(double time) const;
    int frameInFirstCycle(int frame) const;
    /// In frames, with the fraction. The end of a ragged clip is on its last frame.
    double positionOf(double time) const;
};

} // namespace sinew::editor
