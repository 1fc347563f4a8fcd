#pragma once

#include <sinew/definition.h>
#include <sinew/io/monitor.h>
#include <sinew/render/scene.h>

#include <filesystem>
#include <optional>

namespace sinew::render {

enum class Framing {
    Fitted,    ///< From the scene's direction, as close as every pose allows.
    Kept,      ///< The scene's camera and ground as they are.
    Following, ///< The scene's camera is right for the pose at `time`, and travels with the character.
};

struct PlayblastOptions {
    ClipHandle clip;                   ///< A false one is the rest pose, which only a single picture can show.
    double time = 0.0;                 ///< Seconds, for a single picture.
    std::optional<glm::ivec2> frames;  ///< First and last, cut to the clip. A movie or a sheet has all by default.
    std::optional<int> sheet;          ///< How many pictures a contact sheet has.
    int columns = 0;                   ///< Of that sheet; 0 to have them chosen.
    std::optional<glm::ivec2> size;    ///< Of each picture.
    std::optional<bool> numbersFrames; ///< By default only in a movie. A sheet always does.
    Scene scene;                       ///< What is drawn, and the camera's direction.
    Framing framing = Framing::Fitted;
    std::vector<std::filesystem::path> sources; ///< Never replaced.
    io::Monitor monitor;
    bool solvesChains = false;
    SocketSetHandle liveSockets; ///< A false one is the project's.
};

/// Whether the name ends in `.mp4` or `.gif`, in any letter case.
bool isMovieFile(const std::filesystem::path& file);

/// Draws a movie at the clip's own rate if the name asks for one. Otherwise PNG: a contact sheet, a range as
/// "NAME_0012.png" and so on, or a single picture. After an error no file has changed.
///
/// It needs no display. Any thread that has no OpenGL context of its own can call it.
Result<void> playblast(const DefinitionPtr& definition, const std::filesystem::path& file,
                       const PlayblastOptions& options);

} // namespace sinew::render
