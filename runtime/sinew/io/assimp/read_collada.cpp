#include <sinew/io/assimp/collada_text.h>
#include <sinew/io/assimp/conversions.h>
#include <sinew/io/assimp/scene.h>
#include <sinew/io/import/convert_space.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/shear.h>
#include <sinew/io/import/still_curves.h>

#include <assimp/scene.h>

#include <algorithm>

namespace sinew::io {
namespace {

/// Gives the joints the file's names back. Returns their indices by either name: a skin can use both.
std::map<std::string, std::int32_t> nameColladaJoints(const assimp::Scene& scene, const assimp::ColladaText& tidy,
                                                      ImportedModel& draft) {
    std::map<std::string, std::int32_t> indices;
    for (std::int32_t index = 0; index < std::ssize(scene.nodes()); ++index) {
        rig::Joint& joint = draft.model.skeleton.joints[index];
        indices.emplace(joint.name, index);
        if (const auto node = tidy.nodes.find(joint.name); node != tidy.nodes.end()) {
            joint.name = node->second.name;
            joint.isBone = node->second.isJoint;
            indices.emplace(joint.name, index);
        }
        if (isSheared(assimp::toGlm(scene.nodes()[index]->mTransformation))) {
            warnOfShear(joint.name, draft.warnings);
        }
    }
    return indices;
}

} // namespace

ImportedModel readCollada(const SourceFile& file) {
    ImportedModel draft;
    const assimp::ColladaText tidy = assimp::tidyCollada(file.bytes, draft.warnings);
    const assimp::Scene scene(file, tidy.text);
    scene.readJoints(draft);
    const std::map<std::string, std::int32_t> indices = nameColladaJoints(scene, tidy, draft);
    const auto findJoint = [&](const std::string& name) {
        return indices.contains(name) ? indices.at(name) : rig::absent;
    };
    for (std::uint32_t joint = 0; joint < scene.nodes().size(); ++joint) {
        scene.readMesh(*scene.nodes()[joint], joint, findJoint, draft);
    }
    scene.readMaterials(draft);
    scene.readClips(draft);
    for (rig::Clip& clip : draft.model.clips) {
        // Assimp puts a prefix before the name.
        const auto named =
            std::ranges::find_if(tidy.clipNames, [&](const auto& entry) { return clip.name.ends_with(entry.first); });
        clip.name = named == tidy.clipNames.end() ? "" : named->second;
        if (named == tidy.clipNames.end() && tidy.clipNames.size() > 1) {
            addWarning(
                draft.warnings, {},
                "clips of equal length that each move one node are played as a single clip. Export it as glTF or FBX");
        }
        clip.fps = tidy.fps;
        dropStillCurves(clip, draft.model.skeleton);
    }
    // Assimp's root holds the file's unit and up axis.
    const glm::mat3 root(assimp::toGlm(scene.get().mRootNode->mTransformation));
    const float metresPerUnit = glm::length(root[0]);
    convertSpace(draft.model, root / metresPerUnit, metresPerUnit);
    return draft;
}

} // namespace sinew::io
