#include <sinew/render/gl/mesh_pass.h>

#include <epoxy/gl.h>

#include <algorithm>

namespace sinew::render::gl {
namespace {

const ProgramRecipe meshRecipe{{"mesh.vert", "mesh.frag", "studio.glsl"}};
const ProgramRecipe vertexLitRecipe{{"draft.vert", "studio.glsl", "mesh.frag", "studio.glsl"}};
const ProgramRecipe casterRecipe{{"mesh.vert", "caster.frag"}};
const ProgramRecipe ghostRecipe{{"mesh.vert", "ghost.frag"}};

/// The bits that mesh.frag and studio.glsl read. The five lowest say which of `mapSlots` the material has.
enum Feature : unsigned {
    BaseColorMap = 1,
    LightingMaps = 2 | 4 | 8,
    Normals = 32,
    Tangents = 64,
    Colors = 128,
    Unlit = 256,
    Masked = 512,
    Blended = 1024,
    Draft = 2048,
    VertexLit = 8192, // The bit before it is the skinning's.
};

struct MapSlot {
    rig::Texture rig::Material::* texture;
    bool isColor;
};

constexpr std::array<MapSlot, 5> mapSlots{{{&rig::Material::baseColorTexture, true},
                                           {&rig::Material::metallicRoughnessTexture, false},
                                           {&rig::Material::normalTexture, false},
                                           {&rig::Material::occlusionTexture, false},
                                           {&rig::Material::emissiveTexture, true}}};

/// From this alpha up, a blended surface is drawn as opaque, so that a whole body marked as blended still hides itself.
constexpr float solidAlpha = 0.99F;
/// From this alpha up, a blended surface casts a shadow.
constexpr float castingAlpha = 0.5F;

void drawTriangles(const PosedMeshes::Part& part) {
    glBindVertexArray(part.array.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(part.primitive->indices.size()), GL_UNSIGNED_INT, nullptr);
}

} // namespace

MeshPass::MeshPass(const rig::Model& model, const PosedMeshes& meshes)
    : model_(model), meshes_(meshes), textures_(model.images) {}

const rig::Material& MeshPass::materialOf(const PosedMeshes::Part& part) const {
    static const rig::Material plain;
    return part.primitive->material == rig::absent ? plain : model_.materials[part.primitive->material];
}

unsigned MeshPass::featuresOf(const PosedMeshes::Part& part) const {
    const rig::Material& material = materialOf(part);
    const rig::Primitive& primitive = *part.primitive;
    unsigned features = 0;
    const auto add = [&](unsigned feature, bool isPresent) { features |= isPresent ? feature : 0U; };
    for (std::size_t slot = 0; slot < mapSlots.size(); ++slot) {
        add(1U << slot, textures_.has(material.*mapSlots[slot].texture));
    }
    add(Normals, !primitive.normals.empty());
    add(Tangents, !primitive.tangents.empty() && !primitive.normals.empty() && textures_.has(material.normalTexture));
    add(Colors, !primitive.colors.empty());
    add(Unlit, material.unlit);
    add(Masked, material.alphaMode != rig::AlphaMode::Opaque);
    return features;
}

void MeshPass::setMaterial(const Uniforms& uniforms, const rig::Material& material, unsigned features) {
    std::array<int, mapSlots.size()> units{};
    std::array<int, mapSlots.size()> uvSets{};
    std::array<glm::mat3, mapSlots.size()> uvTransforms{};
    for (std::size_t slot = 0; slot < mapSlots.size(); ++slot) {
        const rig::Texture& texture = material.*mapSlots[slot].texture;
        units[slot] = static_cast<int>(slot);
        uvSets[slot] = static_cast<int>(texture.uvSet);
        uvTransforms[slot] = texture.uvTransform;
        if ((features & (1U << slot)) != 0) {
            textures_.bind(units[slot], texture, mapSlots[slot].isColor);
        }
    }
    uniforms.set("maps", units);
    uniforms.set("uvSets", uvSets);
    uniforms.set("uvTransforms", uvTransforms);
    uniforms.set("baseColor", material.baseColor);
    uniforms.set("emissive", material.emissive);
    uniforms.set("metallic", material.metallic);
    uniforms.set("roughness", material.roughness);
    uniforms.set("normalScale", material.normalScale);
    uniforms.set("occlusionStrength", material.occlusionStrength);
}

void MeshPass::drawDepth(Programs& programs, const glm::mat4& worldToClip) {
    for (const PosedMeshes::Part& part : meshes_.parts()) {
        const rig::Material& material = materialOf(part);
        const bool isOpaque = material.alphaMode == rig::AlphaMode::Opaque;
        const unsigned features = isOpaque ? 0 : featuresOf(part) & (BaseColorMap | Colors | Masked);
        const Uniforms uniforms = programs.use(casterRecipe, features);
        uniforms.set("worldToClip", worldToClip);
        if (!isOpaque) {
            setMaterial(uniforms, material, features);
            const bool isMask = material.alphaMode == rig::AlphaMode::Mask;
            uniforms.set("alphaCutoff", isMask ? material.alphaCutoff : castingAlpha);
        }
        drawTriangles(part);
    }
}

void MeshPass::draw(Programs& programs, const Studio& studio) {
    std::vector<const PosedMeshes::Part*> translucent;
    for (const PosedMeshes::Part& part : meshes_.parts()) {
        drawLit(programs, studio, part, featuresOf(part));
        if (materialOf(part).alphaMode == rig::AlphaMode::Blend) {
            translucent.push_back(&part);
        }
    }
    const glm::vec3 back = studio.scene.camera.axes()[2];
    std::ranges::sort(translucent, {}, [&](const auto* part) { return std::pair(glm::dot(part->center, back), part); });
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (const PosedMeshes::Part* part : translucent) {
        drawLit(programs, studio, *part, (featuresOf(*part) & ~Masked) | Blended);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

void MeshPass::drawPlain(Programs& programs, const Studio& studio, glm::vec4 color, float outline) {
    const Uniforms uniforms = programs.use(ghostRecipe);
    studio.apply(uniforms);
    uniforms.set("color", color);
    uniforms.set("outline", outline);
    glEnable(GL_BLEND);
    std::ranges::for_each(meshes_.parts(), drawTriangles);
    glDisable(GL_BLEND);
}

void MeshPass::drawGhost(Programs& programs, const Studio& studio, glm::vec4 color) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawPlain(programs, studio, color, 0.0F);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    drawPlain(programs, studio, color, 1.0F);
    glDepthFunc(GL_LESS);
}

void MeshPass::drawStripped(Programs& programs, const Studio& studio) {
    const Scene& scene = studio.scene;
    if (scene.isXRay) {
        glDisable(GL_DEPTH_TEST);
        drawPlain(programs, studio, {0.72F, 0.78F, 0.88F, scene.isWireframe ? 0.03F : 0.13F}, 1.0F);
    } else {
        // A dark body, a little behind its edges, hides those of the far side.
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.0F, 1.0F);
        drawPlain(programs, studio, {0.11F, 0.115F, 0.13F, 1.0F}, 0.0F);
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
    if (scene.isWireframe) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        drawPlain(programs, studio, {0.72F, 0.76F, 0.82F, scene.isXRay ? 0.12F : 0.45F}, 0.0F);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
    glEnable(GL_DEPTH_TEST);
}

void MeshPass::drawWith(Programs& programs, const Studio& studio, const PosedMeshes::Part& part,
                        const ProgramRecipe& recipe, unsigned features,
                        const std::function<void(const Uniforms&)>& draw) {
    const rig::Material& material = materialOf(part);
    const Uniforms uniforms = programs.use(recipe, features | featuresOf(part));
    studio.apply(uniforms);
    setMaterial(uniforms, material, featuresOf(part));
    uniforms.set("alphaCutoff", material.alphaMode == rig::AlphaMode::Mask ? material.alphaCutoff : castingAlpha);
    glFrontFace(part.isMirrored ? GL_CW : GL_CCW);
    if (!material.doubleSided) {
        glEnable(GL_CULL_FACE);
    }
    draw(uniforms);
    glDisable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
}

void MeshPass::drawLit(Programs& programs, const Studio& studio, const PosedMeshes::Part& part, unsigned features) {
    const rig::Material& material = materialOf(part);
    const bool isVertexLit = studio.isDraft && (features & (Normals | LightingMaps)) == Normals;
    const Uniforms uniforms = isVertexLit ? programs.use(vertexLitRecipe, features | Draft | VertexLit)
                                          : programs.use(meshRecipe, features | (studio.isDraft ? Draft : 0U));
    studio.apply(uniforms);
    setMaterial(uniforms, material, features);
    uniforms.set("alphaCutoff", material.alphaMode == rig::AlphaMode::Mask ? material.alphaCutoff : solidAlpha);
    glFrontFace(part.isMirrored ? GL_CW : GL_CCW);
    const bool isBlended = (features & Blended) != 0;
    if (!material.doubleSided || isBlended) {
        glEnable(GL_CULL_FACE);
    }
    if (material.doubleSided && isBlended) {
        // The far side of a translucent shell goes under its near side.
        glCullFace(GL_FRONT);
        drawTriangles(part);
    }
    glCullFace(GL_BACK);
    drawTriangles(part);
    glDisable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
}

} // namespace sinew::render::gl
