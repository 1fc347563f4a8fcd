#include <sinew/author/humanoid/mirroring.h>

#include <sinew/author/humanoid/geometry.h>
#include <sinew/author/humanoid/stance.h>

#include <glm/matrix.hpp>

#include <algorithm>

namespace sinew::author {
namespace {

/// The toes decide where they can: a mirror can be baked into the bones, or be there to undo one that is.
bool isMirrored(const Figure& figure) {
    const glm::vec3 facing = figure.facing(figure.up());
    const auto toesPoint = [&](glm::vec3 way) {
        return std::ranges::all_of(role::sides, [&](int side) {
            return figure.has(role::toes(side)) &&
                   glm::dot(unitOr(figure.at(role::toes(side)) - figure.at(role::foot(side)), {}), way) > 0.5F;
        });
    };
    const bool isScaledThrough = glm::determinant(toMat4(figure.world[figure.joints[role::hips]])) < 0.0F;
    return toesPoint(-facing) || (isScaledThrough && !toesPoint(facing));
}

} // namespace

HumanoidMap withSidesAsSeen(const rig::Model& model, HumanoidMap map) {
    if (isMirrored(standingFigure(model, map, {}))) {
        const auto left = map.joints.begin() + role::shoulder(role::left);
        std::swap_ranges(left, left + role::perSide, map.joints.begin() + role::shoulder(role::right));
    }
    return map;
}

} // namespace sinew::author
