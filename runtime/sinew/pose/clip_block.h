#pragma once

#include <sinew/memory.h>
#include <sinew/pose/levers.h>

namespace sinew::pose {

/// The channels of a slot, in the order of their planes.
struct ChannelPlanes {
    rig::Channel channel;
    std::size_t first;
    std::size_t count;
};
constexpr std::array<ChannelPlanes, 3> channelPlanes{{{rig::Channel::Translation, translationPlane, 3},
                                                      {rig::Channel::Rotation, rotationPlane, 4},
                                                      {rig::Channel::Scale, scalePlane, 3}}};

/// A few seconds of a clip, as whole poses at shared key times. Between two frames every channel is linear (slerp for
/// rotations): a step is two frames at one time, and a spline is cut into pieces.
///
/// A moving value is a least value plus a whole number of steps. Each joint's number has 0 to 3 bytes, and a byte
/// shuffle spreads those of a group over its lanes, so a joint that is still takes no room among others that move.
struct ClipBlock {
    /// One channel of one group.
    struct Track {
        enum class Kind : std::uint8_t { Rest, Still, Moving };

        Kind kind = Kind::Rest;
        std::uint8_t lowBytes = 0;   ///< Where the last four lanes count from: 0 if one shuffle reaches all.
        std::uint8_t planeBytes = 0; ///< That each component takes in a frame.
        /// Into `tables`. Still: each component. Moving: the shuffle, then each component's least value and step.
        std::uint32_t table = 0;
        std::uint32_t offset = 0; ///< Bytes into a frame.
    };
    /// For each lane's four bytes, which of the sixteen that start with its half of the group to take.
    using Shuffle = std::array<std::uint8_t, sizeof(GroupFloats)>;
    static constexpr std::uint8_t noByte = 0x80;
    static constexpr std::size_t shuffleReach = 16;

    /// Two frames, and how far a time is from the first to the second.
    struct Cursor {
        const std::uint8_t* from;
        const std::uint8_t* to;
        float fraction;
    };

    /// Costs the same at any time and in any order. `time` must be within the block.
    Cursor seek(float time) const {
        const std::size_t lastSegment = times.size() - 2;
        auto segment = std::min<std::size_t>(
            static_cast<std::uint32_t>(std::max(time - times[0], 0.0F) * framesPerSecond), lastSegment);
        if (time < times[segment] || time >= times[segment + 1]) {
            segment = segmentAt(time);
        }
        const float length = times[segment + 1] - times[segment];
        const std::uint8_t* from = frames.data() + segment * frameStride;
        return {from, from + frameStride,
                length > 0.0F ? std::clamp((time - times[segment]) / length, 0.0F, 1.0F) : 1.0F};
    }
    std::size_t segmentAt(float time) const;
    /// One slot's channel in one frame, without SIMD. A rotation is not quite of unit length.
    glm::vec4 value(const Layout& layout, std::size_t frame, std::size_t slot, std::size_t channel) const;
    bool moves(std::size_t slot, std::size_t channel) const;
    std::size_t bytes() const;

    std::pmr::vector<float> times{allocator()}; ///< Seconds in the clip: at least two, never decreasing.
    float framesPerSecond = 0.0F;               ///< On average, to guess a time's frame.
    std::size_t frameStride = 0;
    std::pmr::vector<std::array<Track, 3>> groups{allocator()};
    std::pmr::vector<GroupFloats> tables{allocator()};
    /// Neighbouring rotations are on the same hemisphere. A shuffle can read past the last, so it has a margin.
    std::pmr::vector<std::uint8_t> frames{allocator()};
    std::uint32_t translatedGroups = 0; ///< With the next: one past the last group whose channel is not at rest.
    std::uint32_t scaledGroups = 0;
    PoseError error; ///< No pose is further from the source's.
};

/// In compile_block.cpp.
ClipBlock compileBlock(const rig::Model& model, const Layout& layout, const rig::Clip& clip, BlockSpan span,
                       const Tolerances& tolerances, PoseError bound);

} // namespace sinew::pose
