#include <tests/fuzz/parsers.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/files.h>
#include <sinew/io/script/trace_json.h>
#include <sinew/pack.h>

#include <tests/support/paths.h>

namespace sinew::test::fuzz {

const std::map<std::string, Parser>& parsers() {
    static const std::map<std::string, Parser> all{{"blender", {.feed = feedBlender, .takesJson = true}},
                                                   {"guard", {feedGuard}},
                                                   {"link", {feedLink, linkSeeds}},
                                                   {"pack", {feedPack, packSeeds}},
                                                   {"project", {feedProject, projectSeeds, true}},
                                                   {"recording", {feedRecording, recordingSeeds}},
                                                   {"script", {feedScript, scriptSeeds, true}},
                                                   {"tidy", {feedTidy, scriptSeeds}}};
    return all;
}

std::string storedFormat(const char* name) {
    return io::readFile(sourceDirectory() / "tests/formats/version1" / name).value();
}

const DefinitionPtr& richDefinition() {
    static const DefinitionPtr definition = loadPack(bytesOf(storedFormat("hero.sinewpack"))).definition;
    return definition;
}

void exercise(Character& character) {
    const std::vector<std::string>& events = character.definition()->data().chart.events;
    for (std::size_t tick = 0; tick < 6; ++tick) {
        character.activeLayers();
        character.locomotion();
        character.locomotionChoice();
        character.tick(tick % 3 == 2 ? 0.25 : 0.02);
        if (tick < events.size()) {
            character.send(events[tick]);
        }
        if (tick == 1) {
            character.move({1.0, 0.0, 1.0});
        }
    }
    character.faults();
    io::traceLine(character, 0, 0.0, false);
}

void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

} // namespace sinew::test::fuzz
