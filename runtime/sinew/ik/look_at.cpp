#include <sinew/ik/look_at.h>

namespace sinew::ik {
namespace {

/// A target further round than this can change sides in one tick, so the bone then follows it no faster than a neck.
constexpr float behind = glm::radians(110.0F);
constexpr float fastestTurn = glm::radians(240.0F); ///< A second.

/// `last` says which way to go for a target straight behind.
glm::vec3 turnTowards(glm::vec3 forward, glm::vec3 direction, float limit, glm::vec3 last) {
    const glm::vec3 normal = glm::cross(forward, direction);
    const glm::vec3 usual = unitOr(across(last, forward), unitOr(across({0, 1, 0}, forward), anySquareTo(forward)));
    const bool isOpposite = glm::length(normal) < 1e-4F && glm::dot(forward, direction) < 0.0F;
    return (isOpposite ? usual : unitOr(normal, usual)) * std::min(angleBetween(forward, direction), limit);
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
    for (const auto& [joint, share] : chain.spread) {
        if (joint) {
            top = std::min(top, joint.index);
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
    pose.aim(bone, facing(), turnBy(turn * weight) * animated);
    pose.compose(bone, pose.rig.subtreeEnds[top]);
    return glm::degrees(angleBetween(facing(), unitOr(target - pose.position(bone), facing())));
}

} // namespace sinew::ik
