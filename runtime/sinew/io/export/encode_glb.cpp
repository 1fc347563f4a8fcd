#include <sinew/io/export/encode_glb.h>

#include <sinew/io/export/conform.h>
#include <sinew/io/export/encode_surfaces.h>
#include <sinew/io/gltf/clip_extras.h>
#include <sinew/rig/soundness.h>

#include <charconv>
#include <map>

namespace sinew::io {
namespace {

/// Each joint's node. One that goes by "#N" is node N again, so that it keeps its label.
std::vector<int> numberNodes(const rig::Skeleton& skeleton) {
    std::vector<int> nodes(skeleton.joints.size(), rig::absent);
    std::vector<bool> isTaken(nodes.size());
    for (std::size_t joint = 0; joint < nodes.size(); ++joint) {
        const std::string& label = skeleton.joints[joint].label;
        std::size_t place = nodes.size();
        if (label.starts_with('#') && label != skeleton.joints[joint].name) {
            std::from_chars(label.data() + 1, label.data() + label.size(), place);
        }
        if (place < nodes.size() && !isTaken[place]) {
            nodes[joint] = static_cast<int>(place);
            isTaken[place] = true;
        }
    }
    int next = 0;
    for (int& node : nodes) {
        for (; node == rig::absent; ++next) {
            node = isTaken[next] ? rig::absent : next;
        }
    }
    return nodes;
}

class SceneEncoder {
public:
    SceneEncoder(const rig::Model& model, GlbDraft& draft)
        : model_(model), draft_(draft), document_(draft.document()), nodes_(numberNodes(model.skeleton)) {}

    void encodeNodes() {
        document_.defaultScene = 0;
        document_.scenes.resize(1);
        document_.nodes.resize(nodes_.size());
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const rig::Joint& joint = model_.skeleton.joints[index];
            const auto& [translation, rotation, scale] = joint.rest;
            tinygltf::Node& node = document_.nodes[nodes_[index]];
            node.name = joint.name;
            // Always one of the three, because tinygltf writes a node without properties as null.
            node.translation = {translation.x, translation.y, translation.z};
            if (rotation != Transform().rotation) {
                const glm::dquat unit = glm::normalize(glm::dquat(rotation));
                node.rotation = {unit.x, unit.y, unit.z, unit.w};
            }
            if (scale != Transform().scale) {
                node.scale = {scale.x, scale.y, scale.z};
            }
            (joint.parent == rig::absent ? document_.scenes[0].nodes : document_.nodes[nodes_[joint.parent]].children)
                .push_back(nodes_[index]);
            draft_.setExtras("nodes", nodes_[index], draft_.parseExtras(joint.extras, "node \"" + joint.label + '"'));
        }
    }

    /// Skins go out even without their meshes: they tell other programs which nodes are bones.
    void encodeSkinsAndInstances() {
        std::vector<int> skins;
        skins.reserve(model_.skins.size());
        for (const rig::Skin& skin : model_.skins) {
            skins.push_back(skin.joints.empty() ? rig::absent : encodeSkin(skin));
        }
        for (const rig::MeshInstance& instance : model_.instances) {
            tinygltf::Node& node = document_.nodes[nodes_[instance.joint]];
            node.mesh = static_cast<int>(instance.mesh);
            node.skin = instance.skin == rig::absent ? rig::absent : skins[instance.skin];
            const auto own =
                std::span(model_.restMorphWeights).subspan(instance.firstMorph, model_.morphCount(instance));
            std::vector<double>& shared = document_.meshes[instance.mesh].weights;
            if (shared.empty()) {
                shared.assign(own.begin(), own.end());
            } else if (!std::ranges::equal(own, shared)) {
                node.weights.assign(own.begin(), own.end());
            }
        }
    }

    void encodeClip(const rig::Clip& clip) {
        Json extras = draft_.parseExtrasAsObject(clip.extras, clipPlace(clip.name));
        gltf::addClipExtras(clip, extras);
        draft_.setExtras("animations", document_.animations.size(), std::move(extras));
        tinygltf::Animation& animation = document_.animations.emplace_back();
        animation.name = clip.name;
        for (const rig::Curve& curve : clip.curves) {
            constexpr std::array paths{"translation", "rotation", "scale", "weights"};
            tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
            channel.sampler = static_cast<int>(animation.samplers.size());
            channel.target_node = nodes_[curve.joint];
            channel.target_path = paths.at(static_cast<std::size_t>(curve.channel));
            animation.samplers.push_back(encodeKeys(curve));
        }
    }

private:
    int encodeSkin(const rig::Skin& source) {
        tinygltf::Skin& skin = document_.skins.emplace_back();
        skin.name = source.name;
        for (const std::uint32_t joint : source.joints) {
            skin.joints.push_back(nodes_[joint]);
        }
        std::vector<glm::mat4> matrices(source.inverseBinds.size());
        std::ranges::transform(source.inverseBinds, matrices.begin(), toMat4);
        skin.inverseBindMatrices = draft_.addFloats(floatsOf(matrices), TINYGLTF_TYPE_MAT4);
        return static_cast<int>(document_.skins.size() - 1);
    }

    tinygltf::AnimationSampler encodeKeys(const rig::Curve& curve) {
        constexpr std::array interpolations{"STEP", "LINEAR", "CUBICSPLINE"};
        constexpr std::array types{TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_SCALAR};
        const auto [times, isNew] = keyTimes_.try_emplace(curve.times);
        if (isNew) {
            times->second = draft_.addFloats(curve.times, TINYGLTF_TYPE_SCALAR, 0, true);
        }
        tinygltf::AnimationSampler sampler;
        sampler.input = times->second;
        sampler.output = draft_.addFloats(curve.values, types.at(static_cast<std::size_t>(curve.channel)));
        sampler.interpolation = interpolations.at(static_cast<std::size_t>(curve.interpolation));
        return sampler;
    }

    const rig::Model& model_;
    GlbDraft& draft_;
    tinygltf::Model& document_;
    std::vector<int> nodes_;
    std::map<std::vector<float>, int> keyTimes_; ///< Their accessors, which most curves of a clip share.
};

} // namespace

Result<std::string> encodeGlb(const rig::Model& model, std::span<const rig::Image> images, const Monitor& monitor,
                              Diagnostics& warnings) {
    for (const rig::Joint& joint : model.skeleton.joints) {
        if (!rig::isFinite(joint.rest)) {
            return failure({}, R"(in metres, it is too far out for glTF; check the project's "scale")",
                           "node \"" + joint.label + '"');
        }
    }
    GlbDraft draft(warnings);
    draft.document().asset.generator = "Sinew";
    draft.setExtras({}, 0, draft.parseExtras(model.extras, {}));
    const Result<std::vector<int>> materials = encodeMaterials(model, images, monitor.part(0.0, 0.5), draft);
    if (!materials) {
        return tl::unexpected(materials.error());
    }
    for (const rig::Mesh& mesh : model.meshes) {
        encodeMesh(mesh, *materials, draft);
    }
    SceneEncoder scene(model, draft);
    scene.encodeNodes();
    scene.encodeSkinsAndInstances();
    for (std::size_t index = 0; index < model.clips.size() && !monitor.stop.stop_requested(); ++index) {
        monitor.report(0.5 + 0.3 * static_cast<double>(index) / static_cast<double>(model.clips.size()),
                       "Writing clips");
        scene.encodeClip(model.clips[index]);
    }
    return monitor.report(0.8, "Writing the file").and_then([&] { return draft.finish(); });
}

} // namespace sinew::io
