// A game with no window: a few characters that come and go, with the last minute of each kept for the editor.
//
//     example_game PACK [--token TEXT] [--port N] [--seconds S] [--take FILE]
//
// With a token it listens for the editor. With --take it writes the hero's last minute as it ends.

#include <sinew/link.h>
#include <sinew/pack.h>
#include <sinew/take.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <map>
#include <thread>

namespace {

constexpr int rate = 60;

sinew::CharacterId spawn(sinew::World& world, const sinew::DefinitionPtr& definition, const char* name, double x) {
    sinew::Character character(definition, {.name = name});
    character.keepHistory(60.0);
    character.teleport({.position = {x, 0.0, 0.0}});
    return world.add(std::move(character));
}

/// Names that the pack lacks do nothing. They are looked up each time, so a pushed project needs no care.
void play(sinew::Character& character, int frame) {
    const double time = static_cast<double>(frame) / rate + character.placement().position.x;
    character.set(character.definition()->findParameter("speed"), 1.5 + 1.2 * std::sin(0.4 * time));
    if (frame % (7 * rate) == 5 * rate && character.identity().name == "guard") {
        character.send("WAVE");
    }
}

bool report(const sinew::Diagnostics& diagnostics) {
    for (const sinew::Diagnostic& diagnostic : diagnostics) {
        std::cerr << sinew::describe(diagnostic) << '\n';
    }
    return !sinew::hasErrors(diagnostics);
}

} // namespace

int main(int argc, char** argv) {
    std::map<std::string, std::string> options{{"--port", std::to_string(sinew::link::usualPort)},
                                               {"--seconds", "inf"}};
    for (int index = 2; index + 1 < argc; index += 2) {
        options[argv[index]] = argv[index + 1];
    }
    if (argc % 2 != 0 || argv[1][0] == '-') {
        std::cerr << "Usage: example_game PACK [--token TEXT] [--port N] [--seconds S] [--take FILE]\n";
        return 2;
    }
    const auto [definition, diagnostics] = sinew::loadPack(argv[1]);
    if (!report(diagnostics)) {
        return 1;
    }
    std::optional<sinew::link::Server> link;
    if (options.contains("--token")) {
        link.emplace(sinew::link::Options{
            .token = options["--token"],
            .port = static_cast<std::uint16_t>(std::strtoul(options["--port"].c_str(), nullptr, 10))});
        if (!link->problem().empty()) {
            std::cerr << link->problem() << '\n';
            return 1;
        }
        std::cout << "Listening on port " << link->port() << '\n' << std::flush;
    }

    sinew::World world;
    const sinew::CharacterId hero = spawn(world, definition, "hero", 0.0);
    spawn(world, definition, "guard", 2.0);
    sinew::CharacterId visitor;
    const double frames = rate * std::strtod(options["--seconds"].c_str(), nullptr);
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        if (frame % (4 * rate) == rate && !world.remove(visitor)) {
            visitor = spawn(world, world.find(hero)->definition(), "visitor", -2.0);
        }
        for (sinew::Character& character : world.characters()) {
            play(character, frame);
        }
        world.tick(1.0 / rate);
        if (link) {
            link->update(world);
            std::this_thread::sleep_until(start + std::chrono::microseconds(1'000'000LL * frame / rate));
        }
    }
    return !options.contains("--take") ||
                   report(sinew::writeTake(*world.find(hero), options["--take"], "From the example game"))
               ? 0
               : 1;
}
