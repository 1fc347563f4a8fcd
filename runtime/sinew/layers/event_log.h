#pragma once

#include <sinew/layers/layer_state.h>

namespace sinew::layers {

/// A range that has begun and not ended.
struct OpenRange {
    std::uint32_t event = 0;
    std::uint32_t animation = 0; ///< With the next three, the clip of the playback that opened it.
    std::uint32_t visit = 0;
    std::uint16_t ordinal = 0;
    Source source = Source::State;
    bool isKept = false; ///< True only during an advance, once its clip has been found still within it.

    friend bool operator==(const OpenRange&, const OpenRange&) = default;
};

/// One character's clip events. Only a definition that has any gives it memory. Every byte past a list's end is zero.
struct EventLog {
    static constexpr std::size_t maxFired = 256;
    static constexpr std::size_t maxOpen = 16;

    std::uint32_t firedCount;
    std::uint16_t openCount;
    std::uint16_t hasLostSome;
    std::array<OpenRange, maxOpen> openRanges;
    std::array<FiredEvent, maxFired> firedEvents;

    std::span<FiredEvent> fired() { return {firedEvents.data(), firedCount}; }
    std::span<OpenRange> open() { return {openRanges.data(), openCount}; }

    /// Keeps them in order of time. False if the tick has no room.
    bool add(const FiredEvent& event);
    void clearFired();
    /// Null if it is not open. `isKept` does not count.
    OpenRange* find(OpenRange range);
    void begin(const OpenRange& range, FiredEvent event);
    void end(OpenRange* range, FiredEvent event);
    /// Ends the ranges that the advance which began `delay` seconds into the tick has not kept.
    void endAbandoned(const LayerSet& set, float delay);
};

static_assert(sizeof(OpenRange) == 16 && sizeof(FiredEvent) == 20);

} // namespace sinew::layers
