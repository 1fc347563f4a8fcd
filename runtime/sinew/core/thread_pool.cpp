#include <sinew/jobs.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

namespace sinew {
namespace {

/// A sleeping thread takes as long to wake as a hundred characters take to tick, so it looks for a little while first.
template <class Test>
void awaitUntil(const std::atomic<std::size_t>& counter, Test isReached) {
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    for (std::size_t seen = counter.load(); !isReached(seen); seen = counter.load()) {
        if (std::chrono::steady_clock::now() > patience) {
            counter.wait(seen);
        }
    }
}

/// Each thread has the same share of the items in every job, so that they stay in its cache. One that has finished
/// helps the others.
class ThreadPool final : public JobSystem {
public:
    explicit ThreadPool(std::size_t threads) : shares_(threads) {
        for (std::size_t worker = 1; worker < threads; ++worker) {
            workers_.emplace_back([this, worker] { serve(worker); });
        }
    }

    ~ThreadPool() override { announce(nullptr); }

    void parallelFor(std::size_t count, Job job, void* context) override {
        if (workers_.empty() || count <= 2 * leastBatch) {
            job(context, 0, count);
            return;
        }
        for (std::size_t thread = 0; thread < shares_.size(); ++thread) {
            shares_[thread].next.store(count * thread / shares_.size(), std::memory_order_relaxed);
            shares_[thread].end = count * (thread + 1) / shares_.size();
        }
        batch_ = std::clamp(count / shares_.size() / 8, leastBatch, mostBatch);
        context_ = context;
        announce(job);
        takeBatches(0);
        awaitUntil(busy_, [](std::size_t busy) { return busy == 0; });
    }

private:
    /// Some microseconds of characters: long beside a shared counter, short beside a frame.
    static constexpr std::size_t leastBatch = 8;
    static constexpr std::size_t mostBatch = 128;

    struct alignas(64) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    void announce(Job job) {
        job_ = job;
        busy_ = workers_.size();
        ++announced_;
        announced_.notify_all();
    }

    void serve(std::size_t thread) {
        for (std::size_t done = 0;; ++done) {
            awaitUntil(announced_, [&](std::size_t count) { return count != done; });
            if (job_ == nullptr) {
                return;
            }
            takeBatches(thread);
            if (--busy_ == 0) {
                busy_.notify_one();
            }
        }
    }

    void takeBatches(std::size_t thread) {
        for (std::size_t offset = 0; offset < shares_.size(); ++offset) {
            Share& share = shares_[(thread + offset) % shares_.size()];
            while (share.next.load(std::memory_order_relaxed) < share.end) {
                if (const std::size_t begin = share.next.fetch_add(batch_); begin < share.end) {
                    job_(context_, begin, std::min(begin + batch_, share.end));
                }
            }
        }
    }

    std::vector<Share> shares_;
    Job job_ = nullptr; ///< Null tells the workers to end.
    void* context_ = nullptr;
    std::size_t batch_ = 0;
    alignas(64) std::atomic<std::size_t> announced_ = 0;
    alignas(64) std::atomic<std::size_t> busy_ = 0;
    std::vector<std::jthread> workers_;
};

} // namespace

std::shared_ptr<JobSystem> makeThreadPool(std::size_t threads) {
    return std::make_shared<ThreadPool>(std::max<std::size_t>(threads, 1));
}

} // namespace sinew
