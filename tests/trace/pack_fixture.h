#pragma once

#include <sinew/character/definition_data.h>
#include <sinew/pack.h>
#include <sinew/trace/pack/pack_content.h>

#include <tests/support/definitions.h>
#include <tests/support/random_model.h>
#include <tests/trace/whole_project.h>

namespace sinew::test {

/// A small model in which no field keeps its default.
inline rig::Model wholeModel() {
    rig::Model model = randomModel(4, 6, 3, 0.5F);
    const std::vector<glm::vec3> corners{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    model.meshes[0].primitives = {
        {.positions = corners,
         .normals = std::vector(3, glm::vec3(0, 0, 1)),
         .tangents = std::vector(3, glm::vec4(1, 0, 0, -1)),
         .uvs = std::vector(3, glm::vec2(0.25F)),
         .secondUvs = std::vector(3, glm::vec2(0.75F)),
         .colors = std::vector(3, glm::vec4(0.5F)),
         .indices = {0, 1, 2},
         .influencesPerVertex = 1,
         .influences = std::vector(3, rig::Influence{1, 1.0F}),
         .targets = std::vector(5, rig::MorphTarget{corners, std::vector(3, glm::vec3(0.1F))}),
         .material = 0}};
    model.images = {{"skin.png", 2, 1, {1, 2, 3, 4, 5, 6, 7, 8}}};
    const auto texture = [](float scale) {
        return rig::Texture{0, 1, glm::mat3(scale), rig::Wrap::Clamp, rig::Wrap::Mirror, true};
    };
    model.materials = {{"cloth",
                        {0.1F, 0.2F, 0.3F, 0.4F},
                        0.5F,
                        0.6F,
                        {0.7F, 0.8F, 0.9F},
                        texture(2),
                        texture(3),
                        texture(4),
                        texture(5),
                        texture(6),
                        1.5F,
                        0.25F,
                        rig::AlphaMode::Blend,
                        0.125F,
                        true,
                        true,
                        "[1]"}};
    model.skeleton.joints[1].extras = "[2]";
    model.skeleton.joints[1].ignoresParentScale = true;
    model.meshes[0].extras = "[3]";
    model.clips[0].extras = "[4]";
    model.clips[0].alias = "take";
    model.extras = "[5]";
    return model;
}

inline DefinitionPtr wholeDefinition() {
    return define(std::make_shared<const rig::Model>(wholeModel()), wholeProject);
}

inline trace::Bytes packOf(const Definition& definition) {
    return trace::encodePack(*definition.data().model, definition.data().project, "{}").value();
}

inline void playAtRandom(Character& character, Random& random) {
    constexpr std::array events{"SWAP", "FIRE", "JUMP"};
    if (random.oneIn(4)) {
        character.send(events.at(random.below(events.size())));
    }
    if (random.oneIn(5)) {
        character.set(ParameterHandle{0}, double{random.between(0.0F, 1.0F)});
    }
    character.tick(random.between(0.0F, 0.1F));
}

} // namespace sinew::test
