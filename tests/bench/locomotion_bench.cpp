#include <tests/bench/locomotion_bench.h>

#include <sinew/character/character_state.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>
#include <sinew/load.h>

#include <tests/support/paths.h>

#include <benchmark/benchmark.h>

namespace sinew::test {
namespace {

using motion::MatchDatabase;

constexpr double walkerTick = 1.0 / 60.0;

DefinitionPtr loadWalker(const io::Json& project, const ScratchFolder& folder) {
    return loadDefinition(folder.write("walker.sinew", project.dump())).definition;
}

/// A new heading, gait or halt every two seconds.
void steerAtTimes(Character& character, std::int64_t tick) {
    if (tick % 120 == 0) {
        const std::int64_t round = tick / 120;
        character.move(motion::raised(motion::toward(1.9 * static_cast<double>(round)) * (round % 5 == 4 ? 0.0 : 1.0)),
                       round % 3 == 2 ? runGait : walkGait);
    }
}

const DefinitionPtr& o3deMatcher() {
    static const DefinitionPtr definition = [] {
        const ScratchFolder folder;
        io::Json project = io::newProject(dataFile("mocap/o3de/Walk1.fbx").string());
        io::addImports(project, folder.path(), std::array{dataFile("mocap/o3de")});
        for (const auto& entry : std::filesystem::directory_iterator(dataFile("mocap/o3de"))) {
            if (entry.path().extension() == ".fbx") {
                project["locomotion"]["match"].push_back(entry.path().stem().string());
            }
        }
        return loadWalker(project, folder);
    }();
    return definition;
}

/// The queries are those of a character that is steered about, and no search is given a cost to beat.
void runSearch(benchmark::State& state, bool isBrute) {
    const MatchDatabase& database = o3deMatcher()->data().locomotion.repertoire->sets.front().database;
    Character character(o3deMatcher());
    std::vector<MatchDatabase::Features> queries;
    for (std::int64_t tick = 0; tick < 3600; ++tick) {
        steerAtTimes(character, tick);
        if (tick % 6 == 0) {
            queries.push_back(CharacterState(character).controller().query());
        }
        character.tick(walkerTick);
    }
    std::vector<MatchDatabase::Features> rows;
    for (std::uint32_t frame = 0; frame < database.frames().size(); ++frame) {
        rows.push_back(database.featuresOf(frame));
    }
    const auto bruteForce = [&](const MatchDatabase::Features& query) {
        return std::ranges::min_element(rows, {}, [&](const auto& row) { return MatchDatabase::costOf(query, row); }) -
               rows.begin();
    };
    if (!std::ranges::all_of(queries,
                             [&](const auto& query) { return database.search(query).frame == bruteForce(query); })) {
        state.SkipWithError("a search did not find what brute force finds");
    }
    while (state.KeepRunningBatch(std::ssize(queries))) {
        for (const MatchDatabase::Features& query : queries) {
            benchmark::DoNotOptimize(isBrute ? bruteForce(query) : database.search(query).frame);
        }
    }
    state.counters["frames"] = static_cast<double>(rows.size());
}

/// 1,000 mannequins on a slope, each steered at its own times, with an upper layer and a gaze.
void runWalkers(benchmark::State& state) {
    const ScratchFolder folder;
    io::Json project = io::Json::parse(R"({"sinew": 1,
        "locomotion": {"idle": "Idle_Loop", "gaits": {"walk": "Walk_Loop", "run": "Jog_Fwd_Loop"}, "feet": true},
        "ik": {"gaze": {"type": "lookAt", "bone": "DEF-head", "axis": [0, 0, 1], "target": [3, 2, 9]}},
        "machine": {"type": "parallel", "states": {"legs": {"meta": {"animation": {"locomotion": true}}},
            "arms": {"meta": {"animation": {"clip": "Pistol_Idle_Loop", "layer": "upper", "boneMask": {"include": ["DEF-spine.002"]}}}}}}})");
    project["model"] = dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf").string();
    std::vector<Character> crowd(1000, Character(loadWalker(project, folder)));
    std::int64_t round = 0;
    const auto tickAll = [&] {
        for (std::int64_t tick = ++round; Character & character : crowd) {
            steerAtTimes(character, tick += 7);
            character.advance(walkerTick);
            for (const Foot foot : {Foot::Left, Foot::Right}) {
                character.setGround(foot, Ground{character.placement().position, {0.1, 1.0, 0.1}});
            }
            character.finish();
        }
    };
    while (round < 120) {
        tickAll();
    }
    while (state.KeepRunningBatch(std::ssize(crowd))) {
        tickAll();
    }
}

} // namespace

void registerLocomotionBenchmarks() {
    if (std::filesystem::exists(dataFile("mocap/o3de"))) {
        benchmark::RegisterBenchmark("a search of the O3DE takes", runSearch, false);
        benchmark::RegisterBenchmark("the same search by brute force", runSearch, true);
        benchmark::RegisterBenchmark("a character with locomotion, feet, an upper layer and a gaze", runWalkers);
    }
}

} // namespace sinew::test
