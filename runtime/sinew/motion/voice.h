#pragma once

#include <sinew/layers/outer_source.h>
#include <sinew/motion/repertoire.h>

namespace sinew::motion {

enum class Mode : std::uint32_t {
    Cycle,  ///< The idle, the gaits and the strafes, blended by pace.
    Shot,   ///< A start, a stop, a turn or a spin.
    Match,  ///< A raw take.
    Action, ///< Any clip of the model.
};

/// What plays. Like all of a character, it has no pointers and no padding.
struct Voice {
    Mode mode = Mode::Cycle;
    std::uint32_t set = 0;
    std::uint32_t take = none; ///< An action's is its clip.
    std::uint32_t visit = 0;
    double time = 0.0; ///< Seconds into the take. A cycle's is that of its idle, not wrapped.
    double rate = 1.0;
    double phase = 0.0;     ///< Cycles of two steps, not wrapped.
    double direction = 0.0; ///< Of the pace, or the last that it had.
    Spring<Flat> pace;      ///< In the body's space. A level's speed plays that level, in any direction.
    GroundMove centring;    ///< What is taken out of an action that was recorded elsewhere, or facing another way.
};

/// The takes that a voice plays, but for an action.
class Mix {
public:
    struct Part {
        const Take* take;
        std::uint32_t index;
        double time; ///< Not wrapped.
        double weight;
    };

    Mix(const Repertoire& repertoire, const Voice& voice);

    std::span<const Part> parts() const { return {parts_.data(), count_}; }
    const Part& heaviest() const { return *std::ranges::max_element(parts(), {}, &Part::weight); }
    Stance stance() const;
    std::array<bool, 2> planted() const;
    /// Of a cycle: where that many seconds lead from its phase.
    double phaseAfter(double phase, double seconds) const;

private:
    void add(std::uint32_t take, double time, double weight);
    void addLevel(const Level& level, double weight);
    /// How many times as fast as its own pace the part plays.
    double rateOf(const Part& part) const;
    double stepDuration(double step) const;

    const Repertoire& repertoire_;
    const Voice& voice_;
    std::array<Part, layers::OuterSource::maxClips> parts_;
    std::size_t count_ = 0;
    double stepping_ = 0.0; ///< The weight of all but the idle.
    double tempo_ = 1.0;
};

/// Moves its clocks on, and decides nothing.
void advanceClocks(const Repertoire& repertoire, double seconds, Voice& voice);

} // namespace sinew::motion
