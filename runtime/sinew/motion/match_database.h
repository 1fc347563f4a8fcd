#pragma once

#include <sinew/motion/take.h>

namespace sinew::motion {

/// How far ahead a search looks, in seconds.
constexpr std::array matchHorizons{1.0 / 3.0, 2.0 / 3.0, 1.0};
using Trajectory = std::array<GroundMove, matchHorizons.size()>;

/// The frames of raw takes, thirty a second, by what a search compares: the feet, the hips' velocity, and the way
/// ahead.
class MatchDatabase {
public:
    static constexpr std::size_t poseFeatures = 15;
    static constexpr std::size_t featureCount = 28; ///< The last tells against crouches, jumps and tumbles.
    /// Scaled, so that a cost is a squared distance.
    using Features = std::array<float, featureCount>;

    struct Frame {
        std::uint32_t take = none;
        float time = 0.0F;
    };
    struct Found {
        std::uint32_t frame = none;
        float cost = std::numeric_limits<float>::infinity();
    };

    MatchDatabase() = default;
    MatchDatabase(std::span<const Take> takes, std::span<const std::uint32_t> searched, double size);

    bool isEmpty() const { return frames_.empty(); }
    std::span<const Frame> frames() const { return frames_; }
    /// Some take turns on the spot.
    bool hasSpins() const { return hasSpins_; }
    /// False near a take's end or a glitch, where play must not go on: at `time`, or within `seconds` after it.
    static bool isPlayable(const Take& take, double time, double seconds = 0.0);

    Features featuresOf(const Stance& stance, const Trajectory& trajectory) const;
    Features featuresOf(const Take& take, double time) const;
    Features featuresOf(std::uint32_t frame) const;
    static float costOf(const Features& query, const Features& frame, std::size_t first = 0,
                        std::size_t end = featureCount);

    /// The first frame of least cost, if that is below `bound`.
    Found search(const Features& query, float bound = std::numeric_limits<float>::infinity()) const;

private:
    /// A feature at a time, so that the lanes are compared at once.
    template <std::size_t Lanes>
    using Planes = std::array<std::array<float, Lanes>, featureCount>;
    template <std::size_t Lanes>
    struct Boxes {
        Planes<Lanes> low;
        Planes<Lanes> high;
    };
    static constexpr std::size_t blockFrames = 16;
    static constexpr std::size_t fanOut = 4;

    Features unscaled(const Take& take, double time) const;
    void measureScales(std::span<const Features> rows);
    void buildBoxes();
    void searchGroup(const Features& query, std::size_t group, Found& best) const;

    std::vector<Frame> frames_;
    std::vector<Planes<blockFrames>> blocks_;
    std::vector<Boxes<fanOut>> blockBoxes_; ///< Each has those of a group of four blocks.
    std::vector<Boxes<fanOut>> groupBoxes_; ///< Each has those of four groups.
    Features scales_{};
    double size_ = 1.0;
    double hipsHeight_ = 0.0; ///< With the next: the usual.
    double lean_ = 0.0;
    bool hasSpins_ = false;
};

} // namespace sinew::motion
