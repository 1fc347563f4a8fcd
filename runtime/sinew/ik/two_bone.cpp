#include <sinew/ik/two_bone.h>

namespace sinew::ik {
namespace {

/// Of a limb's length: what floats can tell apart.
constexpr float leastMove = 2e-6F;

/// So that the limb never quite straightens, and its middle joint slows down as it nears that.
float softened(float distance, float length, float softness) {
    const float zone = softness * length;
    const float excess = distance - (length - zone);
    return zone > 0.0F && excess > 0.0F ? length - zone * std::exp(-excess / zone) : distance;
}

/// For a limb that is nearly straight: the way that its lower bone should swing, square to `upper`. That is away from
/// the pole, or else as it is bent at rest, or else backwards, as a shin goes.
glm::vec3 sideToBendTo(const Posing& pose, const Limb& limb, const Reach& reach, const IntoJoint& into,
                       glm::vec3 upper) {
    constexpr float leastBend = 0.01F;
    const auto squared = [&](glm::vec3 direction) { return across(unitOr(into(direction), {}), upper); };
    if (const glm::vec3 away = reach.pole ? squared(pose.position(limb.root) - *reach.pole) : glm::vec3(0.0F);
        glm::length(away) > leastBend) {
        return glm::normalize(away);
    }
    const glm::vec3 lower = IntoJoint(pose.models[limb.middle])(pose.position(limb.tip) - pose.position(limb.middle));
    const Transform rest = pose::readSlot(pose.layout.rest.data(), limb.middle);
    if (const glm::vec3 atRest =
            squared(transformDirection(pose.above(limb.middle), rest.rotation * (rest.scale * lower)));
        glm::length(atRest) > leastBend) {
        return glm::normalize(atRest);
    }
    const glm::vec3 back = squared({0, 0, -1});
    return glm::length(back) > leastBend ? glm::normalize(back) : anySquareTo(upper);
}

} // namespace

// All is measured in the space of the root's parent. There the two turns are rigid, however that parent is scaled.
bool bendLimb(const Posing& pose, const Limb& limb, const Reach& reach) {
    const IntoJoint into(pose.above(limb.root));
    const glm::vec3 origin = pose.position(limb.root);
    const glm::vec3 upperBone = into(pose.position(limb.middle) - origin);
    const glm::vec3 tip = into(pose.position(limb.tip) - origin);
    const glm::vec3 target = glm::mix(tip, into(reach.target - origin), reach.weight);
    const float a = glm::length(upperBone);
    const float b = glm::distance(upperBone, tip);
    const float wanted = glm::length(target);
    const float eased =
        reach.softness > 0.0F ? std::lerp(wanted, softened(wanted, a + b, reach.softness), reach.weight) : wanted;
    if (!std::isnormal(a * b) || !std::isfinite(wanted) ||
        (!reach.pole && eased == wanted && glm::distance(tip, target) <= leastMove * (a + b))) {
        return false;
    }
    const glm::vec3 upper = upperBone * (1.0F / a);
    const glm::vec3 lower = (tip - upperBone) * (1.0F / b);

    // The law of cosines, in factors that keep their digits when the limb is straight or folded.
    const float span = std::clamp(eased, std::max(std::abs(a - b), 20.0F * leastMove * (a + b)), a + b);
    const float overProduct = 0.5F / (a * b);
    const float shortOfStraight = (a + b - span) * (a + b + span) * overProduct;
    const float shortOfFolded = (span - a + b) * (span + a - b) * overProduct;
    const float sine = std::sqrt(std::max(shortOfStraight * shortOfFolded, 0.0F));

    constexpr float nearlyStraight = 0.1F;
    glm::vec3 side = across(lower, upper);
    float bent = glm::length(side);
    if (bent < nearlyStraight) [[unlikely]] {
        // The plane of such a limb is mostly noise, which a deep bend must not follow.
        const glm::vec3 safe = sideToBendTo(pose, limb, reach, into, upper);
        side = unitOr(across(side + safe * (1.0F - bent / nearlyStraight) * std::max(sine - bent, 1e-6F), upper), safe);
        bent = 1.0F;
    }
    side *= 1.0F / bent;
    const glm::vec3 hinge = glm::cross(upper, side);
    const glm::quat bend = unscaledArc(lower, (1.0F - shortOfStraight) * upper + sine * side, hinge);

    const glm::vec3 reached = ((a - b + b * shortOfFolded) * upper + b * sine * side) * (1.0F / span);
    const glm::vec3 direction = wanted > 20.0F * leastMove * (a + b) ? target * (1.0F / wanted) : unitOr(tip, reached);
    glm::quat swing = unscaledArc(reached, direction, hinge);
    if (reach.pole) {
        const glm::vec3 toPole = into(*reach.pole - origin);
        const glm::vec3 normal = glm::cross(toPole, direction);
        if (const float square = glm::dot(normal, normal); square > 1e-8F * glm::dot(toPole, toPole)) {
            const glm::vec3 axis(swing.x, swing.y, swing.z);
            const glm::vec3 aside = glm::cross(axis, hinge);
            const glm::vec3 swung =
                hinge + (swing.w * aside + glm::cross(axis, aside)) * (2.0F / glm::dot(swing, swing));
            const glm::quat twist = unscaledArc(swung, normal * (1.0F / std::sqrt(square)), direction);
            // About the direction exactly, so that rounding near half a turn cannot move the tip.
            const glm::quat roll(twist.w, direction * glm::dot(glm::vec3(twist.x, twist.y, twist.z), direction));
            swing = (reach.weight < 1.0F ? partOf(roll, reach.weight) : roll) * swing;
        }
    }

    // The bend's axis goes from the space of the root's parent to that of the middle's, as a normal would.
    const auto& rows = pose.above(limb.middle).rows;
    const glm::vec3 axis(bend.x, bend.y, bend.z);
    const glm::vec3 inModel = into.transposed(axis);
    const glm::vec3 local(rows[0] * inModel.x + rows[1] * inModel.y + rows[2] * inModel.z);
    if (const float square = glm::dot(local, local); std::isnormal(square)) {
        const float volume = glm::dot(glm::vec3(rows[0]), glm::cross(glm::vec3(rows[1]), glm::vec3(rows[2])));
        pose.turnLocally(limb.middle,
                         {bend.w, local * std::copysign(std::sqrt(glm::dot(axis, axis) / square), volume)});
    }
    pose.turnLocally(limb.root, swing);
    return true;
}

void solveLimb(const Posing& pose, const Limb& limb, const Reach& reach) {
    const glm::quat animated = pose.rotation(limb.tip);
    Reach rest{glm::mix(pose.position(limb.tip), reach.target, reach.weight),
               reach.weight < 1.0F ? std::nullopt : reach.pole};
    const bool hasBent = bendLimb(pose, limb, reach);
    if (!hasBent && !reach.rotation) {
        return;
    }
    pose.compose(limb.root, limb.tip + 1);

    // A limb whose own bones are scaled unevenly changes length as it bends, so it closes in over a few rounds.
    constexpr int mostRounds = 12;
    const glm::vec3 scale = glm::abs(pose::readSlot(pose.locals, limb.root).scale);
    const bool isUneven = std::max({scale.x, scale.y, scale.z}) > 1.00001F * std::min({scale.x, scale.y, scale.z});
    for (int round = 0; round < mostRounds && isUneven && reach.softness == 0.0F &&
                        glm::distance(pose.position(limb.tip), rest.target) > 1e-5F && bendLimb(pose, limb, rest);
         ++round) {
        pose.compose(limb.root, limb.tip + 1);
    }

    const glm::quat wanted =
        reach.rotation
            ? partOf(*reach.rotation * glm::conjugate(animated), reach.weight * reach.rotationWeight) * animated
            : animated;
    if (const glm::quat turn = wanted * glm::conjugate(pose.rotation(limb.tip));
        hasBent || glm::length(glm::vec3(turn.x, turn.y, turn.z)) > leastMove) {
        pose.turn(limb.tip, turn);
        pose.compose(limb.tip, pose.rig.subtreeEnds[limb.root]);
    }
}

} // namespace sinew::ik
