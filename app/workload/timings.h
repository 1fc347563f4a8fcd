#pragma once

#include <app/workload/standard_workload.h>

#include <sinew/gpu.h>

namespace sinew::app {

/// Median wall nanoseconds of a frame of the whole crowd.
struct Timings {
    /// Of a frame of play. Each is waited for, so none hides behind another.
    struct Stages {
        double machines = 0.0;
        double upload = 0.0;
        double pose = 0.0;
    };

    double play = 0.0;
    double seek = 0.0;
    std::optional<Stages> stages; ///< On the GPU.
};

Timings timeOnCpu(StandardWorkload& workload);
/// In the current context. It fails if the CPU would pose any character.
Result<Timings> timeOnGpu(StandardWorkload& workload, const gpu::Device& device);

} // namespace sinew::app
