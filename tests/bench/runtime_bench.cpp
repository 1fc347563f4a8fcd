#include <app/workload/standard_workload.h>

#include <sinew/character/character_state.h>
#include <sinew/character/compile.h>
#include <sinew/character/definition_data.h>
#include <sinew/gpu/headless_context.h>
#include <sinew/gpu/single_pose.h>
#include <sinew/ik/two_bone.h>
#include <sinew/load.h>

#include <tests/bench/import_bench.h>
#include <tests/bench/locomotion_bench.h>
#include <tests/bench/recording_bench.h>
#include <tests/support/paths.h>
#include <tests/support/reference_pose.h>

#include <benchmark/benchmark.h>

#include <chrono>

namespace sinew::test {
namespace {

constexpr std::size_t crowdSize = 1000;

/// The mannequin of the public test data, or our own sample without it.
struct Subject {
    std::filesystem::path file = dataFile("characters/quaternius_ual/AnimationLibrary_Godot_Standard.gltf");
    std::string first = "Walk_Loop";
    std::string second = "Jog_Fwd_Loop";

    static Subject find() {
        return std::filesystem::exists(Subject().file) ? Subject()
                                                       : Subject{sampleFile("mannequin.glb"), "Walk", "Run"};
    }
};

const DefinitionPtr& crowdDefinition() {
    static const DefinitionPtr definition = [] {
        const Subject subject = Subject::find();
        const rig::ModelPtr model = loadDefinition(subject.file).definition->data().model;
        return app::StandardWorkload::compile(model, subject.first, subject.second).definition;
    }();
    return definition;
}

void runCrowd(benchmark::State& state, void (app::StandardWorkload::*round)()) {
    app::StandardWorkload workload(crowdDefinition(), crowdSize, 1);
    while (state.KeepRunningBatch(crowdSize)) {
        (workload.*round)();
    }
}

/// What a crowd costs, as a multiple of one a tenth its size. They take turns, so both meet the same noise.
void runTenTimes(benchmark::State& state) {
    const auto count = static_cast<std::size_t>(state.range());
    app::StandardWorkload small(crowdDefinition(), count / 10, 1);
    app::StandardWorkload large(crowdDefinition(), count, 1);
    const auto secondsOf = [](app::StandardWorkload& workload) {
        // The other has emptied the caches, which a game with this crowd alone would find filled.
        workload.play();
        workload.play();
        const auto start = std::chrono::steady_clock::now();
        workload.play();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        const double tenth = secondsOf(small);
        const double whole = secondsOf(large);
        state.SetIterationTime(whole);
        ratios.push_back(whole / tenth);
    }
    std::ranges::sort(ratios);
    state.counters["times a tenth"] = ratios[ratios.size() / 2];
}

/// The pass alone, on whatever OpenGL there is. `sinew bench --backend gpu` gives the rest of the frame.
void runCrowdOnGpu(benchmark::State& state) {
    const std::unique_ptr<gpu::HeadlessContext> context = gpu::HeadlessContext::create();
    if (!context || !gpu::currentDevice().computes()) {
        state.SkipWithError("there is no OpenGL 4.3");
        return;
    }
    app::StandardWorkload workload(crowdDefinition(), crowdSize, 1);
    gpu::Crowd crowd(gpu::currentDevice());
    crowd.tick(workload.world(), 0.0);
    crowd.upload();
    crowd.pose();
    gpu::waitForGpu();
    while (state.KeepRunningBatch(crowdSize)) {
        crowd.pose();
        gpu::waitForGpu();
    }
    state.SetLabel(gpu::currentDevice().renderer);
}

void compileAllClips(benchmark::State& state) {
    std::size_t bytes = 0;
    while (state.KeepRunning()) {
        const DefinitionPtr fresh = compileDefinition(crowdDefinition()->data().model, {}).definition;
        bytes = 0;
        for (std::size_t clip = 0; clip < fresh->clipCount(); ++clip) {
            bytes += fresh->data().clips->compileWhole(clip);
        }
    }
    state.counters["bytes"] = static_cast<double>(bytes);
}

/// The same blend, one joint at a time from the source curves: what the kernels are a ratio of in this run.
void runScalarReference(benchmark::State& state) {
    const rig::Model& model = *crowdDefinition()->data().model;
    const std::vector<ActiveClip> clips = Character(crowdDefinition()).activeLayers()[0].clips;
    for (double time = 0.0; state.KeepRunning(); time = std::fmod(time + 0.0167, 0.7)) {
        const ReferencePose blended = blendPoses(model, samplePose(model, clips[0].clip.index, time),
                                                 samplePose(model, clips[1].clip.index, time), 0.6F);
        benchmark::DoNotOptimize(toWorld(model, blended));
    }
}

void runSampleMachine(benchmark::State& state) {
    Character character(loadDefinition(sampleFile("mannequin.sinew")).definition);
    const EventHandle wave = character.definition()->findEvent("WAVE");
    while (state.KeepRunning()) {
        character.send(wave);
        character.tick(app::StandardWorkload::tickSeconds);
    }
}

/// Each event takes a guarded transition that runs an assignment, in one region of a machine with that many states.
void runTransitions(benchmark::State& state) {
    project::State ring{.key = "ring", .initial = "s0"};
    for (std::int64_t index = 0; index < state.range(); ++index) {
        ring.states.push_back({.key = "s" + std::to_string(index),
                               .transitions = {{.event = "NEXT",
                                                .targets = {"s" + std::to_string((index + 1) % state.range())},
                                                .guard = project::Guard{.text = "count >= 0 && speed < 3"},
                                                .actions = {{.kind = project::Action::Kind::Assign,
                                                             .assignments = {{"count", std::string("count + 1")}}}}}}});
    }
    const project::Machine machine{
        {.key = "m", .states = {ring, {.key = "other"}}, .type = project::StateType::Parallel},
        {{"count", 0}, {"speed", 1}}};
    Character character(compileDefinition(crowdDefinition()->data().model, {.machine = machine}).definition);
    const EventHandle next = character.definition()->findEvent("NEXT");
    while (state.KeepRunning()) {
        character.send(next);
    }
    if (character.get({0}).number() != static_cast<double>(state.iterations())) {
        state.SkipWithError("an event took no transition");
    }
}

/// The sample's left arm, with a pole, to targets that lie all round it. `isWhole` adds composing the arm again.
void runTwoBone(benchmark::State& state, bool isWhole) {
    const Character character(loadDefinition(sampleFile("mannequin.glb")).definition);
    const ik::Posing pose = CharacterState(character).solver().pose();
    const auto joint = [&](const char* name) { return character.definition()->findJoint(name).index; };
    const ik::Limb arm{joint("upper_arm.L"), joint("forearm.L"), joint("hand.L")};
    std::array<ik::Reach, 256> reaches;
    for (float turn = 0.0F; ik::Reach & reach : reaches) {
        turn += 0.7F;
        reach = {pose.position(arm.root) + 0.25F * glm::vec3(std::sin(turn), std::cos(1.3F * turn), 1.0F),
                 glm::vec3(1, 1, -2)};
    }
    ik::solveLimb(pose, arm, reaches.back());
    while (state.KeepRunningBatch(reaches.size())) {
        for (const ik::Reach& reach : reaches) {
            if (isWhole) {
                ik::solveLimb(pose, arm, reach);
            } else {
                ik::bendLimb(pose, arm, reach);
            }
        }
    }
}

} // namespace
} // namespace sinew::test

