#include <app/long_job.h>

#include <fmt/format.h>

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <iostream>

namespace sinew::app {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
constexpr const char* clearLine = "\r\033[K";

std::atomic<bool> isInterrupted = false;

void noteInterruption(int /*signal*/) {
    isInterrupted = true;
}

/// A signal that is ignored, as under nohup, stays so.
void handleEndingSignals(void (*handler)(int)) {
    for (const int number : endingSignals) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

LongJob::LongJob() {
    handleEndingSignals(noteInterruption);
}

LongJob::~LongJob() {
    handleEndingSignals(SIG_DFL);
    std::cerr << (shown_.empty() ? "" : clearLine);
}

io::Monitor LongJob::monitor() {
    const auto follow = [this, isWatched = isatty(STDERR_FILENO) != 0](double fraction, const std::string& stage) {
        if (isInterrupted) {
            stop_.request_stop();
        }
        if (std::string line = fmt::format("{:3.0f}% {}", 100.0 * fraction, stage); isWatched && line != shown_) {
            shown_ = std::move(line);
            std::cerr << clearLine << shown_;
        }
    };
    return {follow, stop_.get_token()};
}

} // namespace sinew::app
