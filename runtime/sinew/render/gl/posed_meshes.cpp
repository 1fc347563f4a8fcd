#include <sinew/render/gl/posed_meshes.h>

#include <sinew/gpu/palette.h>
#include <sinew/gpu/skin_pass.h>
#include <sinew/render/box.h>

#include <epoxy/gl.h>
#include <fmt/format.h>

namespace sinew::render::gl {
namespace {

const ProgramRecipe deformRecipe{{"deform.vert", "skinning.glsl"},
                                 {"posedPosition", "posedNormal", "posedTangent", "posedTint"}};

struct RestVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec4 tangent;
    glm::vec2 uv;
    glm::vec2 secondUv;
    glm::vec4 color;
};

/// What deform.vert writes.
struct PosedVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec4 tangent;
    glm::vec4 tint;
};

template <class Value>
Value valueOrZero(const std::vector<Value>& values, std::size_t index) {
    return values.empty() ? Value(0.0F) : values[index];
}

void pointAtSurface() {
    pointAttribute(4, 2, sizeof(RestVertex), offsetof(RestVertex, uv));
    pointAttribute(5, 2, sizeof(RestVertex), offsetof(RestVertex, secondUv));
    pointAttribute(6, 4, sizeof(RestVertex), offsetof(RestVertex, color));
}

void uploadVertices(const rig::Primitive& primitive, PosedMeshes::Source& source) {
    std::vector<RestVertex> vertices;
    vertices.reserve(primitive.positions.size());
    rig::Bounds bounds;
    for (std::size_t i = 0; i < primitive.positions.size(); ++i) {
        vertices.push_back({primitive.positions[i], valueOrZero(primitive.normals, i),
                            valueOrZero(primitive.tangents, i), valueOrZero(primitive.uvs, i),
                            valueOrZero(primitive.secondUvs, i), valueOrZero(primitive.colors, i)});
        bounds.include(primitive.positions[i]);
    }
    source.center = centerOf(bounds);
    glBindVertexArray(source.array.name());
    glBindBuffer(GL_ARRAY_BUFFER, source.vertices.name());
    glBufferData(GL_ARRAY_BUFFER, std::span(vertices).size_bytes(), vertices.data(), GL_STATIC_DRAW);
    pointAttribute(0, 3, sizeof(RestVertex), offsetof(RestVertex, position));
    pointAttribute(1, 3, sizeof(RestVertex), offsetof(RestVertex, normal));
    pointAttribute(2, 4, sizeof(RestVertex), offsetof(RestVertex, tangent));
    pointAtSurface();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, source.indices.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(primitive.indices).size_bytes(), primitive.indices.data(),
                 GL_STATIC_DRAW);
}

void uploadDeformers(const rig::Primitive& primitive, const PosedMeshes::Source& source) {
    std::vector<glm::vec2> influences;
    influences.reserve(primitive.influences.size());
    for (const rig::Influence& influence : primitive.influences) {
        influences.emplace_back(influence.skinJoint, influence.weight);
    }
    source.influences.upload(GL_RG32F, std::as_bytes(std::span(influences)));

    std::vector<glm::vec4> offsets;
    offsets.reserve(2 * primitive.targets.size() * primitive.positions.size());
    for (const rig::MorphTarget& target : primitive.targets) {
        for (std::size_t i = 0; i < primitive.positions.size(); ++i) {
            offsets.emplace_back(valueOrZero(target.positions, i), 0.0F);
            offsets.emplace_back(valueOrZero(target.normals, i), 0.0F);
        }
    }
    source.offsets.upload(GL_RGBA32F, std::as_bytes(std::span(offsets)));
}

void allocatePosedVertices(const PosedMeshes::Part& part) {
    glBindVertexArray(part.array.name());
    glBindBuffer(GL_ARRAY_BUFFER, part.vertices.name());
    glBufferData(GL_ARRAY_BUFFER, part.primitive->positions.size() * sizeof(PosedVertex), nullptr, GL_DYNAMIC_COPY);
    pointAttribute(0, 3, sizeof(PosedVertex), offsetof(PosedVertex, position));
    pointAttribute(1, 3, sizeof(PosedVertex), offsetof(PosedVertex, normal));
    pointAttribute(2, 4, sizeof(PosedVertex), offsetof(PosedVertex, tangent));
    pointAttribute(3, 4, sizeof(PosedVertex), offsetof(PosedVertex, tint));
    glBindBuffer(GL_ARRAY_BUFFER, part.source->vertices.name());
    pointAtSurface();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, part.source->indices.name());
}

/// A pose as deform.vert reads it: every joint, then every skin, then each instance's active morph targets.
struct Palette {
    std::vector<glm::vec4> texels;
    std::vector<int> firstSkinEntries;
    std::vector<int> firstMorphs; ///< For each instance, and one past the last.

