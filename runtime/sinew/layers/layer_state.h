#pragma once

#include <sinew/layers/layer_set.h>

namespace sinew::layers {

enum class Progress : std::uint32_t { Playing, JustEnded, Ended };

/// One visit to a state on a layer, or one spell of the layer being empty. It has no padding, so it compares as bytes.
struct Playback {
    std::uint32_t animation = none;  ///< `none` shows the pose below.
    std::uint32_t entryCount = 0;    ///< The state's when this began, to tell a re-entry.
    std::uint32_t transition = none; ///< What began it.
    Progress progress = Progress::Playing;
    double phase = 0.0;        ///< 0 to 1 through the cycle.
    double ownClock = 0.0;     ///< Seconds played, at the state's speed, for the clips that do not follow the phase.
    double fadeElapsed = 0.0;  ///< Seconds.
    double fadeDuration = 0.0; ///< Seconds.

    bool isEmpty() const { return animation == none; }
    /// How far it has covered the playbacks before it, 0 to 1.
    double fade() const { return fadeElapsed < fadeDuration ? fadeElapsed / fadeDuration : 1.0; }
};

/// What changes on one layer. Each playback fades in over the blend of those before it, which go on fading among
/// themselves, so an interrupted fade never jumps.
struct LayerState {
    std::uint64_t count = 1;
    /// The weight that the stored offset had when it was made; 0 if there is none. The offset stands for the playbacks
    /// that were before the first, and goes as that one's fade ends.
    double heldAtStart = 0.0;
    std::array<Playback, maxPlaybacks> stack; ///< Oldest first.

    std::span<Playback> playbacks() { return {stack.data(), count}; }
    std::span<const Playback> playbacks() const { return {stack.data(), count}; }
    Playback& newest() { return stack[count - 1]; }
    const Playback& newest() const { return stack[count - 1]; }

    bool isIdle() const { return count == 1 && stack[0].isEmpty() && heldAtStart == 0.0; }
    /// How much of the stored offset is added, 0 to 1.
    double offsetWeight() const { return heldAtStart > 0.0 ? (1.0 - stack[0].fade()) / heldAtStart : 0.0; }

    /// The stored offset goes with them.
    void dropOldest(std::size_t dropped) {
        const auto kept = std::shift_left(stack.begin(), stack.begin() + count, static_cast<std::ptrdiff_t>(dropped));
        std::fill(kept, stack.end(), Playback());
        count -= dropped;
        heldAtStart = 0.0;
    }
};

static_assert(sizeof(Playback) == 48 && sizeof(LayerState) == 16 + 48 * maxPlaybacks);

} // namespace sinew::layers
