#include <sinew/character.h>
#include <sinew/pack.h>

#include <iostream>

int main() {
    const auto [definition, diagnostics] = sinew::loadPack("hero.sinewpack");
    if (!definition) {
        std::cerr << sinew::describe(diagnostics.back()) << '\n';
        return 1;
    }
    sinew::Character hero(definition);
    hero.send("WAVE");
    for (int frame = 0; frame < 60; ++frame) {
        hero.tick(1.0 / 60.0);
    }
    std::cout << "The hand is " << hero.pose().model(definition->findJoint("hand.R")).position().y << " m up\n";
}