    Palette(const rig::Model& model, const rig::PosedModel& pose, std::span<const glm::vec4> tints) {
        for (std::size_t joint = 0; joint < pose.joints.size(); ++joint) {
            add(pose.joints[joint], tints[joint]);
        }
        for (std::size_t skin = 0; skin < model.skins.size(); ++skin) {
            firstSkinEntries.push_back(static_cast<int>(texels.size() / 4));
            for (std::size_t joint = 0; joint < pose.skins[skin].size(); ++joint) {
                add(pose.skins[skin][joint], tints[model.skins[skin].joints[joint]]);
            }
        }
        for (const rig::MeshInstance& instance : model.instances) {
            firstMorphs.push_back(static_cast<int>(texels.size()));
            for (std::size_t target = 0; target < model.morphCount(instance); ++target) {
                if (const float weight = pose.morphWeights[instance.firstMorph + target]; weight != 0.0F) {
                    texels.emplace_back(target, weight, 0.0F, 0.0F);
                }
            }
        }
        firstMorphs.push_back(static_cast<int>(texels.size()));
    }

    void add(const Affine& matrix, glm::vec4 tint) {
        texels.insert(texels.end(), {matrix.rows[0], matrix.rows[1], matrix.rows[2], tint});
    }
};

void captureVertices(const PosedMeshes::Part& part) {
    part.source->influences.bind(1);
    part.source->offsets.bind(2);
    glBindVertexArray(part.source->array.name());
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, part.vertices.name());
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(part.primitive->positions.size()));
    glEndTransformFeedback();
}

} // namespace

Result<void> PosedMeshes::checkLimits(const rig::Model& model) {
    const std::size_t limit = integerOf(GL_MAX_TEXTURE_BUFFER_SIZE);
    for (const rig::Mesh& mesh : model.meshes) {
        for (const rig::Primitive& primitive : mesh.primitives) {
            const std::size_t needed =
                std::max(primitive.influences.size(), 2 * primitive.targets.size() * primitive.positions.size());
            if (needed > limit) {
                return failure({},
                               fmt::format("its weights or morph targets take {} values, and this OpenGL holds {}; "
                                           "split the mesh",
                                           needed, limit),
                               fmt::format("mesh \"{}\"", mesh.name));
            }
        }
    }
    return {};
}

PosedMeshes::PosedMeshes(const rig::Model& model) : model_(model) {
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            if (primitive.indices.empty()) {
                continue;
            }
            const auto [entry, isNew] = sources_.try_emplace(&primitive);
            if (isNew) {
                uploadVertices(primitive, entry->second);
                uploadDeformers(primitive, entry->second);
            }
            allocatePosedVertices(parts_.emplace_back(Part{&instance, &primitive, &entry->second}));
        }
    }
}

void PosedMeshes::deform(Programs& programs, const rig::PosedModel& pose, std::span<const glm::vec4> tints) {
    const Palette palette(model_, pose, tints);
    palette_.upload(GL_RGBA32F, std::as_bytes(std::span(palette.texels)));
    palette_.bind(0);
    glEnable(GL_RASTERIZER_DISCARD);
    for (Part& part : parts_) {
        const rig::MeshInstance& instance = *part.instance;
        const rig::Primitive& primitive = *part.primitive;
        const bool isSkinned = gpu::isSkinned(instance, primitive);
        const Uniforms uniforms =
            programs.use(deformRecipe, isSkinned && instance.usesDualQuaternions ? gpu::dualQuaternionFeature : 0);
        uniforms.set("palette", 0);
        uniforms.set("influences", 1);
        uniforms.set("offsets", 2);
        const std::span morphs = std::span(palette.firstMorphs).subspan(part.instance - model_.instances.data(), 2);
        uniforms.set("firstEntry", isSkinned ? palette.firstSkinEntries[instance.skin] : int(instance.joint));
        uniforms.set("influenceCount", isSkinned ? static_cast<int>(primitive.influencesPerVertex) : 0);
        uniforms.set("firstMorph", morphs[0]);
        uniforms.set("morphCount", primitive.targets.empty() ? 0 : morphs[1] - morphs[0]);
        uniforms.set("vertexCount", static_cast<int>(primitive.positions.size()));
        captureVertices(part);

        const Affine& placement =
            isSkinned ? pose.skins[instance.skin][primitive.influences.front().skinJoint] : pose.joints[instance.joint];
        part.center = transformPoint(placement, part.source->center);
        part.isMirrored = glm::determinant(glm::mat3(toMat4(placement))) < 0.0F;
    }
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    glDisable(GL_RASTERIZER_DISCARD);
}

} // namespace sinew::render::gl
