#pragma once

#include <sinew/render/bone_layout.h>
#include <sinew/render/gl/studio.h>

#include <glm/mat4x3.hpp>

namespace sinew::render::gl {

/// Draws bones as octahedra with a ball at each joint, into the bound framebuffer with the depth test on.
class BonePass {
public:
    BonePass();

    /// `colors` is linear, for each joint. A bone whose alpha is 0 is left out.
    void setBones(const rig::PosedModel& pose, std::span<const BoneSegment> segments,
                  std::span<const glm::vec4> colors);
    void draw(Programs& programs, const Studio& studio, float opacity = 1.0F) const;

private:
    struct Corner {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec3 edgeWeights;
    };

    struct Instance {
        glm::mat4x3 shapeToWorld;
        glm::vec3 color;
    };

    struct Shape {
        explicit Shape(const std::vector<Corner>& corners);
        void setInstances(const std::vector<Instance>& list);

        Buffer vertices;
        Buffer instances;
        VertexArray array;
        int vertexCount = 0;
        int instanceCount = 0;
    };

    static std::vector<Corner> bodyCorners();
    static std::vector<Corner> ballCorners();

    Shape bodies_;
    Shape balls_;
};

} // namespace sinew::render::gl
