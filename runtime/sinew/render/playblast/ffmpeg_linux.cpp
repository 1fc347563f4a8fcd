#include <sinew/render/playblast/ffmpeg.h>

#include <fmt/format.h>

#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

namespace sinew::render {
namespace {

/// How soon a request to stop is seen.
constexpr int waitMilliseconds = 10;

/// 0, or the error's number.
int spawnFfmpeg(std::vector<std::string> arguments, int input, int log, pid_t& id) {
    std::string name = "ffmpeg";
    std::vector<char*> pointers{name.data()};
    std::ranges::transform(arguments, std::back_inserter(pointers), [](std::string& each) { return each.data(); });
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, log, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO);
    const int error = posix_spawnp(&id, name.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

Ffmpeg::~Ffmpeg() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }
    for (const int descriptor : {input_, log_}) {
        if (descriptor >= 0) {
            close(descriptor);
        }
    }
}

Result<void> Ffmpeg::start(const MovieFormat& format, const std::filesystem::path& output) {
    output_ = output;
    log_ = memfd_create("ffmpeg", MFD_CLOEXEC);
    // A socket, because writing to a pipe that ffmpeg has left would raise SIGPIPE in the whole program.
    std::array<int, 2> ends{};
    int error = log_ < 0 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0 ? errno : 0;
    if (error == 0) {
        input_ = ends[0];
        error = spawnFfmpeg(ffmpegArguments(format, output), ends[1], log_, id_);
        close(ends[1]);
    }
    if (error == 0) {
        return {};
    }
    id_ = -1;
    return failure(movie_, error == ENOENT
                               ? "MP4 and GIF need ffmpeg, which is not on the PATH. Install it (on Debian: "
                                 "apt install ffmpeg), or write a range of PNG frames"
                               : "ffmpeg could not be started: " + std::generic_category().message(error));
}

Result<void> Ffmpeg::send(std::span<const std::uint8_t> frame, const Waiting& waiting) {
    while (!frame.empty()) {
        pollfd wanted{input_, POLLOUT, 0};
        if (poll(&wanted, 1, waitMilliseconds) <= 0) {
            if (Result<void> goesOn = waiting(); !goesOn) {
                return goesOn;
            }
        } else if (const ssize_t count = ::send(input_, frame.data(), frame.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
                   count >= 0) {
            frame = frame.subspan(count);
        } else if (errno != EINTR && errno != EAGAIN) {
            return awaitSuccess(waiting).and_then(
                [&]() -> Result<void> { return failure(movie_, "ffmpeg ended before the last frame" + lastWords()); });
        }
    }
    return {};
}

Result<void> Ffmpeg::finish(const Waiting& waiting) {
    shutdown(input_, SHUT_WR);
    return awaitSuccess(waiting).and_then([&] {
        std::error_code error;
        const bool isEmpty = std::filesystem::file_size(output_, error) == 0 || error;
        return isEmpty ? failure(movie_, "ffmpeg wrote nothing" + lastWords()) : Result<void>();
    });
}

Result<void> Ffmpeg::awaitSuccess(const Waiting& waiting) {
    int status = 0;
    while (waitpid(id_, &status, WNOHANG) == 0) {
        if (Result<void> goesOn = waiting(); !goesOn) {
            return goesOn;
        }
        poll(nullptr, 0, waitMilliseconds);
    }
    id_ = -1;
    if (status == 0) {
        return {};
    }
    const std::string end = WIFSIGNALED(status) ? fmt::format("was ended ({})", strsignal(WTERMSIG(status)))
                                                : fmt::format("failed with status {}", WEXITSTATUS(status));
    // Ctrl+C reaches ffmpeg too, and is the truer cause.
    return waiting().and_then([&]() -> Result<void> { return failure(movie_, "ffmpeg " + end + lastWords()); });
}

std::string Ffmpeg::lastWords() const {
    constexpr off_t mostBytes = 400;
    std::string words(mostBytes, '\0');
    const off_t start = std::max<off_t>(lseek(log_, 0, SEEK_END) - mostBytes, 0);
    words.resize(std::max<ssize_t>(pread(log_, words.data(), words.size(), start), 0));
    std::ranges::replace_if(words, [](unsigned char letter) { return letter < ' '; }, ' ');
    words.erase(words.find_last_not_of(' ') + 1);
    return words.empty() ? words : ": " + words;
}

} // namespace sinew::render
