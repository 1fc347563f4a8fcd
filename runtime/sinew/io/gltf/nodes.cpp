#include <sinew/io/gltf/parts.h>
#include <sinew/io/gltf/values.h>
#include <sinew/io/import/shear.h>

namespace sinew::io::gltf {
namespace {

Transform restOf(const tinygltf::Node& node, Diagnostics& warnings) {
    if (!node.matrix.empty()) {
        const glm::mat4 matrix = floatsOr(node.matrix, glm::mat4(1.0F), "matrix");
        if (isSheared(matrix)) {
            warnOfShear(node.name, warnings);
        }
        return decompose(toAffine(matrix));
    }
    const glm::vec4 xyzw = floatsOr(node.rotation, glm::vec4(0.0F, 0.0F, 0.0F, 1.0F), "rotation");
    return {floatsOr(node.translation, glm::vec3(0.0F), "translation"), glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z),
            floatsOr(node.scale, glm::vec3(1.0F), "scale")};
}

void readJoints(const tinygltf::Model& document, ImportedModel& draft) {
    std::vector<rig::Joint>& joints = draft.model.skeleton.joints;
    joints.resize(document.nodes.size());
    for (std::int32_t index = 0; index < std::ssize(joints); ++index) {
        const tinygltf::Node& node = document.nodes[index];
        joints[index].name = node.name;
        joints[index].extras = node.extras_json_string;
        joints[index].rest = restOf(node, draft.warnings);
        for (const int child : node.children) {
            std::int32_t& parent = itemAt(joints, child, "node").parent;
            if (parent != rig::absent && parent != index) {
                refuseDamaged("node {} is a child of both node {} and node {}", child, parent, index);
            }
            parent = index;
        }
    }
}

rig::Skin readSkin(const tinygltf::Skin& source, Accessors& accessors) {
    rig::Skin skin{source.name, {source.joints.begin(), source.joints.end()}, {}};
    if (source.inverseBindMatrices < 0) {
        skin.inverseBinds.resize(skin.joints.size());
        return skin;
    }
    for (const glm::mat4& matrix : grouped<glm::mat4>(accessors.floats(source.inverseBindMatrices, 16))) {
        if (skin.inverseBinds.size() < skin.joints.size()) {
            skin.inverseBinds.push_back(toAffine(matrix));
        }
    }
    return skin;
}

/// For each node, whether it is in the scene that the file opens with. Without scenes, all are.
std::vector<char> nodesOnStage(const tinygltf::Model& document) {
    std::vector<char> isOnStage(document.nodes.size(), static_cast<char>(document.scenes.empty()));
    std::vector<int> pending;
    if (!document.scenes.empty()) {
        pending = itemAt(document.scenes, std::max(document.defaultScene, 0), "scene").nodes;
    }
    while (!pending.empty()) {
        const int node = pending.back();
        pending.pop_back();
        if (char& isSeen = itemAt(isOnStage, node, "node"); isSeen == 0) {
            isSeen = 1;
            pending.insert(pending.end(), document.nodes[node].children.begin(), document.nodes[node].children.end());
        }
    }
    return isOnStage;
}

void readInstances(const tinygltf::Model& document, ImportedModel& draft) {
    rig::Model& model = draft.model;
    const std::vector<char> isOnStage = nodesOnStage(document);
    for (std::uint32_t index = 0; index < document.nodes.size(); ++index) {
        const tinygltf::Node& node = document.nodes[index];
        if (node.mesh < 0) {
            continue;
        }
        const rig::Mesh& mesh = itemAt(model.meshes, node.mesh, "mesh");
        if (isOnStage[index] == 0) {
            addWarning(draft.warnings, "mesh \"" + mesh.name + "\"",
                       "a node that holds it is outside the file's main scene, and is not drawn");
            continue;
        }
        model.instances.push_back({index, static_cast<std::uint32_t>(node.mesh), node.skin});
        std::vector<double> weights = node.weights.empty() ? document.meshes[node.mesh].weights : node.weights;
        weights.resize(mesh.targetNames.size());
        model.restMorphWeights.insert(model.restMorphWeights.end(), weights.begin(), weights.end());
    }
}

} // namespace

void readNodes(const tinygltf::Model& document, Accessors& accessors, ImportedModel& draft) {
    readJoints(document, draft);
    for (const tinygltf::Skin& skin : document.skins) {
        draft.model.skins.push_back(readSkin(skin, accessors));
    }
    readInstances(document, draft);
    draft.model.extras = document.extras_json_string;
}

} // namespace sinew::io::gltf
