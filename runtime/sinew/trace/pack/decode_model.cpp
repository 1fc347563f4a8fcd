#include <sinew/trace/pack/decoder.h>

// Not in an unnamed namespace, where Decoder's templates could not find them.
namespace sinew::trace {

static rig::Joint decode(Decoder& in, const schema::Joint& joint) {
    const auto rest = in.single<std::array<float, 10>>(joint.rest());
    return {.name = in.text(joint.name()),
            .label = in.text(joint.label()),
            .parent = joint.parent(),
            .rest = {{rest[0], rest[1], rest[2]},
                     glm::quat(rest[6], rest[3], rest[4], rest[5]),
                     {rest[7], rest[8], rest[9]}},
            .isBone = joint.is_bone(),
            .extras = in.text(joint.extras()),
            .ignoresParentScale = joint.ignores_parent_scale(),
            .isControl = joint.is_control()};
}

static rig::MorphTarget decode(Decoder& in, const schema::MorphTarget& target) {
    return {in.run<glm::vec3>(target.positions()), in.run<glm::vec3>(target.normals())};
}

static rig::Primitive decode(Decoder& in, const schema::Primitive& part) {
    return {.positions = in.run<glm::vec3>(part.positions()),
            .normals = in.run<glm::vec3>(part.normals()),
            .tangents = in.run<glm::vec4>(part.tangents()),
            .uvs = in.run<glm::vec2>(part.uvs()),
            .secondUvs = in.run<glm::vec2>(part.second_uvs()),
            .colors = in.run<glm::vec4>(part.colors()),
            .indices = in.run<std::uint32_t>(part.indices()),
            .influencesPerVertex = part.influences_per_vertex(),
            .influences = in.run<rig::Influence>(part.influences()),
            .targets = in.list(part.targets()),
            .material = part.material()};
}

static rig::Mesh decode(Decoder& in, const schema::Mesh& mesh) {
    return {in.text(mesh.name()), in.list(mesh.primitives()), in.list(mesh.target_names()), in.text(mesh.extras())};
}

static rig::Skin decode(Decoder& in, const schema::Skin& skin) {
    return {in.text(skin.name()), in.run<std::uint32_t>(skin.joints()), in.run<Affine>(skin.inverse_binds())};
}

static rig::MeshInstance decode(Decoder& /*in*/, const schema::MeshInstance& instance) {
    return {instance.joint(), instance.mesh(), instance.skin(), instance.first_morph(), instance.dual_quaternion()};
}

static rig::Image decode(Decoder& in, const schema::Image& image) {
    return {in.text(image.name()), image.width(), image.height(), in.run<std::uint8_t>(image.rgba())};
}

static rig::Texture decode(Decoder& in, const schema::Texture& texture) {
    return {.image = texture.image(),
            .uvSet = texture.uv_set(),
            .uvTransform = in.single<glm::mat3>(texture.uv_transform()),
            .wrapU = in.choice<rig::Wrap::Mirror>(texture.wrap_u()),
            .wrapV = in.choice<rig::Wrap::Mirror>(texture.wrap_v()),
            .nearest = texture.nearest()};
}

static rig::Material decode(Decoder& in, const schema::Material& material) {
    return {.name = in.text(material.name()),
            .baseColor = in.single<glm::vec4>(material.base_color()),
            .metallic = material.metallic(),
            .roughness = material.roughness(),
            .emissive = in.single<glm::vec3>(material.emissive()),
            .baseColorTexture = decode(in, *material.base_color_texture()),
            .metallicRoughnessTexture = decode(in, *material.metallic_roughness_texture()),
            .normalTexture = decode(in, *material.normal_texture()),
            .occlusionTexture = decode(in, *material.occlusion_texture()),
            .emissiveTexture = decode(in, *material.emissive_texture()),
            .normalScale = material.normal_scale(),
            .occlusionStrength = material.occlusion_strength(),
            .alphaMode = in.choice<rig::AlphaMode::Blend>(material.alpha_mode()),
            .alphaCutoff = material.alpha_cutoff(),
            .doubleSided = material.double_sided(),
            .unlit = material.unlit(),
            .extras = in.text(material.extras())};
}

static rig::Curve decode(Decoder& in, const schema::Curve& curve) {
    return {.joint = curve.joint(),
            .channel = in.choice<rig::Channel::MorphWeights>(curve.channel()),
            .interpolation = in.choice<rig::Interpolation::CubicSpline>(curve.interpolation()),
            .width = curve.width(),
            .times = in.run<float>(curve.times()),
            .values = in.run<float>(curve.values())};
}

static rig::Bookmark decode(Decoder& in, const schema::Bookmark& bookmark) {
    return {in.text(bookmark.name()), bookmark.time(), bookmark.end(), in.text(bookmark.color()),
            in.text(bookmark.note())};
}

static rig::Clip decode(Decoder& in, const schema::Clip& clip) {
    return {.name = in.text(clip.name()),
            .alias = in.text(clip.alias()),
            .duration = clip.duration(),
            .fps = clip.fps(),
            .curves = in.list(clip.curves()),
            .extras = in.text(clip.extras()),
            .marks = {in.list(clip.events()), in.list(clip.bookmarks())},
            .firstFrame = clip.first_frame()};
}

rig::Model decode(Decoder& in, const schema::Model& model) {
    return {.skeleton = {in.list(model.joints())},
            .meshes = in.list(model.meshes()),
            .skins = in.list(model.skins()),
            .instances = in.list(model.instances()),
            .restMorphWeights = in.run<float>(model.rest_morph_weights()),
            .materials = in.list(model.materials()),
            .images = in.list(model.images()),
            .clips = in.list(model.clips()),
            .extras = in.text(model.extras())};
}

} // namespace sinew::trace
