#include <sinew/jobs.h>

#include <algorithm>
#include <atomic>
#include <barrier>
#include <thread>
#include <vector>

namespace sinew {
namespace {

class ThreadPool final : public JobSystem {
public:
    explicit ThreadPool(std::size_t threads) : meeting_(static_cast<std::ptrdiff_t>(threads)) {
        for (std::size_t worker = 1; worker < threads; ++worker) {
            workers_.emplace_back([this] { serve(); });
        }
    }

    ~ThreadPool() override {
        job_ = nullptr;
        meeting_.arrive_and_wait();
    }

    void parallelFor(std::size_t count, Job job, void* context) override {
        if (workers_.empty() || count <= batchSize) {
            job(context, 0, count);
            return;
        }
        job_ = job;
        context_ = context;
        count_ = count;
        next_.store(0, std::memory_order_relaxed);
        meeting_.arrive_and_wait();
        takeBatches();
        meeting_.arrive_and_wait();
    }

private:
    /// Some microseconds of characters: long beside the shared counter, short beside a frame.
    static constexpr std::size_t batchSize = 32;

    void serve() {
        for (meeting_.arrive_and_wait(); job_ != nullptr; meeting_.arrive_and_wait()) {
            takeBatches();
            meeting_.arrive_and_wait();
        }
    }

    void takeBatches() {
        for (std::size_t begin = next_.fetch_add(batchSize); begin < count_; begin = next_.fetch_add(batchSize)) {
            job_(context_, begin, std::min(begin + batchSize, count_));
        }
    }

    std::barrier<> meeting_; ///< All threads meet before and after each job.
    Job job_ = nullptr;      ///< Null at a meeting tells the workers to end.
    void* context_ = nullptr;
    std::size_t count_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::jthread> workers_;
};

} // namespace

std::shared_ptr<JobSystem> makeThreadPool(std::size_t threads) {
    return std::make_shared<ThreadPool>(std::max<std::size_t>(threads, 1));
}

} // namespace sinew
