#pragma once

#include <sinew/chart/interpreter.h>
#include <sinew/layers/layer_set.h>

namespace sinew::layers {

/// The clips that a motion plays at the machine's present parameters. They share one phase, so a walk and a run that
/// start on the same foot stay in step.
class ClipMix {
public:
    struct Entry {
        const Motion* motion; ///< A clip.
        double weight;        ///< Above 0; together they add up to 1.
    };

    ClipMix(const Motion& motion, const chart::Status& machine) { add(motion, 1.0, machine); }

    std::span<const Entry> entries() const { return {entries_.data(), size_}; }
    /// Seconds: the durations, by weight, of the clips that follow the phase; with none of those, of the others. Single
    /// poses do not count, and give 0 by themselves.
    double cycleDuration() const;

private:
    void add(const Motion& motion, double weight, const chart::Status& machine);

    std::size_t size_ = 0;
    std::array<Entry, maxClipsAtOnce> entries_;
};

} // namespace sinew::layers
