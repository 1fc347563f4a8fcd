#include <sinew/character.h>
#include <sinew/pack.h>

#include <iostream>

int main(int argc, char** argv) {
    static std::pmr::synchronized_pool_resource pool; // The game's own allocator, if it has one.
    sinew::setAllocator(&pool);
    const auto [definition, diagnostics] = sinew::loadPack(argc > 1 ? argv[1] : "mannequin.sinewpack");
    for (const sinew::Diagnostic& diagnostic : diagnostics) {
        std::cerr << sinew::describe(diagnostic) << '\n';
    }
    if (!definition) {
        return 1;
    }
    // Names are looked up once.
    const sinew::ParameterHandle speed = definition->findParameter("speed");
    const sinew::JointHandle hand = definition->findJoint("hand.R");
    const sinew::SkinHandle skin{0};
    std::vector<sinew::Affine> skinMatrices(definition->skinSize(skin));

    sinew::Character hero(definition);
    hero.teleport({.position = {4.0, 0.0, 0.0}, .heading = 90.0});
    hero.set(speed, 0.0);
    hero.send("WAVE");
    for (int frame = 0; frame < 60; ++frame) {
        hero.tick(1.0 / 60.0);
        hero.pose().skinMatrices(skin, skinMatrices);
    }
    const glm::mat4 handInWorld = toMat4(toAffine(hero.placement()) * hero.pose().model(hand));

    // For an engine that is Z-up and left-handed: each column is where one of Sinew's axes points there.
    const glm::mat4 toEngine(glm::mat3({0, -1, 0}, {0, 0, 1}, {1, 0, 0}));
    const glm::mat4 handInEngine = toEngine * handInWorld * glm::inverse(toEngine);
    std::cout << "The hand is " << handInEngine[3].z << " m up\n";
}
