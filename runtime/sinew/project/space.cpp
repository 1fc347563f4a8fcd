#include <sinew/project/space.h>

#include <glm/matrix.hpp>

namespace sinew::project {

glm::vec3 direction(Axis axis) {
    glm::vec3 unit(0.0F);
    unit[static_cast<int>(axis) / 2] = static_cast<int>(axis) % 2 == 0 ? 1.0F : -1.0F;
    return unit;
}

Transform toModelSpace(const Space& space) {
    const glm::vec3 up = direction(space.up);
    const glm::vec3 forward = direction(space.forward);
    const glm::mat3 oursInTheFile(glm::cross(up, forward), up, forward);
    return {.rotation = glm::quat_cast(glm::transpose(oursInTheFile)),
            .scale = glm::vec3(static_cast<float>(space.scale))};
}

} // namespace sinew::project
