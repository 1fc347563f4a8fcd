#include <sinew/gpu/skin_pass.h>

namespace sinew::gpu {
namespace {

const ProgramRecipe skinRecipe{{"skin.comp", "skinning.glsl"}};

} // namespace

std::size_t SkinPass::bytesFor(const rig::Primitive& primitive) {
    return std::max((primitive.targets.size() + 1) * primitive.positions.size() * 2 * sizeof(glm::vec4),
                    std::span(primitive.influences).size_bytes());
}

SkinPass::SkinPass(const rig::Primitive& primitive)
    : vertexCount_(static_cast<int>(primitive.positions.size())),
      influenceCount_(static_cast<int>(primitive.influencesPerVertex)),
      targetCount_(static_cast<int>(primitive.targets.size())) {
    std::vector<glm::vec4> rest;
    const auto add = [&](const std::vector<glm::vec3>& positions, const std::vector<glm::vec3>& normals) {
        for (std::size_t vertex = 0; vertex < primitive.positions.size(); ++vertex) {
            rest.emplace_back(positions.empty() ? glm::vec3(0.0F) : positions[vertex], 0.0F);
            rest.emplace_back(normals.empty() ? glm::vec3(0.0F) : normals[vertex], 0.0F);
        }
    };
    add(primitive.positions, primitive.normals);
    for (const rig::MorphTarget& target : primitive.targets) {
        add(target.positions, target.normals);
    }
    rest_.assign(rest);
    influences_.assign(primitive.influences);
}

void SkinPass::run(Programs& programs, const Job& job) const {
    const Uniforms uniforms =
        programs.use(skinRecipe, job.isSkinned && job.usesDualQuaternions ? dualQuaternionFeature : 0);
    for (const auto& [name, run] :
         {std::pair("matrixRun", job.matrices), {"weightRun", job.morphWeights}, {"vertexRun", job.vertices}}) {
        uniforms.set(name, std::array{static_cast<int>(run.first), static_cast<int>(run.stride)});
    }
    uniforms.set("vertexCount", vertexCount_);
    uniforms.set("influenceCount", job.isSkinned ? influenceCount_ : 0);
    uniforms.set("targetCount", targetCount_);
    dispatch({rest_.name(), influences_.name(), job.matrices.buffer, job.morphWeights.buffer, job.vertices.buffer},
             std::min(groupsForItems(vertexCount_), mostGroups), job.characters);
}

} // namespace sinew::gpu
