#include <sinew/ik/anchors.h>

namespace sinew::ik {
namespace {

using Hold = Anchoring::Hold;

bool isInUse(const Hold& hold) {
    return hold.weight != 0.0F || hold.velocity != 0.0F;
}

/// `clip` can be `none`.
Grip gripOf(const Rig& rig, const Chain& chain, std::uint32_t clip, double time, std::uint32_t live) {
    if (!chain.anchor) {
        return {};
    }
    Grip grip{chain.anchor.index, rig.usualDonor, live, Grip::chainsPin};
    if (clip < rig.anchorsOfClip.size()) {
        const std::vector<ClipAnchors>& all = rig.anchorsOfClip[clip];
        if (const auto own = std::ranges::find(all, chain.bone.index, &ClipAnchors::joint); own != all.end()) {
            grip.donor = own->donor;
            // The later of two that meet wins, and a clip that rests on a span's end is still in it.
            for (const Span& span : own->spans) {
                if (time >= span.from && time <= span.to) {
                    grip = {span.socket, own->donor, live, span.pin};
                }
            }
        }
    }
    grip.donor = grip.donor == none ? live : grip.donor;
    return rig.socket(grip.donor, grip.socket) != nullptr && rig.socket(live, grip.socket) != nullptr ? grip : Grip();
}

} // namespace

void Anchoring::measure(const Posing& pose, const Chain& chain, const Sources& sources, std::uint32_t liveSet,
                        float seconds) {
    const bool cuts = chain.anchorTime <= 0.0F || std::ranges::none_of(holds, isInUse);
    std::array<float, std::tuple_size_v<decltype(holds)>> goals{};
    double left = 1.0;
    const auto want = [&](std::uint32_t clip, double time, double share) {
        if (share < 1e-6) {
            return;
        }
        const Grip grip = gripOf(pose.rig, chain, clip, time, liveSet);
        const auto claim = [&](const Hold& hold) {
            return hold.grip == grip ? -1.0F : goals[&hold - holds.data()] + std::abs(hold.weight);
        };
        // With no room, the lightest hands its weight over.
        Hold& hold = *std::ranges::min_element(holds, {}, claim);
        hold.grip = grip;
        goals[&hold - holds.data()] += static_cast<float>(share);
        left -= share;
    };
    forEachClipOn(chain.bone.index, sources, want);
    want(none, 0.0, left);

    const float damping = cuts ? 0.0F : static_cast<float>(layers::dampingOf(chain.anchorTime));
    const float decay = cuts ? 0.0F : std::exp(-damping * seconds);
    const Frame hand = pose.frameOn(chain.bone.index);
    for (Hold& hold : holds) {
        const float goal = goals[&hold - holds.data()];
        const float gap = hold.weight - goal;
        const float pull = hold.velocity + gap * damping;
        hold.weight = goal + decay * (gap + pull * seconds);
        hold.velocity = decay * (hold.velocity - pull * damping * seconds);
        if (!(std::abs(hold.weight - goal) + std::abs(hold.velocity) * chain.anchorTime > 1e-5F)) {
            hold.weight = goal;
            hold.velocity = 0.0F;
        }
        const Socket* donor = pose.rig.socket(hold.grip.donor, hold.grip.socket);
        if (!isInUse(hold)) {
            hold = {};
        } else if (donor != nullptr) {
            hold.offset = inverse(pose.frameOn(donor->joint, donor->offset)) * hand;
        }
    }
}

Frame Anchoring::goal(const Posing& pose, const Chain& chain) const {
    const Frame hand = pose.frameOn(chain.bone.index);
    glm::vec3 shift(0.0F);
    glm::quat rotation(0.0F, 0.0F, 0.0F, 0.0F);
    for (const Hold& hold : holds) {
        if (!isInUse(hold)) {
            continue;
        }
        Frame held = hand;
        if (const Socket* live = pose.rig.socket(hold.grip.live, hold.grip.socket)) {
            const float kept = 1.0F - (hold.grip.pin == Grip::chainsPin ? chain.anchorPin : hold.grip.pin);
            held = pose.frameOn(live->joint, live->offset) *
                   Frame{hold.offset.position * kept, partOf(hold.offset.rotation, kept)};
        }
        shift += hold.weight * (held.position - hand.position);
        const glm::quat sofar = glm::dot(rotation, rotation) > 0.0F ? rotation : hand.rotation;
        rotation += held.rotation * std::copysign(1.0F, glm::dot(held.rotation, sofar)) * hold.weight;
    }
    return {hand.position + shift, glm::dot(rotation, rotation) > 1e-12F ? glm::normalize(rotation) : hand.rotation};
}

} // namespace sinew::ik
