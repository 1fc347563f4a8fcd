#include <sinew/io/import/convert_space.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace sinew::io {
namespace {

Transform convertedLocal(Transform local, const glm::mat3& axes, float metresPerUnit) {
    local.translation = axes * local.translation * metresPerUnit;
    if (axes != glm::mat3(1.0F)) {
        glm::mat3 turned = axes * glm::mat3_cast(local.rotation);
        if (glm::determinant(axes) < 0.0F) {
            turned[0] = -turned[0];
            local.scale.x = -local.scale.x;
        }
        local.rotation = glm::quat_cast(turned);
    }
    return local;
}

void convertCurve(rig::Curve& curve, const glm::mat3& axes, float metresPerUnit) {
    for (std::size_t first = 0; first < curve.values.size(); first += curve.width) {
        float* value = &curve.values[first];
        if (curve.channel == rig::Channel::Rotation) {
            const Transform local{.rotation = glm::quat(value[3], value[0], value[1], value[2])};
            const glm::quat turned = convertedLocal(local, axes, metresPerUnit).rotation;
            std::ranges::copy(std::array{turned.x, turned.y, turned.z, turned.w}, value);
        } else if (curve.channel == rig::Channel::Translation) {
            const glm::vec3 moved = axes * glm::make_vec3(value) * metresPerUnit;
            std::copy_n(glm::value_ptr(moved), 3, value);
        } else if (curve.channel == rig::Channel::Scale && glm::determinant(axes) < 0.0F) {
            value[0] = -value[0];
        }
    }
}

void multiplyAll(const glm::mat3& matrix, std::vector<glm::vec3>& vectors) {
    for (glm::vec3& vector : vectors) {
        vector = matrix * vector;
    }
}

} // namespace

void convertSpace(rig::Model& model, const glm::mat3& axes, float metresPerUnit) {
    std::vector<rig::Joint>& joints = model.skeleton.joints;
    const auto axesOf = [&](const rig::Joint& joint) { return joint.parent == rig::absent ? axes : glm::mat3(1.0F); };
    for (rig::Joint& joint : joints) {
        joint.rest = convertedLocal(joint.rest, axesOf(joint), metresPerUnit);
    }
    for (rig::Clip& clip : model.clips) {
        for (rig::Curve& curve : clip.curves) {
            convertCurve(curve, axesOf(joints[curve.joint]), metresPerUnit);
        }
    }
    for (rig::Mesh& mesh : model.meshes) {
        transformMesh(mesh, glm::scale(glm::mat4(1.0F), glm::vec3(metresPerUnit)));
    }
    for (rig::Skin& skin : model.skins) {
        for (Affine& inverseBind : skin.inverseBinds) {
            for (glm::vec4& row : inverseBind.rows) {
                row.w *= metresPerUnit;
            }
        }
    }
}

void transformMesh(rig::Mesh& mesh, const glm::mat4& matrix) {
    const glm::mat3 linear(matrix);
    const float determinant = glm::determinant(linear);
    // Scaled so that a uniform scale leaves normals at unit length.
    const glm::mat3 forNormals = glm::transpose(glm::inverse(linear)) * std::cbrt(std::abs(determinant));
    for (rig::Primitive& primitive : mesh.primitives) {
        for (glm::vec3& position : primitive.positions) {
            position = matrix * glm::vec4(position, 1.0F);
        }
        multiplyAll(forNormals, primitive.normals);
        for (rig::MorphTarget& target : primitive.targets) {
            multiplyAll(linear, target.positions);
            multiplyAll(forNormals, target.normals);
        }
        if (determinant < 0.0F) {
            std::ranges::reverse(primitive.indices);
        }
    }
}

} // namespace sinew::io
