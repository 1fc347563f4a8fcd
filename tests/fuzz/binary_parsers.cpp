// An input's first byte says which layer gets the rest, since few changes would pass the checksum above it.

#include <tests/fuzz/parsers.h>

#include <sinew/character/capture.h>
#include <sinew/character/character_state.h>
#include <sinew/io/script/script_file.h>
#include <sinew/trace/pack/import_message.h>
#include <sinew/trace/replay.h>
#include <sinew/trace/snapshot.h>

#include <tests/trace/pack_fixture.h>

namespace sinew::test::fuzz {
namespace {

enum PackLayer : char { PackFile, PackContent, ImportersMessage, PackLayers };
enum TakeLayer : char { TakeFile, TakeContents, SnapshotAndCalls, TakeLayers };

struct ScriptedRun {
    std::vector<Character> moments;
    std::vector<std::string> calls; ///< From each moment to the next.
};

const ScriptedRun& scriptedRun() {
    static const ScriptedRun run = [] {
        Diagnostics none;
        Character character(richDefinition());
        character.keepHistory(60.0);
        trace::runScript(io::parseScript(io::Json::parse(storedFormat("script.json")), *richDefinition(), none),
                         character, [](std::int64_t) { return true; });
        ScriptedRun made;
        trace::Player player(CharacterState::historyOf(character), 0);
        do {
            if (!made.calls.empty()) {
                made.calls.back() += textOf(player.calls());
            }
            if (player.tick() % 8 == 0) {
                made.moments.push_back(player.character());
                made.calls.emplace_back();
            }
        } while (player.step());
        return made;
    }();
    return run;
}

/// A moment of the scripted run, changes to its bytes, and then calls.
void feedSnapshot(std::string_view input) {
    Character character = scriptedRun().moments[takeNumber(input, 1) % scriptedRun().moments.size()];
    std::string bytes = textOf(character.bytes());
    for (std::size_t changes = takeNumber(input, 1) % 8; changes > 0; --changes) {
        const std::size_t at = takeNumber(input, 2) % bytes.size();
        takeBytes(input, takeNumber(input, 1) % 8 + 1).copy(&bytes[at], bytes.size() - at);
    }
    if (trace::restoreUntrusted(character, bytesOf(bytes))) {
        tape::Reader calls(bytesOf(input));
        for (int tick = 0; tick < 12 && !calls.rest().empty(); ++tick) {
            trace::playCalls(calls, character);
        }
        exercise(character);
    }
}

void replayTake(const trace::TakeRecords& records) {
    if (const Result<trace::Take> take = trace::decodeTake(records)) {
        trace::check(*take, take->definition);
    }
}

} // namespace

void feedPack(std::string_view input) {
    const std::size_t layer = takeNumber(input, 1) % PackLayers;
    if (layer == ImportersMessage) {
        trace::decodeMessage({bytesOf(input).begin(), bytesOf(input).end()});
        return;
    }
    const DefinitionResult loaded =
        layer == PackFile ? loadPack(bytesOf(input)) : loadPack(*trace::seal(bytesOf(input)));
    require(hasErrors(loaded.diagnostics) == !loaded.definition, "a refused pack has an error");
    if (loaded.definition) {
        Character character(loaded.definition);
        exercise(character);
        rig::meshBounds(*loaded.definition->data().model, capturePose(*loaded.definition, character.pose()));
    }
}

Seeds packSeeds() {
    const trace::Bytes pack = packOf(*wholeDefinition());
    Seeds seeds{char{PackFile} + textOf(pack), char{PackContent} + textOf(*trace::unseal(pack))};
    // Rigging and locomotion too, with the mesh left out and two keys a curve, so that it is small.
    rig::Model model = *richDefinition()->data().model;
    model.images.clear();
    model.materials.clear();
    std::ranges::for_each(model.meshes, [](rig::Mesh& mesh) { mesh.primitives.clear(); });
    for (rig::Clip& clip : model.clips) {
        clip.curves.resize(std::min<std::size_t>(clip.curves.size(), 2));
    }
    seeds.push_back(char{PackContent} +
                    textOf(*trace::unseal(trace::encodePack(model, richDefinition()->data().project, "{}").value())));
    std::ignore = trace::encodeMessage({.kind = trace::ImportMessage::Kind::Outcome, .model = wholeModel()},
                                       [&](auto bytes) { seeds.push_back(char{ImportersMessage} + textOf(bytes)); });
    return seeds;
}

void feedRecording(std::string_view input) {
    static const trace::Bytes pack = packOf(*wholeDefinition());
    const std::size_t layer = takeNumber(input, 1) % TakeLayers;
    if (layer == SnapshotAndCalls) {
        feedSnapshot(input);
    } else if (layer == TakeFile) {
        std::ignore = trace::splitTake({bytesOf(input).begin(), bytesOf(input).end()}).map(replayTake);
    } else {
        trace::TakeRecords records{nullptr, {{trace::Record::Pack, pack}}};
        while (!input.empty()) {
            const auto kind = static_cast<trace::Record>(takeNumber(input, 1));
            records.entries.push_back({kind, bytesOf(takeBytes(input, takeNumber(input, 2)))});
        }
        replayTake(records);
    }
}

Seeds recordingSeeds() {
    Seeds seeds{char{TakeFile} + storedFormat("run.sinewtake"), {char{TakeContents}}};
    Character character(loadPack(packOf(*wholeDefinition())).definition);
    character.keepHistory(60.0);
    Random random(1);
    for (int tick = 0; tick < 30; ++tick) {
        playAtRandom(character, random);
    }
    const trace::TakeRecords records = *trace::splitTake(
        *trace::encodeTake(CharacterState::historyOf(character), character.definition(), "{}", {}, {.first = 20}));
    for (const auto& [kind, content] : std::span(records.entries).subspan(1)) {
        seeds[1] += static_cast<char>(kind) + counted(textOf(content));
    }
    for (std::size_t moment = 0; moment < scriptedRun().moments.size(); ++moment) {
        // One change, of the lowest byte of its time.
        seeds.push_back(std::string{SnapshotAndCalls, static_cast<char>(moment), 1, 0, 8, 0, 0} +
                        scriptedRun().calls[moment]);
    }
    return seeds;
}

} // namespace sinew::test::fuzz
