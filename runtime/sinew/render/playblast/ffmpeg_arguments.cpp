#include <sinew/render/playblast/ffmpeg.h>

#include <fmt/format.h>

#include <cmath>

namespace sinew::render {
namespace {

/// 29.97 and its kin are exactly 30000/1001 and so on.
std::string rateText(double fps) {
    const double whole = std::round(fps * 1.001);
    const bool isBroadcast = whole >= 24.0 && std::abs(fps - whole / 1.001) < 0.002;
    return isBroadcast ? fmt::format("{:.0f}000/1001", whole) : fmt::format("{:g}", fps);
}

std::string gifFilters(const MovieFormat& format) {
    // Viewers slow down a GIF that is any faster.
    constexpr double fastestRate = 50.0;
    // To find one palette for all frames, ffmpeg holds them all in memory.
    constexpr double mostHeldPixels = 250e6;
    const bool isLong = static_cast<double>(format.frameCount) * format.size.x * format.size.y > mostHeldPixels;
    return fmt::format("{}split[a][b];[a]palettegen{}[p];[b][p]paletteuse=dither=bayer:bayer_scale=5{}",
                       format.fps > fastestRate ? fmt::format("fps={:g}:eof_action=pass,", fastestRate) : "",
                       isLong ? "=stats_mode=single" : "", isLong ? ":new=1" : "");
}

} // namespace

std::vector<std::string> ffmpegArguments(const MovieFormat& format, const std::filesystem::path& output) {
    std::vector<std::string> words{"-nostdin", "-y", "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgba"};
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    add({"-video_size", fmt::format("{}x{}", format.size.x, format.size.y)});
    add({"-framerate", rateText(format.fps), "-i", "pipe:0"});
    if (format.isGif) {
        add({"-vf", gifFilters(format), "-f", "gif"});
    } else {
        // Most players take only 4:2:0, which needs even sides.
        add({"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p"});
        add({"-colorspace", "bt709", "-crf", "18", "-movflags", "+faststart", "-f", "mp4"});
    }
    // ffmpeg takes a relative name with a colon for a protocol, and one with a leading dash for an option.
    add({(std::filesystem::path(".") / output).string()});
    return words;
}

} // namespace sinew::render
