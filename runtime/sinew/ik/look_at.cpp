#include <sinew/ik/look_at.h>

namespace sinew::ik {
namespace {

/// A target further round than this can change sides in one tick, so the bone then follows it no faster than a neck.
constexpr float behind = glm::radians(110.0F);
constexpr float fastestTurn = glm::radians(240.0F); ///< A second.

/// The shortest way to a target that is both aside and above would tilt a head, so this adds the roll that keeps it as
/// level as it was. It adds none near the vertical or over the top, where level has no steady meaning.
glm::vec3 keptLevel(glm::vec3 turn, glm::vec3 forward, float limit) {
    const glm::quat swing = turnBy(turn);
    const glm::vec3 facing = swing * forward;
    const glm::vec3 side = swing * glm::vec3(forward.z, 0.0F, -forward.x);
    const glm::vec3 level(facing.z, 0.0F, -facing.x);
    const float roll = std::atan2(glm::dot(glm::cross(side, level), facing), glm::dot(side, level));
    const float share = glm::smoothstep(0.1F, 0.6F, std::min(glm::length(side), glm::length(level))) *
                        (1.0F - glm::smoothstep(glm::radians(45.0F), glm::radians(150.0F), std::abs(roll)));
    const glm::quat whole = glm::angleAxis(roll * share, facing) * swing;
    return unitOr({whole.x, whole.y, whole.z}, {}) * std::min(angleOf(whole), limit);
}

/// The shortest way to a target far behind can lead under the chin. This is the direction over a shoulder instead:
/// near the middle, the shoulder that the bone is turned to already, so that a sway does not wag it.
glm::vec3 overAShoulder(glm::vec3 forward, glm::vec3 direction, float limit, glm::vec3 last) {
    const float start = std::max(limit, behind);
    const glm::vec3 left(forward.z, 0.0F, -forward.x);
    const float share = glm::smoothstep(start, start + 0.5F, angleBetween(forward, direction)) *
                        glm::smoothstep(0.1F, 0.6F, glm::length(left));
    if (share <= 0.0F) {
        return direction;
    }
    const float aside =
        glm::dot(direction, glm::normalize(left)) + (last.y == 0.0F ? 0.0F : std::copysign(0.3F, last.y));
    const glm::vec3 level = turnBy({0.0F, std::copysign(std::max(limit, glm::radians(90.0F)), aside), 0.0F}) *
                            glm::normalize(glm::vec3(forward.x, 0.0F, forward.z));
    const glm::vec3 shoulder =
        level * glm::length(glm::vec2(direction.x, direction.z)) + glm::vec3(0.0F, direction.y, 0.0F);
    return unitOr(glm::mix(direction, shoulder, share), direction);
}

/// `last` says which way to go for a target straight behind.
glm::vec3 turnTowards(glm::vec3 forward, glm::vec3 direction, float limit, glm::vec3 last) {
    direction = overAShoulder(forward, direction, limit, last);
    const glm::vec3 normal = glm::cross(forward, direction);
    const glm::vec3 usual = unitOr(across(last, forward), unitOr(across({0, 1, 0}, forward), anySquareTo(forward)));
    const bool isOpposite = glm::length(normal) < 1e-4F && glm::dot(forward, direction) < 0.0F;
    const float angle = std::min(angleBetween(forward, direction), limit);
    return keptLevel((isOpposite ? usual : unitOr(normal, usual)) * angle, forward, limit);
}

} // namespace

float solveLookAt(const Posing& pose, const Chain& chain, glm::vec3 target, float weight, float seconds, Gaze& gaze) {
    const std::uint32_t bone = chain.bone.index;
    const auto facing = [&] { return unitOr(transformDirection(pose.models[bone], chain.axis), {0, 0, 1}); };
    const glm::vec3 animated = facing();
    const auto toTarget = [&] { return unitOr(target - pose.position(bone), animated); };
    const float limit = glm::radians(chain.limit);

    const glm::vec3 wanted = turnTowards(animated, toTarget(), limit, gaze.turn);
    const float away = angleBetween(animated, toTarget());
    const bool wasAtLimit = glm::length(gaze.turn) > limit - 1e-4F;
    const bool changesSides =
        wasAtLimit && away > std::max(limit, glm::radians(90.0F)) && glm::dot(wanted, gaze.turn) < 0.0F;
    const bool isPaced =
        gaze.pace == Gaze::Pace::CatchingUp || (gaze.pace == Gaze::Pace::OnTarget && (away > behind || changesSides));
    const float gap = glm::distance(wanted, gaze.turn);
    const float step = fastestTurn * seconds;
    gaze = isPaced && gap > step + 1e-5F ? Gaze{glm::mix(gaze.turn, wanted, step / gap), Gaze::Pace::CatchingUp}
                                         : Gaze{wanted, Gaze::Pace::OnTarget};

    std::uint32_t top = bone;
    float left = 1.0F;
    for (const auto& [joint, share] : chain.spread) {
        if (joint) {
            top = std::min(top, joint.index);
            left -= share;
            pose.turn(joint.index, turnBy(gaze.turn * (weight * share)));
            pose.compose(joint.index, bone + 1);
        }
    }
    // The spread has moved the bone, and so the way to the target. From behind, where that could flip the side, it is
    // too small a change to matter.
    const float heed = gaze.pace == Gaze::Pace::OnTarget
                           ? 1.0F - glm::smoothstep(behind, behind + 0.5F, angleBetween(animated, toTarget()))
                           : 0.0F;
    const glm::vec3 turn = glm::mix(gaze.turn, turnTowards(animated, toTarget(), limit, gaze.turn), heed);
    pose.turn(bone, turnBy(turn * weight) * turnBy(gaze.turn * (weight * (left - 1.0F))));
    // Under an uneven scale a turn falls short, and this makes that up.
    pose.compose(bone, bone + 1);
    pose.aim(bone, facing(), turnBy(turn * weight) * animated);
    pose.compose(bone, pose.rig.subtreeEnds[top]);
    return glm::degrees(angleBetween(facing(), unitOr(target - pose.position(bone), facing())));
}

} // namespace sinew::ik
