#include <sinew/pose/offset_velocity.h>

#include <algorithm>
#include <cmath>

namespace sinew::pose {
namespace {

glm::vec3 slowerOf(glm::vec3 first, glm::vec3 second) {
    return glm::dot(first, first) <= glm::dot(second, second) ? first : second;
}

/// Axis times radians, for a turn that is small enough for its sine to be its angle.
glm::vec3 smallTurn(glm::quat from, glm::quat to) {
    const glm::quat change = glm::conjugate(from) * to;
    return std::copysign(2.0F, change.w) * glm::vec3(change.x, change.y, change.z);
}

} // namespace

void measureOffsetVelocity(const JointGroup* offsets, std::size_t groupCount, float steps, JointGroup* velocity) {
    // Past half a turn, a share of it would go the other way round.
    constexpr float widestTurn = 2.5F;
    for (std::size_t slot = 0; slot < groupCount * groupSize; ++slot) {
        const Transform first = readSlot(offsets, slot);
        const Transform second = readSlot(offsets + groupCount, slot);
        const Transform third = readSlot(offsets + 2 * groupCount, slot);
        const glm::vec3 turn =
            steps * slowerOf(smallTurn(first.rotation, second.rotation), smallTurn(second.rotation, third.rotation));
        const float angle = glm::length(turn);
        writeSlot(
            velocity, slot,
            {steps * slowerOf(second.translation - first.translation, third.translation - second.translation),
             std::isnormal(angle) ? glm::angleAxis(std::min(angle, widestTurn), turn / angle) : Transform().rotation,
             steps * slowerOf(second.scale - first.scale, third.scale - second.scale)});
    }
}

} // namespace sinew::pose
