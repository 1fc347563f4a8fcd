#pragma once

#include <sinew/pose/levers.h>

namespace sinew::pose {

struct FrameTime {
    float time;
    rig::Side side;
};

struct FrameTimes {
    std::vector<FrameTime> frames;
    PoseError error; ///< The most by which straight lines between them miss a spline.
};

/// The times at which a block must store poses so that straight lines between them give every curve of the clip: a
/// spline to within `bound`. No joint turns by more than 45° from one to the next.
FrameTimes chooseFrameTimes(const Layout& layout, const rig::Clip& clip, BlockSpan span, std::span<const Lever> levers,
                            PoseError bound);

} // namespace sinew::pose
