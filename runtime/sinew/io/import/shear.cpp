#include <sinew/io/import/shear.h>

namespace sinew::io {

bool isSheared(const glm::mat4& matrix) {
    constexpr float largestCosine = 0.002F;
    const glm::mat3 axes(matrix);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 next = axes[(axis + 1) % 3];
        if (std::abs(glm::dot(axes[axis], next)) > largestCosine * glm::length(axes[axis]) * glm::length(next)) {
            return true;
        }
    }
    return false;
}

void warnOfShear(const std::string& node, Diagnostics& warnings) {
    addWarning(warnings, "node \"" + node + "\"",
               "its transform has a shear, which is dropped. Apply the node's scale before exporting");
}

} // namespace sinew::io
