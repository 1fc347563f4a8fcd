#pragma once

#include <sinew/layers/layer_set.h>

#include <utility>

namespace sinew::layers {

enum class Progress : std::uint8_t { Playing, JustEnded, Ended };

/// Who started a playback. Each covers those before it.
enum class Source : std::uint8_t { State, Loop, Shot };
constexpr std::size_t sourceCount = 3;

/// What a game asked for. Times are in seconds.
struct PlayedClip {
    std::uint32_t clip = none; ///< Before any clip set replaces it.
    std::uint32_t rootMotion = 0;
    double start = 0.0;
    double end = 0.0;
    double speed = 0.0;
    double weight = 0.0;
};

/// One visit to a state, one clip that a game plays, or one spell of a layer being empty. It has no padding, so it
/// compares as bytes.
struct Playback {
    std::uint32_t animation = none;  ///< `none` shows the pose below.
    std::uint32_t visit = 0;         ///< The state's entry count when this began, or the PlayHandle's id.
    std::uint32_t transition = none; ///< What began it.
    std::uint32_t cameFrom = none;   ///< The animation that it fades in over.
    std::uint16_t variant = 0;       ///< Into its animation's. For a game's clip: one more than the clip set, or 0.
    Source source = Source::State;
    Progress progress = Progress::Playing;
    bool isLive = false;   ///< It is what its source plays now, and not a remnant that is fading out.
    bool isSilent = false; ///< A later copy of it fires its events.
    bool isFresh = true;   ///< It has not moved yet, so an event where it stands is still to fire.
    bool startedBackwards = false;
    double phase = 0.0;       ///< 0 to 1 through the cycle.
    double ownClock = 0.0;    ///< Seconds played, at the state's speed, for the clips that do not follow the phase.
    double cycles = 0.0;      ///< Played so far, in either direction.
    double fadeElapsed = 0.0; ///< Seconds.
    Fade fadeIn;
    Fade fadeOut; ///< To whatever lies beneath it.
    PlayedClip played;

    bool isEmpty() const { return animation == none; }
    /// How far it has covered the playbacks before it, 0 to 1.
    double fade() const { return fadeIn.weightAt(fadeElapsed); }
    bool isFading() const { return fadeElapsed < fadeIn.duration; }
    bool isCopyOf(const Playback& other) const {
        return animation == other.animation && visit == other.visit && source == other.source;
    }
};

/// What changes on one layer. Each playback fades in over the blend of those before it, which go on fading among
/// themselves, so an interrupted fade never jumps.
struct LayerState {
    std::uint32_t count = 1;
    std::uint32_t hiddenSources = 0; ///< A bit for each entry of `hidden` that is in use.
    /// The weight that the stored offset had when it was made; 0 if there is none. The offset stands for the playbacks
    /// that were before the first, and goes as that one's fade ends.
    double heldAtStart = 0.0;
    std::array<Playback, maxPlaybacks> stack; ///< Oldest first.
    /// By source, those that are live and do not show: covered by another, or waiting for the next tick.
    std::array<Playback, sourceCount> hidden;

    std::span<Playback> playbacks() { return {stack.data(), count}; }
    std::span<const Playback> playbacks() const { return {stack.data(), count}; }
    Playback& newest() { return stack[count - 1]; }
    const Playback& newest() const { return stack[count - 1]; }

    bool isIdle() const { return count == 1 && stack[0].isEmpty() && heldAtStart == 0.0; }
    /// How much of the stored offset is added, 0 to 1.
    double offsetWeight() const { return heldAtStart > 0.0 ? (1.0 - stack[0].fade()) / heldAtStart : 0.0; }

    bool isHidden(Source source) const { return (hiddenSources & bitOf(source)) != 0; }
    /// Null if the source plays nothing.
    const Playback* live(Source source) const {
        if (isHidden(source)) {
            return &hidden[static_cast<std::size_t>(source)];
        }
        return newest().isLive && newest().source == source ? &newest() : nullptr;
    }
    Playback* live(Source source) { return const_cast<Playback*>(std::as_const(*this).live(source)); }

    void hide(const Playback& playback) {
        hidden[static_cast<std::size_t>(playback.source)] = playback;
        hiddenSources |= bitOf(playback.source);
    }
    /// The source no longer plays what it did. If that shows, it does so until something takes its place.
    void retire(Source source) {
        if (isHidden(source)) {
            hidden[static_cast<std::size_t>(source)] = {};
            hiddenSources &= ~bitOf(source);
        } else if (newest().source == source) {
            newest().isLive = false;
        }
    }

    /// The stored offset goes with them.
    void dropOldest(std::size_t dropped) {
        const auto kept = std::shift_left(stack.begin(), stack.begin() + count, static_cast<std::ptrdiff_t>(dropped));
        std::fill(kept, stack.end(), Playback());
        count -= static_cast<std::uint32_t>(dropped);
        heldAtStart = 0.0;
    }
    /// Leaves only that playback showing.
    void cutTo(const Playback& playback) {
        dropOldest(count - 1);
        newest() = playback;
    }

private:
    static std::uint32_t bitOf(Source source) { return 1U << static_cast<std::uint32_t>(source); }
};

static_assert(sizeof(Playback) == 128 && sizeof(LayerState) == 16 + 128 * (maxPlaybacks + sourceCount));

} // namespace sinew::layers
