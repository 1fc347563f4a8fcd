#pragma once

#include <sinew/rig/skeleton.h>

#include <glm/vec2.hpp>

namespace sinew::rig {

/// Differences from a primitive's own vertices, at weight 1. Each list is empty or has an entry for every vertex.
struct MorphTarget {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
};

struct Influence {
    std::uint32_t skinJoint = 0; ///< Index into Skin::joints.
    float weight = 0.0F;
};

/// Triangles of one material. Each vertex list is empty or has an entry for every position.
struct Primitive {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;     ///< Unit length. Without them the primitive is shaded flat.
    std::vector<glm::vec4> tangents;    ///< w is the bitangent's sign.
    std::vector<glm::vec2> uvs;         ///< (0, 0) is the image's top left corner.
    std::vector<glm::vec2> secondUvs;   ///< For a texture whose `uvSet` is 1.
    std::vector<glm::vec4> colors;      ///< Linear RGBA.
    std::vector<std::uint32_t> indices; ///< Three a triangle, counter-clockwise.
    std::uint32_t influencesPerVertex = 0;
    std::vector<Influence> influences; ///< For each vertex in turn, heaviest first; a vertex's weights add up to 1.
    std::vector<MorphTarget> targets;  ///< Empty, or one for each of Mesh::targetNames.
    std::int32_t material = absent;
};

struct Mesh {
    std::string name;
    std::vector<Primitive> primitives;
    std::vector<std::string> targetNames;
    std::string extras; ///< The file's `extras`, as JSON text. Empty without any.
};

struct Skin {
    std::string name;
    std::vector<std::uint32_t> joints;
    std::vector<Affine> inverseBinds; ///< One a joint: from the mesh's space to that joint's, in the bind pose.
};

/// A mesh on a joint; a joint has at most one. A skin alone places a skinned mesh: its joint's transform is not used.
struct MeshInstance {
    std::uint32_t joint = 0;
    std::uint32_t mesh = 0;
    std::int32_t skin = absent;
    std::uint32_t firstMorph = 0;     ///< Where its targets' weights start among the model's morph weights.
    bool usesDualQuaternions = false; ///< Else its skin is blended linearly.
};

} // namespace sinew::rig
