#pragma once

#include <sinew/layers/context.h>

namespace sinew::layers {

/// Sixty ticks of 1/60 s do not add up to exactly 1. Within this of its end, a fade or a cycle has ended.
constexpr double roundingSlack = 1e-9;

/// The fraction, 0 up to 1.
double wrap(double cycles);

/// What a playback plays at the character's present parameters, and how its phase maps to time. Its clips share the
/// phase, so a walk and a run stay in step.
class ClipMix {
public:
    struct Entry {
        const Motion* motion; ///< A clip.
        double weight;        ///< Above 0.
    };

    /// The playback must not be empty.
    ClipMix(const Context& context, const Playback& playback);
    ClipMix(const ClipMix&) = delete;
    ClipMix& operator=(const ClipMix&) = delete;

    /// The outer source has none. Their weights add up to 1. A direct tree's can add up to less, and to more if it is
    /// additive.
    std::span<const Entry> entries() const { return {entries_.data(), size_}; }
    /// Their sum.
    double coverage() const { return coverage_; }
    const Animation& animation() const { return animation_; }
    const Variant& variant() const { return *variant_; }
    bool loops() const { return loops_; }
    bool hasRootMotion() const { return hasRootMotion_; }
    double speed() const { return speed_; }
    /// The state's times the layer's, muted or not.
    double weight() const { return weight_; }

    double maskOn(const LayerSet& set, std::uint32_t joint) const {
        return animation_.mask == pose::unused
                   ? 1.0
                   : set.masks[animation_.mask].weights[joint / pose::groupSize].lane[joint % pose::groupSize];
    }

    /// Seconds: the durations, by weight, of the clips that follow the phase; with none of those, of the others. Single
    /// poses do not count, and give 0 by themselves.
    double cycleDuration() const;
    /// Where `seconds` of play, in either direction, lead from `phase`. It is neither wrapped nor clamped.
    double phaseAfter(double phase, double seconds) const;
    /// Seconds from the start of the cycle to a phase from 0 to 1.
    double timeAt(double phase) const;
    /// 0 to 1 through the cycle, by time.
    double progressOf(const Playback& playback) const;

    /// How many of its own cycles a clip has played when `playback` has that phase, which need not be wrapped, and
    /// clock.
    double clipCycles(const Motion& clip, const Playback& playback, double phase, double ownClock) const;
    /// Seconds into the clip.
    double clipTime(const Motion& clip, const Playback& playback) const;

private:
    void add(const Context& context, const Motion& motion, double weight) {
        if (weight > 0.0 && motion.children.empty()) {
            entries_[size_++] = {&motion, weight};
        } else if (weight > 0.0) {
            addTree(context, motion, weight);
        }
    }
    void addTree(const Context& context, const Motion& motion, double weight);
    void addBetweenThresholds(const Context& context, const Motion& tree, double weight);
    void addDirect(const Context& context, const Motion& tree, double weight);
    void addPlayed(const Context& context, const Playback& playback);
    /// Seconds that the segments from `first` up to `end` take.
    double durationOfSegments(std::size_t first, std::size_t end) const;
    double timeFromFirstEvent(double phase) const;

    const Animation& animation_;
    const Variant* variant_ = nullptr;
    bool loops_;
    bool hasRootMotion_;
    double speed_;
    double weight_;
    double coverage_ = 1.0;
    std::size_t size_ = 0;
    std::array<Entry, maxClipsAtOnce> entries_;
    std::optional<Variant> played_;
};

} // namespace sinew::layers
