#pragma once

#include <sinew/core/result.h>

#include <glm/vec2.hpp>

#include <filesystem>
#include <functional>

namespace sinew::render {

struct MovieFormat {
    bool isGif = false; ///< Else MP4.
    glm::ivec2 size{0};
    double fps = 0.0;
    std::size_t frameCount = 0;
};

/// For RGBA frames on standard input.
std::vector<std::string> ffmpegArguments(const MovieFormat& format, const std::filesystem::path& output);

/// The `ffmpeg` on the PATH, while it encodes one movie. It does not outlive this object.
class Ffmpeg {
public:
    /// Called often while ffmpeg is waited for. Its error ends the wait.
    using Waiting = std::function<Result<void>()>;

    /// `movie` only names the file in errors.
    explicit Ffmpeg(std::string movie) : movie_(std::move(movie)) {}
    ~Ffmpeg();
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;

    Result<void> start(const MovieFormat& format, const std::filesystem::path& output);
    Result<void> send(std::span<const std::uint8_t> frame, const Waiting& waiting);
    /// Fails unless ffmpeg ends well and has written something.
    Result<void> finish(const Waiting& waiting);

private:
    Result<void> awaitSuccess(const Waiting& waiting);
    std::string lastWords() const;

    std::string movie_;
    std::filesystem::path output_;
    int id_ = -1;
    int input_ = -1;
    int log_ = -1;
};

} // namespace sinew::render
