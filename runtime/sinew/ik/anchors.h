#pragma once

#include <sinew/ik/layer_shares.h>
#include <sinew/ik/posing.h>

namespace sinew::ik {

/// One way of holding a hand.
struct Grip {
    static constexpr float chainsPin = -1.0F;

    std::uint32_t socket = none; ///< `none` leaves the hand free.
    std::uint32_t donor = none;
    std::uint32_t live = none;
    float pin = 0.0F;

    friend bool operator==(const Grip&, const Grip&) = default;
};

/// The grips that an anchored chain is between. It has no padding.
///
/// The spring is on their weights and not on the hand, so the hand never lags a socket that moves.
struct Anchoring {
    struct Hold {
        Grip grip;
        float weight = 0.0F; ///< 0 with `velocity` for one that is not in use.
        float velocity = 0.0F;
        Frame offset; ///< Of the hand from the donor's socket, in this tick's animated pose.
    };

    std::array<Hold, 6> holds;

    /// As if it had left the hand alone so far, so that a first socket is eased into.
    static Anchoring letGo() { return {{Hold{.weight = 1.0F}}}; }
    bool holdsASocket() const {
        return std::ranges::any_of(holds, [](const Hold& hold) { return hold.grip.socket != none; });
    }

    /// Follows the clips' spans, and measures the hand in a pose that nothing but the layers has made.
    void measure(const Posing& pose, const Chain& chain, const Sources& sources, std::uint32_t liveSet, float seconds);
    /// Where the hand belongs, on the live sockets as they are now.
    Frame goal(const Posing& pose, const Chain& chain) const;
};

} // namespace sinew::ik
