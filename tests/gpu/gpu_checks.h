#pragma once

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/gpu/headless_context.h>
#include <sinew/gpu/single_pose.h>

#include <tests/support/random_model.h>

namespace sinew::test {

/// Of a context that lasts as long as the program. It throws if that cannot pose, so that no test passes on the CPU.
inline gpu::Device testDevice() {
    static const std::unique_ptr<gpu::HeadlessContext> context = gpu::HeadlessContext::create();
    if (!context || !context->makeCurrent() || !gpu::currentDevice().computes()) {
        throw std::runtime_error("these tests need OpenGL 4.3 through EGL");
    }
    return gpu::currentDevice();
}

/// Of any entry. A number that is not finite is infinitely far.
inline float gapBetween(std::span<const Affine> a, std::span<const Affine> b) {
    float gap = a.size() == b.size() ? 0.0F : INFINITY;
    for (std::size_t index = 0; index < std::min(a.size(), b.size()); ++index) {
        for (int entry = 0; entry < 12; ++entry) {
            const float own = std::abs(a[index].rows[entry / 4][entry % 4] - b[index].rows[entry / 4][entry % 4]);
            gap = std::isfinite(own) ? std::max(gap, own) : INFINITY;
        }
    }
    return gap;
}

inline float gapBetween(const Affine& a, const Affine& b) {
    return gapBetween(std::span(&a, 1), std::span(&b, 1));
}

/// A random model whose mesh has vertices, each with six weights and five morph offsets, and a rigid copy of it.
inline rig::Model randomSkinnedModel(std::uint32_t seed, std::size_t joints, std::size_t clips) {
    rig::Model model = randomModel(seed, joints, clips);
    Random random(seed);
    rig::Primitive primitive{.influencesPerVertex = 6};
    primitive.targets.resize(5);
    for (int vertex = 0; vertex < 90; ++vertex) {
        primitive.positions.push_back(random.vector(-0.3F, 0.3F));
        primitive.normals.push_back(glm::normalize(random.vector(-1.0F, 1.0F)));
        for (const float weight : {0.5F, 0.2F, 0.15F, 0.1F, 0.05F, 0.0F}) {
            primitive.influences.push_back({static_cast<std::uint32_t>(random.below(joints)), weight});
        }
        for (rig::MorphTarget& target : primitive.targets) {
            target.positions.push_back(random.vector(-0.05F, 0.05F));
        }
    }
    model.meshes[0].primitives = {primitive};
    primitive.targets.clear();
    primitive.influences.clear();
    primitive.influencesPerVertex = 0;
    model.meshes.push_back({"rigid", {primitive}});
    model.instances.push_back({.joint = 1, .mesh = 1, .firstMorph = 5});
    return model;
}

/// The CPU's pose of a copy, in the world.
inline rig::PosedModel posedOnCpu(Character character) {
    character.updatePose();
    const Definition& definition = *character.definition();
    return capturePose(definition, character.pose(), toAffine(character.placement()));
}

/// The largest difference of any joint's matrix, skin matrix or morph weight. The crowd must keep its joints.
inline float gapToCpu(const gpu::Crowd& crowd, const World& world) {
    float gap = 0.0F;
    for (const gpu::Batch& batch : crowd.batches()) {
        const std::size_t morphs = batch.definition->morphCount();
        const auto matrices = gpu::readBack<Affine>(batch.matrices, 0, batch.characters.size() * batch.matricesEach);
        const auto weights = gpu::readBack<float>(batch.morphWeights, 0, batch.characters.size() * morphs);
        for (std::size_t member = 0; member < batch.characters.size(); ++member) {
            const rig::PosedModel wanted = posedOnCpu(world.characters()[batch.characters[member]]);
            const std::span own = std::span(matrices).subspan(member * batch.matricesEach, batch.matricesEach);
            gap = std::max(gap, gapBetween(own.subspan(batch.firstJoint), wanted.joints));
            for (std::size_t skin = 0; skin < wanted.skins.size(); ++skin) {
                gap = std::max(gap, gapBetween(own.subspan(batch.firstOfSkin[skin], wanted.skins[skin].size()),
                                               wanted.skins[skin]));
            }
            for (std::size_t morph = 0; morph < morphs; ++morph) {
                gap = std::max(gap, std::abs(weights[member * morphs + morph] - wanted.morphWeights[morph]));
            }
        }
    }
    return gap;
}

inline void runFrame(gpu::Crowd& crowd, World& world, double dt) {
    crowd.tick(world, dt);
    crowd.upload();
    crowd.pose();
}

} // namespace sinew::test
