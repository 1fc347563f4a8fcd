#include <sinew/io/child/process.h>

#include <fmt/format.h>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <utility>

namespace sinew::io {
namespace {

/// Not standard output, where a library might print.
constexpr int childsChannel = 3;
constexpr int channelBytes = 1 << 20;
/// How soon a request to stop is seen.
constexpr std::chrono::milliseconds pollInterval{10};

/// One that has already ended keeps its own status.
int killAndReap(pid_t id) {
    kill(id, SIGKILL);
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

void lowerLimit(decltype(RLIMIT_CORE) resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, most);
    setrlimit(resource, &limit);
}

} // namespace

ChildProcess::~ChildProcess() {
    if (id_ > 0) {
        killAndReap(id_);
    }
    if (channel_ >= 0) {
        close(channel_);
    }
}

std::error_code ChildProcess::start(const std::filesystem::path& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program.string());
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return {errno, std::generic_category()};
    }
    channel_ = ends[0];
    fcntl(channel_, F_SETPIPE_SZ, channelBytes);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], childsChannel);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    pid_t id = -1;
    const int error = posix_spawn(&id, program.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    id_ = error == 0 ? id : -1;
    return {error, std::generic_category()};
}

ChildProcess::Read ChildProcess::read(std::span<std::byte> bytes, std::chrono::milliseconds patience,
                                      const std::stop_token& stop) const {
    // Counted in polls and not by a clock, so that time spent suspended is not taken for a hang.
    std::chrono::milliseconds silence{0};
    while (!bytes.empty()) {
        if (stop.stop_requested() || silence >= patience) {
            return stop.stop_requested() ? Read::Stopped : Read::Silent;
        }
        pollfd wanted{channel_, POLLIN, 0};
        if (poll(&wanted, 1, pollInterval.count()) <= 0) {
            silence += pollInterval;
        } else if (const ssize_t count = ::read(channel_, bytes.data(), bytes.size()); count > 0) {
            bytes = bytes.subspan(count);
            silence = {};
        } else if (count == 0 || errno != EINTR) {
            return Read::Closed;
        }
    }
    return Read::Done;
}

std::string ChildProcess::describeEnd() {
    const int status = killAndReap(std::exchange(id_, -1));
    if (!WIFSIGNALED(status)) {
        return fmt::format("ended early, with status {}", WEXITSTATUS(status));
    }
    return WTERMSIG(status) == SIGKILL ? "was killed, most likely because the computer ran out of memory"
                                       : fmt::format("crashed ({})", strsignal(WTERMSIG(status)));
}

std::filesystem::path programFolder() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

void confineThisProcess([[maybe_unused]] std::size_t memoryBytes) {
    // If the parent has died already, the first write to it fails.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    lowerLimit(RLIMIT_CORE, 0);
#ifndef __SANITIZE_ADDRESS__
    lowerLimit(RLIMIT_DATA, memoryBytes);
#endif
    // When the computer runs out first, the kernel should choose this process and not the editor.
    std::ofstream("/proc/self/oom_score_adj") << 1000;
}

bool writeToParent(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(childsChannel, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes = bytes.subspan(std::max<ssize_t>(count, 0));
    }
    return true;
}

} // namespace sinew::io
