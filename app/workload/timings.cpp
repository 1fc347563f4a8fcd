#include <app/workload/timings.h>

#include <sinew/gpu/single_pose.h>

#include <algorithm>
#include <chrono>
#include <functional>

namespace sinew::app {
namespace {

using Step = std::function<void()>;

double medianOf(std::vector<double> times) {
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return *middle;
}

/// Of each step of a round, and last of the whole round. Rounds run for a fixed time, so a large crowd takes no longer
/// than a small one.
std::vector<double> medianNanoseconds(const std::vector<Step>& round) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t warmUpRounds = 3;
    constexpr std::size_t leastRounds = 9;
    constexpr std::chrono::milliseconds leastTime(500);
    for (std::size_t count = 0; count < warmUpRounds; ++count) {
        std::ranges::for_each(round, &Step::operator());
    }
    std::vector<std::vector<double>> times(round.size() + 1);
    for (const Clock::time_point end = Clock::now() + leastTime; times[0].size() < leastRounds || Clock::now() < end;) {
        double& whole = times.back().emplace_back();
        for (std::size_t step = 0; step < round.size(); ++step) {
            const Clock::time_point start = Clock::now();
            round[step]();
            whole += times[step].emplace_back(std::chrono::duration<double, std::nano>(Clock::now() - start).count());
        }
    }
    std::vector<double> medians;
    std::ranges::transform(times, std::back_inserter(medians), medianOf);
    return medians;
}

} // namespace

Timings timeOnCpu(StandardWorkload& workload) {
    return {medianNanoseconds({[&] { workload.play(); }}).back(), medianNanoseconds({[&] { workload.seek(); }}).back()};
}

Result<Timings> timeOnGpu(StandardWorkload& workload, const gpu::Device& device) {
    World& world = workload.world();
    // With no skin there would be nothing to store.
    gpu::Crowd crowd(device, {.keepsJoints = world.characters().front().definition()->skinCount() == 0});
    const Step upload = [&] {
        crowd.upload();
        gpu::waitForGpu();
    };
    const Step pose = [&] {
        crowd.pose();
        gpu::waitForGpu();
    };
    const Step tick = [&] { crowd.tick(world, StandardWorkload::tickSeconds); };
    const std::vector<double> play = medianNanoseconds({tick, upload, pose});
    const std::vector<double> seek =
        medianNanoseconds({[&] { workload.jump(); }, [&] { crowd.tick(world, 0.0); }, upload, pose});
    if (crowd.posedOnCpu() > 0) {
        return failure({}, crowd.diagnostics().empty() ? "the GPU cannot pose this model"
                                                       : crowd.diagnostics().front().message);
    }
    return Timings{play.back(), seek.back(), Timings::Stages{play[0], play[1], play[2]}};
}

} // namespace sinew::app
