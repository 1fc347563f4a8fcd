#pragma once

#include <sinew/layers/layer_state.h>
#include <sinew/pose/root_path.h>

#include <cmath>

namespace sinew::layers {

/// One of the clips in an outer source's pose, and its way through the last advance.
struct OuterClip {
    std::uint32_t clip = 0;
    std::uint32_t visit = 0;
    std::uint32_t loops = 0;
    std::uint32_t isFirst = 0;
    double start = 0.0; ///< With the next: the part of the clip that plays, in seconds.
    double duration = 0.0;
    double from = 0.0; ///< With the next: cycles of that part, not wrapped.
    double to = 0.0;
    double weight = 0.0;

    /// Seconds into the clip.
    double time() const { return start + duration * (loops != 0 ? to - std::floor(to) : to); }
};

/// What the layers know of locomotion: a stored pose, its travel, and its clips, for their events and for inspection.
struct OuterSource {
    static constexpr std::size_t maxClips = 4;

    pose::GroundMove travel; ///< In the last advance.
    double held = 0.0;       ///< How much of an earlier pose still shows, 0 to 1.
    std::uint64_t count = 0;
    std::array<OuterClip, maxClips> all;

    std::span<const OuterClip> clips() const { return {all.data(), count}; }
};

} // namespace sinew::layers
