#pragma once

#include <sinew/core/result.h>
#include <sinew/render/gl/basics.h>
#include <sinew/rig/posed_model.h>

namespace sinew::render::gl {

/// A model's meshes on the GPU. A pose is skinned once into buffers that every pass then draws from.
class PosedMeshes {
public:
    /// A primitive as the model has it.
    struct Source {
        Buffer vertices;
        Buffer indices;
        VertexArray array; ///< With the attributes of crowd.vert, and the indices.
        BufferTexture influences;
        BufferTexture offsets;
        glm::vec3 center{0.0F};
    };

    /// A primitive of one mesh instance, in the latest pose.
    struct Part {
        const rig::MeshInstance* instance = nullptr;
        const rig::Primitive* primitive = nullptr;
        const Source* source = nullptr;
        Buffer vertices;
        VertexArray array;      ///< With the attributes of mesh.vert, and the indices.
        glm::vec3 center{0.0F}; ///< Roughly, in world space.
        bool isMirrored = false;
    };

    /// Fails for a mesh whose weights or morph targets exceed what this OpenGL can index.
    static Result<void> checkLimits(const rig::Model& model);
    /// The model must outlive this.
    explicit PosedMeshes(const rig::Model& model);

    /// `tints` has a linear, premultiplied colour for each joint.
    void deform(Programs& programs, const rig::PosedModel& pose, std::span<const glm::vec4> tints);
    const std::vector<Part>& parts() const { return parts_; }

private:
    const rig::Model& model_;
    std::map<const rig::Primitive*, Source> sources_;
    std::vector<Part> parts_;
    BufferTexture palette_;
};

} // namespace sinew::render::gl
