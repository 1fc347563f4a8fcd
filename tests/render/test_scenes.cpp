#include <tests/render/test_scenes.h>

#include <sinew/render/headless_renderer.h>

#include <algorithm>
#include <stdexcept>

namespace sinew::test::scenes {
namespace {

template <class Value>
Value required(Result<Value> result) {
    if (!result) {
        throw std::runtime_error(describe(result.error()));
    }
    return *std::move(result);
}

} // namespace

rig::Primitive rectangle(glm::vec2 from, glm::vec2 to, float z) {
    rig::Primitive primitive;
    primitive.positions = {{from, z}, {to.x, from.y, z}, {to, z}, {from.x, to.y, z}};
    primitive.normals.assign(4, {0, 0, 1});
    primitive.uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    primitive.indices = {0, 1, 2, 0, 2, 3};
    return primitive;
}

void addRigid(rig::Model& model, rig::Primitive primitive, const rig::Material& material, const Transform& place) {
    primitive.material = static_cast<std::int32_t>(model.materials.size());
    model.materials.push_back(material);
    model.instances.push_back({std::uint32_t(model.skeleton.joints.size()), std::uint32_t(model.meshes.size())});
    model.meshes.push_back({"mesh", {std::move(primitive)}});
    model.skeleton.joints.push_back({.rest = place});
}

rig::Model card(const rig::Material& material) {
    rig::Model model;
    addRigid(model, rectangle({-1, 0}, {1, 2}), material);
    return model;
}

rig::Model strip(std::uint32_t boneCount, std::uint32_t influencesPerVertex) {
    rig::Model model;
    rig::Skin& skin = model.skins.emplace_back();
    rig::Primitive primitive{.influencesPerVertex = influencesPerVertex};
    const float length = 2.0F / boneCount;
    for (std::uint32_t bone = 0; bone < boneCount; ++bone) {
        model.skeleton.joints.push_back(
            {.parent = std::int32_t(bone) - 1, .rest = {{0, bone == 0 ? 0 : length, 0}}, .isBone = true});
        skin.joints.push_back(bone);
        skin.inverseBinds.push_back(toAffine(Transform{{0, -length * bone, 0}}));
        const rig::Primitive band = rectangle({-0.3F, length * bone}, {0.3F, length * (bone + 1)});
        primitive.positions.insert(primitive.positions.end(), band.positions.begin(), band.positions.end());
        for (const std::uint32_t index : band.indices) {
            primitive.indices.push_back(4 * bone + index);
        }
        for (std::uint32_t i = 0; i < 4 * influencesPerVertex; ++i) {
            primitive.influences.push_back(
                {std::min(bone + i % influencesPerVertex, boneCount - 1), 1.0F / influencesPerVertex});
        }
    }
    addRigid(model, primitive, unlit(glm::vec4(1)));
    model.instances.front().skin = 0;
    return model;
}

rig::Material unlit(glm::vec4 color) {
    return {.baseColor = color, .unlit = true};
}

render::Scene frontView(const rig::Model& model, const ReferencePose& pose) {
    return {.model = std::make_shared<const rig::Model>(model),
            .pose = std::make_shared<const rig::PosedModel>(toWorld(model, pose)),
            .camera = {{0, 1, 0}, 6, 0, 0},
            .showsGrid = false,
            .showsShadow = false};
}

render::Scene frontView(const rig::Model& model) {
    return frontView(model, restPose(model));
}

rig::Image pictureOf(const render::Scene& scene, glm::ivec2 size) {
    // One for all tests, so that what it keeps from picture to picture is tested too. It is never destroyed, because
    // the driver may be unloaded first.
    static render::HeadlessRenderer* const renderer = required(render::HeadlessRenderer::create()).release();
    return required(renderer->render(scene, size));
}

glm::ivec3 colorAt(const rig::Image& picture, glm::ivec2 pixel) {
    const std::size_t first = std::size_t{4} * (pixel.y * picture.width + pixel.x);
    return {picture.rgba.at(first), picture.rgba.at(first + 1), picture.rgba.at(first + 2)};
}

glm::ivec3 colorAt(const render::Scene& scene, glm::vec3 point) {
    return colorAt(pictureOf(scene), scene.camera.toPixel(point, pictureSize).value());
}

int gap(glm::ivec3 a, glm::ivec3 b) {
    const glm::ivec3 difference = glm::abs(a - b);
    return std::max({difference.x, difference.y, difference.z});
}

} // namespace sinew::test::scenes
