#pragma once

#include <sinew/render/scene.h>

#include <tests/support/reference_pose.h>

/// Small models, and ways to look at their pictures.
namespace sinew::test::scenes {

constexpr glm::ivec2 pictureSize(160, 160);

/// A rectangle in the XY plane that faces +Z, with normals and with the whole of a texture upright on it.
rig::Primitive rectangle(glm::vec2 from, glm::vec2 to, float z = 0.0F);
/// Adds a root joint that carries the primitive in a material of its own.
void addRigid(rig::Model& model, rig::Primitive primitive, const rig::Material& material, const Transform& place = {});
/// The rectangle from (-1, 0) to (1, 2).
rig::Model card(const rig::Material& material);
/// A white strip from y = 0 to 2, with a band on each of a chain of bones. The last joint carries the mesh.
rig::Model strip(std::uint32_t boneCount, std::uint32_t influencesPerVertex);
rig::Material unlit(glm::vec4 color);

/// From straight in front, with (0, 1, 0) in the middle and neither grid nor shadow.
render::Scene frontView(const rig::Model& model, const ReferencePose& pose);
render::Scene frontView(const rig::Model& model);

/// Throws if it cannot be drawn, which fails the test.
rig::Image pictureOf(const render::Scene& scene, glm::ivec2 size = pictureSize);
glm::ivec3 colorAt(const rig::Image& picture, glm::ivec2 pixel);
/// Renders the scene, and reads the pixel that shows the point.
glm::ivec3 colorAt(const render::Scene& scene, glm::vec3 point);
/// The largest difference in any channel.
int gap(glm::ivec3 a, glm::ivec3 b);

} // namespace sinew::test::scenes
