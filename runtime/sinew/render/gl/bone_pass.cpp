#include <sinew/render/gl/bone_pass.h>

#include <epoxy/gl.h>
#include <glm/gtc/constants.hpp>

#include <cmath>

namespace sinew::render::gl {
namespace {

const ProgramRecipe boneRecipe{{"bone.vert", "bone.frag", "studio.glsl"}};

constexpr float widestAt = 0.14F; ///< Along a bone, from its head.
constexpr float ballShare = 0.7F; ///< Of its bone's radius.

/// From a body of unit length along Y to the segment. It rolls with its joint, so that a twist shows.
glm::mat4x3 bodyToWorld(const BoneSegment& segment, const Affine& joint) {
    const glm::vec3 span = segment.tail - segment.head;
    const glm::vec3 along = glm::normalize(span);
    const glm::mat3 axes = glm::mat3_cast(decompose(joint).rotation);
    const glm::vec3 reference = std::abs(glm::dot(axes[0], along)) < 0.8F ? axes[0] : axes[2];
    const glm::vec3 forward = glm::normalize(glm::cross(reference, along));
    const float radius = segment.isLink ? 0.6F * segment.radius : segment.radius;
    return {radius * glm::cross(along, forward), span, radius * forward, segment.head};
}

} // namespace

std::vector<BonePass::Corner> BonePass::bodyCorners() {
    const std::array<glm::vec3, 4> ring{{{1, widestAt, 1}, {1, widestAt, -1}, {-1, widestAt, -1}, {-1, widestAt, 1}}};
    std::vector<Corner> corners;
    const auto addFace = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        const glm::vec3 normal = glm::normalize(glm::cross(b - a, c - a));
        corners.insert(corners.end(), {{a, normal, {1, 0, 0}}, {b, normal, {0, 1, 0}}, {c, normal, {0, 0, 1}}});
    };
    for (std::size_t side = 0; side < ring.size(); ++side) {
        const glm::vec3 next = ring[(side + 1) % ring.size()];
        addFace(ring[side], next, {0, 1, 0});
        addFace(next, ring[side], {0, 0, 0});
    }
    return corners;
}

std::vector<BonePass::Corner> BonePass::ballCorners() {
    constexpr int bands = 5;
    std::vector<Corner> corners;
    for (int band = 0; band < bands; ++band) {
        for (int slice = 0; slice < 2 * bands; ++slice) {
            for (const glm::ivec2 step : {glm::ivec2(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
                const glm::vec2 angles = glm::vec2(slice + step.x, band + step.y) * (glm::pi<float>() / bands);
                const glm::vec3 point(std::sin(angles.y) * std::sin(angles.x), std::cos(angles.y),
                                      std::sin(angles.y) * std::cos(angles.x));
                corners.push_back({point, point, glm::vec3(1.0F)});
            }
        }
    }
    return corners;
}

BonePass::Shape::Shape(const std::vector<Corner>& corners) : vertexCount(static_cast<int>(corners.size())) {
    glBindVertexArray(array.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices.name());
    glBufferData(GL_ARRAY_BUFFER, std::span(corners).size_bytes(), corners.data(), GL_STATIC_DRAW);
    // Both structs are rows of vec3, in the order of bone.vert's locations.
    constexpr unsigned cornerFields = sizeof(Corner) / sizeof(glm::vec3);
    for (unsigned field = 0; field < cornerFields; ++field) {
        pointAttribute(field, 3, sizeof(Corner), field * sizeof(glm::vec3));
    }
    glBindBuffer(GL_ARRAY_BUFFER, instances.name());
    for (unsigned field = 0; field < sizeof(Instance) / sizeof(glm::vec3); ++field) {
        pointAttribute(cornerFields + field, 3, sizeof(Instance), field * sizeof(glm::vec3));
        glVertexAttribDivisor(cornerFields + field, 1);
    }
}

void BonePass::Shape::setInstances(const std::vector<Instance>& list) {
    glBindBuffer(GL_ARRAY_BUFFER, instances.name());
    glBufferData(GL_ARRAY_BUFFER, std::span(list).size_bytes(), list.data(), GL_STREAM_DRAW);
    instanceCount = static_cast<int>(list.size());
}

BonePass::BonePass() : bodies_(bodyCorners()), balls_(ballCorners()) {}

void BonePass::setBones(const rig::PosedModel& pose, std::span<const BoneSegment> segments,
                        std::span<const glm::vec4> colors) {
    std::vector<Instance> bodies;
    std::vector<Instance> balls;
    for (const BoneSegment& segment : segments) {
        const glm::vec4 color = colors[segment.joint];
        if (color.a == 0.0F || segment.radius <= 0.0F) {
            continue;
        }
        if (glm::distance(segment.head, segment.tail) > segment.radius) {
            bodies.push_back({bodyToWorld(segment, pose.joints[segment.joint]), color});
        }
        if (!segment.isLink) {
            glm::mat4x3 ballToWorld(ballShare * segment.radius);
            ballToWorld[3] = segment.head;
            balls.push_back({ballToWorld, color});
        }
    }
    bodies_.setInstances(bodies);
    balls_.setInstances(balls);
}

void BonePass::draw(Programs& programs, const Studio& studio, float opacity) const {
    const Uniforms uniforms = programs.use(boneRecipe);
    studio.apply(uniforms);
    uniforms.set("opacity", opacity);
    glEnable(GL_CULL_FACE);
    for (const Shape* shape : {&bodies_, &balls_}) {
        glBindVertexArray(shape->array.name());
        glDrawArraysInstanced(GL_TRIANGLES, 0, shape->vertexCount, shape->instanceCount);
    }
    glDisable(GL_CULL_FACE);
}

} // namespace sinew::render::gl
