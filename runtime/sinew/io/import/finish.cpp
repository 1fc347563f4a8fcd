#include <sinew/io/import/finish.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>
#include <sinew/rig/soundness.h>

#include <set>

namespace sinew::io {
namespace {

void finishMaterial(rig::Material& material) {
    if (!rig::hasFiniteNumbers(material)) {
        refuseDamaged("material \"{}\" has a number that is not finite", material.name);
    }
    material.baseColor = glm::clamp(material.baseColor, 0.0F, 1.0F);
    material.metallic = std::clamp(material.metallic, 0.0F, 1.0F);
    material.roughness = std::clamp(material.roughness, 0.0F, 1.0F);
}

void finishNames(rig::Model& model) {
    const auto repair = [](auto& items) {
        for (auto& item : items) {
            item.name = asUtf8(item.name);
        }
    };
    repair(model.skeleton.joints);
    repair(model.meshes);
    repair(model.skins);
    repair(model.materials);
    repair(model.images);
    repair(model.clips);
    for (rig::Clip& clip : model.clips) {
        clip.alias = asUtf8(clip.alias);
    }
    for (rig::Mesh& mesh : model.meshes) {
        std::ranges::transform(mesh.targetNames, mesh.targetNames.begin(), asUtf8);
    }
}

void finishWarnings(Diagnostics& warnings) {
    std::set<std::string> seen;
    std::erase_if(warnings, [&](const Diagnostic& warning) { return !seen.insert(describe(warning)).second; });
    for (Diagnostic& warning : warnings) {
        warning.place = asUtf8(warning.place);
        warning.message = asUtf8(warning.message);
    }
}

} // namespace

void finishModel(ImportedModel& draft, const std::string& fileStem) {
    if (draft.model.skeleton.joints.empty()) {
        refuse("the file has no nodes, so there is nothing to show. Export it again with the character selected");
    }
    limits::joints.check(static_cast<double>(draft.model.skeleton.joints.size()));
    finishNames(draft.model);
    finishSkeleton(draft.model);
    finishMeshes(draft.model);
    std::ranges::for_each(draft.model.materials, finishMaterial);
    finishClips(draft, asUtf8(fileStem));
    finishWarnings(draft.warnings);
}

} // namespace sinew::io
