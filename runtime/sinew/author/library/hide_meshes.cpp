#include <sinew/author/library/hide_meshes.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <set>

namespace sinew::author {
namespace {

std::set<std::size_t> jointsOfMeshes(const rig::Model& model, std::span<const std::string> names, const char* key,
                                     const char* effect, Diagnostics& diagnostics) {
    std::vector<std::string> labels;
    labels.reserve(model.instances.size());
    for (const rig::MeshInstance& instance : model.instances) {
        labels.push_back(model.skeleton.joints[instance.joint].label);
    }
    std::set<std::size_t> joints;
    for (const std::string& name : names) {
        std::vector<std::size_t> found = model.skeleton.findAll(name);
        std::erase_if(found, [&](std::size_t joint) { return model.instanceOn(joint) == nullptr; });
        if (found.empty()) {
            addWarning(diagnostics, key,
                       fmt::format(R"(the model has no mesh on a node "{}", so nothing is {} for it{})", name, effect,
                                   suggestion(name, labels)));
        }
        joints.insert(found.begin(), found.end());
    }
    return joints;
}

} // namespace

void hideMeshes(rig::Model& model, std::span<const std::string> names, Diagnostics& diagnostics) {
    const std::set<std::size_t> joints = jointsOfMeshes(model, names, "hidden", "hidden", diagnostics);
    std::erase_if(model.instances, [&](const rig::MeshInstance& instance) { return joints.contains(instance.joint); });
    std::vector<float> weights;
    for (rig::MeshInstance& instance : model.instances) {
        const auto own = std::span(model.restMorphWeights).subspan(instance.firstMorph, model.morphCount(instance));
        instance.firstMorph = static_cast<std::uint32_t>(weights.size());
        weights.insert(weights.end(), own.begin(), own.end());
    }
    model.restMorphWeights = std::move(weights);
    for (rig::Clip& clip : model.clips) {
        std::erase_if(clip.curves, [&](const rig::Curve& curve) {
            return curve.channel == rig::Channel::MorphWeights && joints.contains(curve.joint);
        });
    }
}

void applyMeshSettings(rig::Model& model, const project::Project& project, Diagnostics& diagnostics) {
    const std::set<std::size_t> dual =
        jointsOfMeshes(model, project.dualQuaternion, "dualQuaternion", "changed", diagnostics);
    for (rig::MeshInstance& instance : model.instances) {
        instance.usesDualQuaternions = instance.usesDualQuaternions || dual.contains(instance.joint);
    }
    hideMeshes(model, project.hidden, diagnostics);
}

} // namespace sinew::author
