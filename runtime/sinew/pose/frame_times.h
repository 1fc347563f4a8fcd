#pragma once

#include <sinew/pose/clip_block.h>

namespace sinew::pose {

struct FrameTime {
    float time;
    rig::Side side;
};

/// The keys that shape a curve within a span: those inside it, and the nearest one on each side.
struct KeyRange {
    std::size_t first;
    std::size_t last; ///< Included.
};

KeyRange keysShaping(const rig::Curve& curve, BlockSpan span);

/// The times at which a block must store poses so that straight lines between them give every curve of the clip.
std::vector<FrameTime> chooseFrameTimes(const rig::Clip& clip, BlockSpan span);

} // namespace sinew::pose