int main(int argc, char** argv) {
    using namespace sinew::test;
    using sinew::app::StandardWorkload;
    if (argc == 3 && argv[1] == firstPoseOption) {
        return printFirstPoseCost(argv[2]);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::AddCustomContext("model", Subject::find().file.filename().string());
    benchmark::RegisterBenchmark("a character of the standard workload: play", runCrowd, &StandardWorkload::play);
    benchmark::RegisterBenchmark("a character of the standard workload: seek", runCrowd, &StandardWorkload::seek);
    benchmark::RegisterBenchmark("a round of play, by characters", runTenTimes)
        ->Arg(10 * crowdSize)
        ->Arg(100 * crowdSize)
        ->Iterations(41)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("a character of the standard workload: GPU pose", runCrowdOnGpu)->UseRealTime();
    benchmark::RegisterBenchmark("compressing all its clips", compileAllClips)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("the same blend by the scalar reference", runScalarReference);
    benchmark::RegisterBenchmark("a tick of the sample's three layers", runSampleMachine);
    benchmark::RegisterBenchmark("an event that takes a transition, by states", runTransitions)->Arg(10)->Arg(500);
    benchmark::RegisterBenchmark("a two-bone solve", runTwoBone, false);
    benchmark::RegisterBenchmark("the same, with the tip and the matrices below", runTwoBone, true);
    registerLocomotionBenchmarks();
    registerRecordingBenchmarks();
    registerImportBenchmarks(Subject::find().file);
    return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 1;
}
