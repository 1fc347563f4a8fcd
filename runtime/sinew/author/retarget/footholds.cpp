#include <sinew/author/retarget/footholds.h>

#include <sinew/author/humanoid/geometry.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {

glm::vec3 Footholds::Foot::wantedMove(const Foot& before) const {
    return glm::mix(wanted[0] - before.wanted[0], wanted[1] - before.wanted[1], onToes);
}

glm::vec3 Footholds::Foot::foundMove(const Foot& before) const {
    return glm::mix(found[0] - before.found[0], found[1] - before.found[1], onToes);
}

Footholds::Footholds(const Body& source, const Body& target) : source_(source), target_(target) {}

void Footholds::addKey(const BodyPose& source, const BodyPose& target, const std::array<float, 2>& clearances) {
    for (const int side : role::sides) {
        const bool haveToes = source_.figure.has(role::toes(side)) && target_.figure.has(role::toes(side));
        const auto placesOf = [&](const Body& body, const BodyPose& pose) {
            const auto at = [&](int part) {
                return across(pose.positions[body.figure.joints[part]], upward) * (target_.legLength / body.legLength);
            };
            return std::array{at(role::foot(side)), at(haveToes ? role::toes(side) : role::foot(side))};
        };
        const glm::quat foot = source.turns[source_.figure.joints[role::foot(side)]] * source_.frames[role::foot(side)];
        feet_[side].push_back({placesOf(source_, source), placesOf(target_, target),
                               glm::smoothstep(-0.1F, 0.1F, -(foot * forward).y), clearances[side]});
    }
}

/// How firmly the foot stands from the key before to this one, from 0 to 1: it is low, and the slower of the two.
float Footholds::grip(int side, std::size_t key, float seconds) const {
    const auto speedOf = [&](int which) {
        return glm::length(feet_[which][key].wantedMove(feet_[which][key - 1])) / target_.legLength / seconds;
    };
    const auto lowness = [&](int which) {
        return 1.0F - glm::smoothstep(0.02F, 0.06F, feet_[which][key].clearance / target_.legLength);
    };
    return lowness(side) * (1.0F - lowness(1 - side) * glm::smoothstep(0.05F, 0.4F, speedOf(side) - speedOf(1 - side)));
}

/// The least squares of the creep that is left while the foot grips, of the shift's speed, and of the shift itself.
/// Each key depends only on its neighbours, so one sweep each way solves it.
std::vector<glm::vec3> Footholds::shifts(int side, std::span<const float> times) const {
    constexpr float stiffness = 0.02F; // Beside a full grip.
    constexpr float relaxation = 1.5F; // The seconds in which a standing foot lets go of its shift.
    const std::vector<Foot>& foot = feet_[side];
    std::vector<float> ties(foot.size());
    std::vector<glm::vec3> creeps(foot.size(), glm::vec3(0.0F));
    for (std::size_t key = 1; key < foot.size(); ++key) {
        const float held = grip(side, key, std::max(times[key] - times[key - 1], 1e-6F));
        ties[key] = held + stiffness;
        creeps[key] = held * (foot[key].foundMove(foot[key - 1]) - foot[key].wantedMove(foot[key - 1]));
    }
    std::vector<float> shareOfNext(foot.size());
    std::vector<glm::vec3> shifts(foot.size(), glm::vec3(0.0F));
    for (std::size_t key = 1; key + 1 < foot.size(); ++key) {
        const float slack = (times[key] - times[key - 1]) / relaxation;
        const float total = ties[key] * (1.0F - shareOfNext[key - 1]) + ties[key + 1] + slack * slack;
        shareOfNext[key] = ties[key + 1] / total;
        shifts[key] = (creeps[key + 1] - creeps[key] + ties[key] * shifts[key - 1]) / total;
    }
    for (std::size_t key = foot.size() - 1; key > 0; --key) {
        shifts[key - 1] += shareOfNext[key - 1] * shifts[key];
    }
    return shifts;
}

void swingLeg(const Body& body, BodyPose& pose, int side, glm::vec3 shift) {
    constexpr float mostSwing = glm::radians(3.0F);
    const int thigh = body.figure.joints[role::upperLeg(side)];
    const glm::vec3 leg = pose.positions[body.figure.joints[role::foot(side)]] - pose.positions[thigh];
    const float angle = mostSwing * std::tanh(glm::radians(degreesApart(leg, leg + shift)) / mostSwing);
    const glm::quat turn = glm::angleAxis(angle, unitOr(glm::cross(leg, shift), leftward));
    for (const int joint : {thigh, body.figure.joints[role::lowerLeg(side)]}) {
        pose.turns[joint] = turn * pose.turns[joint];
    }
}

} // namespace sinew::author
