#include <sinew/io/child/process.h>

#include <fmt/format.h>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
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

/// Little, unless a sanitizer has reserved its shadow.
rlim_t dataBytesInUse() {
    constexpr int dataColumn = 6;
    std::ifstream counts("/proc/self/statm");
    rlim_t pages = 0;
    for (int column = 0; column < dataColumn; ++column) {
        counts >> pages;
    }
    return pages * sysconf(_SC_PAGESIZE);
}

std::vector<char*> pointersTo(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

std::vector<std::string> environmentFor(const std::filesystem::path& program) {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::absolute(program, error).parent_path();
    std::vector<std::string> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        if (std::string& text = variables.emplace_back(*variable); text.starts_with("PATH=")) {
            text.insert(text.find('=') + 1, folder.string() + ':');
        }
    }
    return variables;
}

} // namespace

ChildProcess::~ChildProcess() {
    if (id_ > 0) {
        killAndReap(id_);
    }
    for (const int file : {channel_, lifeline_}) {
        if (file >= 0) {
            close(file);
        }
    }
}

std::error_code ChildProcess::start(const std::filesystem::path& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program.string());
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
    const int error = posix_spawn(&id, program.c_str(), &actions, nullptr, pointersTo(arguments).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    id_ = error == 0 ? id : -1;
    return {error, std::generic_category()};
}

std::error_code ChildProcess::startPartner(const std::filesystem::path& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program.string());
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return {errno, std::generic_category()};
    }
    channel_ = ends[0];
    std::array<int, 2> lifeline{};
    if (pipe2(lifeline.data(), O_CLOEXEC) != 0) {
        close(ends[1]);
        return {errno, std::generic_category()};
    }
    lifeline_ = lifeline[1];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, lifeline[0], childsChannel);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    std::vector<std::string> variables = environmentFor(program);
    pid_t id = -1;
    const int error = posix_spawn(&id, program.c_str(), &actions, &attributes, pointersTo(arguments).data(),
                                  pointersTo(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error == 0) {
        // When our end of the pipe closes, however that comes, the kernel kills the group. PR_SET_PDEATHSIG would do so
        // as soon as this thread ends.
        fcntl(lifeline[0], F_SETOWN, -id);
        fcntl(lifeline[0], F_SETSIG, SIGKILL);
        fcntl(lifeline[0], F_SETFL, O_ASYNC);
        std::ofstream(fmt::format("/proc/{}/oom_score_adj", id)) << 1000;
        id_ = id;
    }
    close(ends[1]);
    close(lifeline[0]);
    return {error, std::generic_category()};
}

void ChildProcess::write(std::string_view bytes, std::chrono::milliseconds patience) const {
    while (!bytes.empty()) {
        pollfd wanted{channel_, POLLOUT, 0};
        if (poll(&wanted, 1, static_cast<int>(patience.count())) == 0) {
            return;
        }
        const ssize_t count = send(channel_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

bool ChildProcess::hasClosed() const {
    pollfd wanted{channel_, POLLRDHUP, 0};
    return poll(&wanted, 1, 0) > 0;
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
    lowerLimit(RLIMIT_DATA, dataBytesInUse() + memoryBytes);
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
