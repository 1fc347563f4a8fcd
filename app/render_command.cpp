#include <app/command.h>
#include <app/long_job.h>

#include <sinew/character/definition_data.h>
#include <sinew/core/suggestion.h>
#include <sinew/io/files.h>
#include <sinew/io/project/project_sources.h>
#include <sinew/render/headless_renderer.h>
#include <sinew/render/playblast/playblast.h>

#include <fmt/format.h>

#include <cmath>

namespace sinew::app {
namespace {

struct RenderOptions {
    std::string file;
    std::string output;
    ClipChoice clip;
    std::optional<std::string> liveSockets;
    render::PlayblastOptions shot;
};

/// Two numbers with one character between them, and nothing else.
template <class Vector>
std::optional<Vector> parsePair(const std::string& text, char separator) {
    std::istringstream stream(text);
    Vector pair(0);
    char between = 0;
    stream >> pair.x >> between >> pair.y;
    return stream && stream.eof() && std::tolower(between) == separator ? std::optional(pair) : std::nullopt;
}

glm::ivec2 parseSize(const std::string& text) {
    constexpr int largest = render::HeadlessRenderer::largestSide;
    const auto size = parsePair<glm::ivec2>(text, 'x');
    if (!size || glm::clamp(*size, 1, largest) != *size) {
        throw CLI::ValidationError("--size", fmt::format("{} is not WxH with each side from 1 to {}", text, largest));
    }
    return *size;
}

glm::ivec2 parseFrames(const std::string& text) {
    const auto frames = text == "all" ? glm::ivec2(INT_MIN, INT_MAX) : parsePair<glm::ivec2>(text, '-');
    if (!frames || frames->y < frames->x) {
        throw CLI::ValidationError("--frames", text + " is neither `all` nor FIRST-LAST, such as 0-24");
    }
    return *frames;
}

void aimCamera(render::Camera& camera, const std::string& text) {
    static const std::map<std::string, glm::vec2> views{
        {"front", {0, 8}}, {"back", {180, 8}}, {"left", {90, 8}}, {"right", {-90, 8}}, {"top", {0, 90}}};
    const auto angles = views.contains(text) ? views.at(text) : parsePair<glm::vec2>(text, ',');
    if (!angles || std::abs(angles->y) > 90) {
        throw CLI::ValidationError("--view", text + " is not front, back, left, right, top, or HEADING,ELEVATION in "
                                                    "degrees with an elevation from -90 to 90");
    }
    camera.heading = angles->x;
    camera.elevation = angles->y;
}

Result<void> drawPictures(RenderOptions& options, const DefinitionPtr& definition) {
    LongJob job;
    options.shot.monitor = job.monitor();
    return render::playblast(definition, options.output, options.shot);
}

std::string noSuchSocketSet(const Definition& definition, const std::string& name) {
    std::vector<std::string> names;
    for (SocketSetHandle set{0}; set.index < definition.socketSetCount(); ++set.index) {
        names.emplace_back(definition.name(set));
    }
    return fmt::format(R"(there is no socket set "{}"{})", name, suggestion(name, names));
}

ExitStatus runRender(RenderOptions& options, bool isStill) {
    if (isStill && render::isMovieFile(options.output)) {
        fail(options.output, "--time and --sheet make a PNG; choose a movie's frames with --frames");
        return ExitStatus::WrongUsage;
    }
    const DefinitionPtr definition = loadAndReport(options.file).definition;
    const std::optional<ClipHandle> clip = definition ? options.clip.resolve(*definition, options.file) : std::nullopt;
    if (!clip) {
        return ExitStatus::BadContent;
    }
    if (options.liveSockets) {
        options.shot.liveSockets = definition->findSocketSet(*options.liveSockets);
        if (!options.shot.liveSockets) {
            return fail(options.file, noSuchSocketSet(*definition, *options.liveSockets));
        }
    }
    options.shot.clip = *clip;
    options.shot.sources = io::sourceFiles(definition->data().project, options.file);
    const Result<void> drawn = drawPictures(options, definition);
    return drawn ? ExitStatus::Done : reportFor(options.file, {drawn.error()});
}

} // namespace

Run declareRender(CLI::App& parser) {
    auto options = std::make_shared<RenderOptions>();
    const auto addParsed = [&](const char* name, const char* type, const char* help, const auto& parse) {
        return parser.add_option_function<std::string>(name, parse, help)->type_name(type);
    };
    const auto checkName = [](const std::string& name) {
        return io::extensionOf(name) == ".png" || render::isMovieFile(name)
                   ? ""
                   : name + " does not end in .png, .mp4 or .gif";
    };
    parser.add_option("FILE", options->file, "A model, motion file or project")->required();
    parser.add_option("-o,--output", options->output, "The picture to write, or an .mp4 or .gif, which needs ffmpeg")
        ->type_name("OUT.png")
        ->required()
        ->check(checkName);
    options->clip.declare(parser);
    CLI::Option* time = parser.add_option("--time", options->shot.time, "Seconds, clamped to the clip");
    time->type_name("S")->check(finiteNumber());
    addParsed("--frames", "FIRST-LAST|all", "Of a movie, or as OUT_0000.png and so on; numbered as on the ruler",
              [options](const std::string& text) { options->shot.frames = parseFrames(text); })
        ->excludes(time);
    CLI::Option* sheet = parser.add_option("--sheet", options->shot.sheet, "A contact sheet of N evenly spaced frames");
    sheet->type_name("N")->check(CLI::Range(1, 1000).description(""))->excludes(time);
    CLI::Option* columns = parser.add_option("--columns", options->shot.columns, "How many columns the sheet has");
    columns->type_name("N")->check(CLI::Range(1, 1000).description(""))->needs(sheet);
    addParsed("--size", "WxH", "Of each picture: 800x800, or 300x360 on a sheet",
              [options](const std::string& text) { options->shot.size = parseSize(text); });
    addParsed("--view", "VIEW", "front, back, left, right, top, or HEADING,ELEVATION in degrees",
              [options](const std::string& text) { aimCamera(options->shot.scene.camera, text); });
    parser.add_flag("--ik", options->shot.solvesChains, "Solve the project's IK chains on the clip");
    parser.add_option("--live-sockets", options->liveSockets, "The socket set that is live, with its prop")
        ->type_name("NAME");
    parser.add_flag("--skeleton", options->shot.scene.showsSkeleton, "Draw the bones over the mesh");
    parser.add_flag_callback("--no-grid", [options] { options->shot.scene.showsGrid = false; }, "Leave out the grid");
    parser.add_flag_callback(
        "--no-shadow", [options] { options->shot.scene.showsShadow = false; }, "Leave out the shadow");
    parser.add_flag_function(
        "--frame-numbers,!--no-frame-numbers",
        [options](std::int64_t count) { options->shot.numbersFrames = count > 0; },
        "Burn in the frame and time; by default only movies have them");
    parser.footer("With no clip, it draws the rest pose. It needs no display.");
    return [options, time, sheet] { return runRender(*options, time->count() + sheet->count() > 0); };
}

} // namespace sinew::app
