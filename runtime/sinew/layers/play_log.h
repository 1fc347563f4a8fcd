#pragma once

#include <sinew/playing.h>

#include <algorithm>
#include <array>
#include <span>

namespace sinew::layers {

/// How the last of a game's plays ended, oldest first.
struct PlayLog {
    static constexpr std::uint32_t capacity = 32;

    std::uint32_t lastId = 0;
    std::uint32_t count = 0;
    std::uint32_t pending = 0;  ///< The newest ones, which no finished tick has reported.
    std::uint32_t reported = 0; ///< Those before them, which the last finished tick did.
    std::array<EndedPlay, capacity> entries;

    void add(const EndedPlay& ended) {
        if (count == capacity) {
            std::shift_left(entries.begin(), entries.end(), 1);
            --count;
        }
        entries[count++] = ended;
        pending = std::min(pending + 1, capacity);
        reported = std::min(reported, count - pending);
    }

    std::span<const EndedPlay> all() const { return {entries.data(), count}; }
    std::span<const EndedPlay> ofTick(bool isFinished) const {
        return isFinished ? all().first(count - pending).last(reported) : all().last(pending);
    }
    void finishTick() {
        reported = pending;
        pending = 0;
    }
};

static_assert(sizeof(EndedPlay) == 16);

} // namespace sinew::layers
