#include <sinew/transform.h>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace sinew {
namespace {

glm::dvec3 anyPerpendicular(glm::dvec3 axis) {
    return glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.9 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0)));
}

/// Replaces zero columns so that the basis is right-handed. The others are unit length.
void rebuildCollapsedAxes(glm::dmat3& basis) {
    const auto isCollapsed = [&](int axis) { return basis[axis % 3] == glm::dvec3(0.0); };
    if (isCollapsed(0) && isCollapsed(1) && isCollapsed(2)) {
        basis = glm::dmat3(1.0);
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (isCollapsed(axis) && isCollapsed(axis + 1)) {
            basis[axis] = anyPerpendicular(basis[(axis + 2) % 3]);
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (isCollapsed(axis)) {
            basis[axis] = glm::cross(basis[(axis + 1) % 3], basis[(axis + 2) % 3]);
        }
    }
}

} // namespace

Affine operator*(const Affine& parent, const Affine& child) {
    Affine product;
    for (std::size_t row = 0; row < 3; ++row) {
        const glm::vec4 factors = parent.rows[row];
        product.rows[row] = factors.x * child.rows[0] + factors.y * child.rows[1] + factors.z * child.rows[2];
        product.rows[row].w += factors.w;
    }
    return product;
}

glm::vec3 transformPoint(const Affine& matrix, glm::vec3 point) {
    const glm::vec4 column(point, 1.0F);
    return {glm::dot(matrix.rows[0], column), glm::dot(matrix.rows[1], column), glm::dot(matrix.rows[2], column)};
}

Affine toAffine(const Transform& transform) {
    const glm::mat3 rotation = glm::mat3_cast(transform.rotation);
    Affine matrix;
    for (int row = 0; row < 3; ++row) {
        const glm::vec3 axes(rotation[0][row], rotation[1][row], rotation[2][row]);
        matrix.rows[row] = glm::vec4(axes * transform.scale, transform.translation[row]);
    }
    return matrix;
}

Affine toAffine(const glm::mat4& matrix) {
    const glm::mat4 rows = glm::transpose(matrix);
    return {{rows[0], rows[1], rows[2]}};
}

glm::mat4 toMat4(const Affine& matrix) {
    return glm::transpose(glm::mat4(matrix.rows[0], matrix.rows[1], matrix.rows[2], glm::vec4(0, 0, 0, 1)));
}

Transform decompose(const Affine& matrix) {
    glm::dmat3 basis{glm::mat3(toMat4(matrix))};
    glm::dvec3 scale(glm::length(basis[0]), glm::length(basis[1]), glm::length(basis[2]));
    if (glm::determinant(basis) < 0.0) {
        scale.x = -scale.x;
    }
    for (int axis = 0; axis < 3; ++axis) {
        basis[axis] = scale[axis] == 0.0 ? glm::dvec3(0.0) : basis[axis] / scale[axis];
    }
    rebuildCollapsedAxes(basis);
    return {matrix.position(), glm::quat(glm::normalize(glm::quat_cast(basis))), glm::vec3(scale)};
}

} // namespace sinew
