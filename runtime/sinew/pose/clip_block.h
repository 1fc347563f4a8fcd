#pragma once

#include <sinew/pose/layout.h>

namespace sinew::pose {

/// A few seconds of a clip, as whole poses at shared key times. Between two frames every channel is linear (slerp for
/// rotations): a step is two frames at one time, and a spline is cut into pieces.
struct ClipBlock {
    /// Where one channel of one group starts: in each frame if it moves, else in `constants`.
    struct Track {
        std::uint32_t offset : 31;
        std::uint32_t moves : 1;
    };
    struct GroupTracks {
        Track translation;
        Track rotation;
        Track scale;
    };

    /// Two frames, and how far a time is from the first to the second.
    struct Cursor {
        const GroupFloats* from;
        const GroupFloats* to;
        float fraction;
    };

    /// Costs the same at any time and in any order. `time` must be within the block.
    Cursor seek(float time) const;
    std::size_t bytes() const;

    std::vector<float> times;     ///< Seconds in the clip: at least two, never decreasing.
    float framesPerSecond = 0.0F; ///< On average, to guess a time's frame.
    std::size_t frameStride = 0;
    std::vector<GroupTracks> groups;
    std::vector<GroupFloats> constants;
    std::vector<GroupFloats> frames; ///< Neighbouring rotations are on the same hemisphere.
};

/// The time that one block covers, in seconds.
struct BlockSpan {
    float start;
    float end;
};

ClipBlock compileBlock(const rig::Model& model, const Layout& layout, const rig::Clip& clip, BlockSpan span);

} // namespace sinew::pose
