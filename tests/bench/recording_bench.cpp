#include <tests/bench/recording_bench.h>

#include <sinew/character/character_state.h>
#include <sinew/link.h>
#include <sinew/load.h>
#include <sinew/trace/take_file.h>

#include <tests/support/paths.h>

#include <benchmark/benchmark.h>

#include <chrono>

namespace sinew::test {
namespace {

constexpr std::int64_t tenMinutesOfTicks = 36'000;

Character sampleToRecord(double keptSeconds) {
    Character character(loadDefinition(sampleFile("mannequin.sinew")).definition);
    if (keptSeconds > 0.0) {
        character.keepHistory(keptSeconds);
    }
    character.send("STOP");
    character.send("DRIVE");
    return character;
}

/// As a game would: the stick and a parameter in every tick, and an event now and then.
void playAsGame(Character& character, std::int64_t tick) {
    const double time = static_cast<double>(tick) / 60.0;
    character.move({std::sin(0.3 * time), 0.0, std::cos(0.3 * time)});
    character.set(ParameterHandle{0}, 1.5 + std::sin(time));
    if (tick % 240 == 0) {
        character.send("WAVE");
    }
    character.tick(1.0 / 60.0);
}

double secondsFor(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Each is to a chunk's last tick, which is the furthest from a snapshot.
void seekInTenMinutes(benchmark::State& state) {
    Character character = sampleToRecord(600.0);
    for (std::int64_t tick = 0; tick < tenMinutesOfTicks; ++tick) {
        playAsGame(character, tick);
    }
    const trace::HistoryPtr history = CharacterState::historyOf(character);
    for (std::int64_t chunk = 0; state.KeepRunning();
         chunk = (chunk + 37) % (tenMinutesOfTicks / History::ticksPerChunk)) {
        benchmark::DoNotOptimize(trace::Player(history, (chunk + 1) * History::ticksPerChunk - 1).tick());
    }
    const auto takeBytes = [&](std::int64_t last) {
        return static_cast<double>(
            trace::encodeTake(history, character.definition(), "", {}, {0, last}).value().size());
    };
    state.counters["memory MB"] = static_cast<double>(history->bytes()) / 1e6;
    state.counters["take MB"] = (takeBytes(tenMinutesOfTicks) - takeBytes(0)) / 1e6;
}

/// The two take turns, so that both meet the same noise.
void tickWithAndWithoutHistory(benchmark::State& state) {
    std::array characters{sampleToRecord(0.0), sampleToRecord(600.0)};
    std::array<double, 2> seconds{};
    for (std::int64_t first = 0; state.KeepRunningBatch(2 * History::ticksPerChunk); first += History::ticksPerChunk) {
        for (std::size_t index = 0; index < characters.size(); ++index) {
            seconds.at(index) += secondsFor([&] {
                for (std::int64_t tick = first; tick < first + History::ticksPerChunk; ++tick) {
                    playAsGame(characters.at(index), tick);
                }
            });
        }
    }
    state.counters["added %"] = 100.0 * (seconds[1] / seconds[0] - 1.0);
}

/// Against a world of one character, which is the worst case.
void updateIdleLink(benchmark::State& state) {
    constexpr int batch = 1000;
    link::Server server({.token = "benchmark", .port = 0});
    World world;
    const CharacterId id = world.add(sampleToRecord(0.0));
    double ticking = 0.0;
    double updating = 0.0;
    for (std::int64_t first = 0; state.KeepRunningBatch(batch); first += batch) {
        ticking += secondsFor([&] {
            for (int tick = 0; tick < batch; ++tick) {
                playAsGame(*world.find(id), first + tick);
            }
        });
        updating += secondsFor([&] {
            for (int tick = 0; tick < batch; ++tick) {
                benchmark::DoNotOptimize(server.update(world));
            }
        });
    }
    state.counters["added %"] = 100.0 * updating / ticking;
}

} // namespace

void registerRecordingBenchmarks() {
    benchmark::RegisterBenchmark("recording: the longest seek in ten minutes", seekInTenMinutes)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("recording: a tick, with and without", tickWithAndWithoutHistory);
    benchmark::RegisterBenchmark("recording: a tick, with an idle link", updateIdleLink);
}

} // namespace sinew::test
