#include <sinew/trace/pack/encoder.h>

// Not in an unnamed namespace, where Encoder's templates could not find them.
namespace sinew::trace {

static auto encode(Encoder& out, const rig::Joint& joint) {
    const auto& [move, turn, scale] = joint.rest;
    const std::array rest{move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w, scale.x, scale.y, scale.z};
    return out.table(schema::CreateJoint,
                     std::tuple{out.text(joint.name), out.text(joint.label), joint.parent, out.run<float>(rest),
                                joint.isBone, out.text(joint.extras), joint.ignoresParentScale, joint.isControl});
}

static auto encode(Encoder& out, const rig::MorphTarget& target) {
    return out.table(schema::CreateMorphTarget,
                     std::tuple{out.run<float>(target.positions), out.run<float>(target.normals)});
}

static auto encode(Encoder& out, const rig::Primitive& part) {
    return out.table(schema::CreatePrimitive,
                     std::tuple{out.run<float>(part.positions), out.run<float>(part.normals),
                                out.run<float>(part.tangents), out.run<float>(part.uvs), out.run<float>(part.secondUvs),
                                out.run<float>(part.colors), out.run<std::uint32_t>(part.indices),
                                part.influencesPerVertex, out.influences(part.influences), out.list(part.targets),
                                part.material});
}

static auto encode(Encoder& out, const rig::Mesh& mesh) {
    return out.table(schema::CreateMesh, std::tuple{out.text(mesh.name), out.list(mesh.primitives),
                                                    out.list(mesh.targetNames), out.text(mesh.extras)});
}

static auto encode(Encoder& out, const rig::Skin& skin) {
    return out.table(schema::CreateSkin, std::tuple{out.text(skin.name), out.run<std::uint32_t>(skin.joints),
                                                    out.run<float>(skin.inverseBinds)});
}

static auto encode(Encoder& out, const rig::MeshInstance& instance) {
    return out.table(schema::CreateMeshInstance, std::tuple{instance.joint, instance.mesh, instance.skin,
                                                            instance.firstMorph, instance.usesDualQuaternions});
}

static auto encode(Encoder& out, const rig::Image& image) {
    return out.table(schema::CreateImage,
                     std::tuple{out.text(image.name), image.width, image.height, out.run<std::uint8_t>(image.rgba)});
}

static auto encode(Encoder& out, const rig::Texture& texture) {
    return out.table(schema::CreateTexture,
                     std::tuple{texture.image, texture.uvSet, out.run<float>(std::array{texture.uvTransform}),
                                static_cast<schema::Wrap>(texture.wrapU), static_cast<schema::Wrap>(texture.wrapV),
                                texture.nearest});
}

static auto encode(Encoder& out, const rig::Material& material) {
    return out.table(schema::CreateMaterial,
                     std::tuple{out.text(material.name), out.run<float>(std::array{material.baseColor}),
                                material.metallic, material.roughness, out.run<float>(std::array{material.emissive}),
                                encode(out, material.baseColorTexture), encode(out, material.metallicRoughnessTexture),
                                encode(out, material.normalTexture), encode(out, material.occlusionTexture),
                                encode(out, material.emissiveTexture), material.normalScale, material.occlusionStrength,
                                static_cast<schema::AlphaMode>(material.alphaMode), material.alphaCutoff,
                                material.doubleSided, material.unlit, out.text(material.extras)});
}

static auto encode(Encoder& out, const rig::Curve& curve) {
    return out.table(schema::CreateCurve,
                     std::tuple{curve.joint, static_cast<schema::Channel>(curve.channel),
                                static_cast<schema::Interpolation>(curve.interpolation), curve.width,
                                out.run<float>(curve.times), out.run<float>(curve.values)});
}

static auto encode(Encoder& out, const rig::Bookmark& bookmark) {
    return out.table(schema::CreateBookmark, std::tuple{out.text(bookmark.name), bookmark.time, bookmark.end,
                                                        out.text(bookmark.color), out.text(bookmark.note)});
}

static auto encode(Encoder& out, const rig::Clip& clip) {
    return out.table(schema::CreateClip,
                     std::tuple{out.text(clip.name), out.text(clip.alias), clip.duration, clip.fps,
                                out.list(clip.curves), out.text(clip.extras), out.list(clip.marks.events),
                                out.list(clip.marks.bookmarks), clip.firstFrame});
}

flatbuffers::Offset<schema::Model> encode(Encoder& out, const rig::Model& model) {
    return out.table(schema::CreateModel,
                     std::tuple{out.list(model.skeleton.joints), out.list(model.meshes), out.list(model.skins),
                                out.list(model.instances), out.run<float>(model.restMorphWeights),
                                out.list(model.materials), out.list(model.images), out.list(model.clips),
                                out.text(model.extras)});
}

} // namespace sinew::trace
