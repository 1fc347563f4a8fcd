#pragma once

#include <assimp/types.h>
#include <glm/gtc/type_ptr.hpp>

namespace sinew::io::assimp {

inline glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

inline glm::mat4 toGlm(const aiMatrix4x4& matrix) {
    glm::mat4 converted;
    for (int column = 0; column < 4; ++column) {
        converted[column] = {matrix[0][column], matrix[1][column], matrix[2][column], matrix[3][column]};
    }
    return converted;
}

} // namespace sinew::io::assimp
