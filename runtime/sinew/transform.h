#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>

namespace sinew {

/// Scale, then rotation, then translation.
struct Transform {
    glm::vec3 translation{0.0F};
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F}; ///< Unit length.
    glm::vec3 scale{1.0F};
};

/// The top three rows of a 4×4 matrix over column vectors: each row's w is the translation. 48 bytes, ready to upload.
struct Affine {
    std::array<glm::vec4, 3> rows{{{1.0F, 0.0F, 0.0F, 0.0F}, {0.0F, 1.0F, 0.0F, 0.0F}, {0.0F, 0.0F, 1.0F, 0.0F}}};

    glm::vec3 position() const { return {rows[0].w, rows[1].w, rows[2].w}; }
};

Affine operator*(const Affine& parent, const Affine& child);
glm::vec3 transformPoint(const Affine& matrix, glm::vec3 point);

Affine toAffine(const Transform& transform);
Affine toAffine(const glm::mat4& matrix);
glm::mat4 toMat4(const Affine& matrix);

/// Shear is dropped. A mirror becomes a negative X scale, and a collapsed axis is rebuilt from the others.
Transform decompose(const Affine& matrix);

} // namespace sinew
