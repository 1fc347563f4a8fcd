#include <sinew/author/library/add_props.h>

#include <sinew/author/library/insert_joints.h>
#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <numeric>

namespace sinew::author {
namespace {

/// An index into a list that has been put behind `before`.
template <class Index, class List>
void followAppending(Index& index, const List& before) {
    index += static_cast<std::int32_t>(index) == rig::absent ? 0 : static_cast<Index>(before.size());
}

/// `firstJoint` is where the model has the part's joints.
void appendSurfaces(rig::Model& model, rig::Model part, std::uint32_t firstJoint) {
    for (rig::Material& material : part.materials) {
        for (rig::Texture* texture : {&material.baseColorTexture, &material.metallicRoughnessTexture,
                                      &material.normalTexture, &material.occlusionTexture, &material.emissiveTexture}) {
            followAppending(texture->image, model.images);
        }
    }
    for (rig::Mesh& mesh : part.meshes) {
        for (rig::Primitive& primitive : mesh.primitives) {
            followAppending(primitive.material, model.materials);
        }
    }
    for (rig::Skin& skin : part.skins) {
        std::ranges::for_each(skin.joints, [&](std::uint32_t& joint) { joint += firstJoint; });
    }
    for (rig::MeshInstance& instance : part.instances) {
        instance.joint += firstJoint;
        followAppending(instance.mesh, model.meshes);
        followAppending(instance.skin, model.skins);
        followAppending(instance.firstMorph, model.restMorphWeights);
    }
    const auto append = [&](auto list) { std::ranges::move(part.*list, std::back_inserter(model.*list)); };
    append(&rig::Model::images);
    append(&rig::Model::materials);
    append(&rig::Model::meshes);
    append(&rig::Model::skins);
    append(&rig::Model::instances);
    append(&rig::Model::restMorphWeights);
}

/// The joints that the prop adds, its own first. Their parents count from that one.
std::vector<rig::Joint> jointsOfProp(const project::Prop& prop, const rig::ModelPtr& file, const Affine& boneAtRest,
                                     const project::Space& space) {
    const Transform intoUnits{.scale =
                                  rig::undoingScale(decompose(boneAtRest).scale) / static_cast<float>(space.scale)};
    const Transform inMetres{prop.offset.position, prop.offset.rotation, glm::vec3(static_cast<float>(prop.scale))};
    std::vector<rig::Joint> joints{
        {prop.name, prop.name, rig::absent, decompose(toAffine(intoUnits) * toAffine(inMetres))}};
    for (rig::Joint joint : file ? file->skeleton.joints : std::vector<rig::Joint>()) {
        joint.name = joint.label = prop.name + '/' + joint.label;
        joint.ignoresParentScale = joint.ignoresParentScale && joint.parent != rig::absent;
        joint.isControl = false;
        ++joint.parent;
        joints.push_back(std::move(joint));
    }
    return joints;
}

void addProp(rig::Model& model, const project::Prop& prop, const rig::ModelPtr& file, const project::Space& space,
             Diagnostics& diagnostics) {
    const std::size_t bone = model.skeleton.findAll(prop.bone).front();
    std::vector<rig::Joint> joints = jointsOfProp(prop, file, model.skeleton.restMatrices()[bone], space);
    for (const rig::Joint& joint : joints) {
        if (!model.skeleton.findAll(joint.name).empty()) {
            addError(diagnostics, "props." + prop.name,
                     fmt::format(R"(the model has a node "{}" already; give the prop another name)", joint.name));
            return;
        }
    }
    const auto first = static_cast<std::int32_t>(model.skeleton.subtreeEnd(bone));
    for (rig::Joint& joint : joints) {
        joint.parent = joint.parent == rig::absent ? static_cast<std::int32_t>(bone) : joint.parent + first;
    }
    insertJoints(model, first, joints);
    if (file) {
        appendSurfaces(model, withoutClips(*file), first + 1);
    }
}

} // namespace

std::vector<project::Prop> propsFromFiles(const project::Project& project) {
    std::vector<project::Prop> props;
    for (const project::Prop& prop : project.rigging.props) {
        if (!prop.file.empty()) {
            props.push_back({prop.name, prop.file, {}, prop.bone, prop.offset, prop.scale});
        }
    }
    return props;
}

void addProps(rig::Model& model, std::span<const project::Prop> props, std::span<const rig::ModelPtr> files,
              const project::Space& space, Diagnostics& diagnostics) {
    std::vector<std::size_t> waiting(props.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    // One without a name or a bone has its error already.
    std::erase_if(waiting, [&](std::size_t index) { return props[index].name.empty() || props[index].bone.empty(); });
    const auto hasBone = [&](std::size_t index) { return !model.skeleton.findAll(props[index].bone).empty(); };
    for (auto next = std::ranges::find_if(waiting, hasBone); next != waiting.end();
         next = std::ranges::find_if(waiting, hasBone)) {
        addProp(model, props[*next], files[*next], space, diagnostics);
        waiting.erase(next);
    }
    for (const std::size_t index : waiting) {
        const project::Prop& prop = props[index];
        addError(
            diagnostics, "props." + prop.name,
            fmt::format(R"(the model has no bone "{}"{})", prop.bone, suggestion(prop.bone, model.skeleton.labels())));
    }
}

} // namespace sinew::author
