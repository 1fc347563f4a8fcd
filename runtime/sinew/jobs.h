#pragma once

#include <cstddef>
#include <memory>

namespace sinew {

/// How a World spreads its characters over threads. A game with a job system of its own implements it.
class JobSystem {
public:
    /// Works on the items from `begin` up to `end`.
    using Job = void (*)(void* context, std::size_t begin, std::size_t end);

    virtual ~JobSystem() = default;

    /// Calls `job` on ranges that cover 0 up to `count` once, in any order and on any threads, and returns when all
    /// have.
    virtual void parallelFor(std::size_t count, Job job, void* context) = 0;
};

/// A fixed pool. The calling thread is one of the `threads`, and only one thread at a time may call it.
std::shared_ptr<JobSystem> makeThreadPool(std::size_t threads);

} // namespace sinew
