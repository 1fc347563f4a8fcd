#include <app/command.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/files.h>
#include <sinew/render/contact_sheet.h>
#include <sinew/render/headless_renderer.h>
#include <sinew/render/png.h>
#include <sinew/render/staging.h>

#include <fmt/format.h>

#include <cmath>

namespace sinew::app {
namespace {

constexpr int mostPictures = 100'000;

struct RenderOptions {
    std::string file;
    std::string output;
    ClipChoice clip;
    double time = 0.0;
    std::optional<glm::ivec2> frames; ///< First and last.
    std::optional<int> sheet;
    int columns = 0;
    std::optional<glm::ivec2> size;
    render::Scene scene;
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
    const auto frames = text == "all" ? glm::ivec2(0, INT_MAX) : parsePair<glm::ivec2>(text, '-');
    if (!frames || frames->x < 0 || frames->y < frames->x) {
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

/// The moments to draw, in seconds.
Result<std::vector<double>> timesToDraw(const RenderOptions& options, const rig::Clip* clip) {
    if (!options.frames && !options.sheet) {
        return std::vector{options.time};
    }
    if (clip == nullptr) {
        return failure(options.file, "--frames and --sheet need a clip; name one with --clip or --clip-index");
    }
    const double lastOfClip = std::ceil(clip->duration * clip->fps - 0.01);
    const glm::dvec2 asked = options.frames.value_or(glm::ivec2(0, INT_MAX));
    if (asked.x > lastOfClip) {
        return failure(options.file, fmt::format(R"(clip "{}" has frames 0 to {:.0f}, so none of those asked for)",
                                                 clip->name, std::abs(lastOfClip)));
    }
    const double span = std::min(asked.y, lastOfClip) - asked.x;
    const double count = options.sheet ? std::min<double>(*options.sheet, span + 1) : span + 1;
    if (count > mostPictures) {
        return failure(options.file, fmt::format("that is over {} pictures; ask for fewer frames", mostPictures));
    }
    std::vector<double> times(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < times.size(); ++i) {
        times[i] = (asked.x + std::round(span * static_cast<double>(i) / std::max(count - 1, 1.0))) / clip->fps;
    }
    return times;
}

/// "walk.png" becomes "walk_0012.png".
std::filesystem::path numberedFile(std::filesystem::path file, long frame) {
    return file.replace_filename(fmt::format("{}_{:04}{}", file.stem().string(), frame, file.extension().string()));
}

Result<void> savePicture(const rig::Image& picture, const std::filesystem::path& file) {
    return render::encodePng(picture).and_then(
        [&](const std::string& bytes) { return io::writeFileAtomically(file, bytes); });
}

Result<void> drawPictures(const RenderOptions& options, const DefinitionPtr& definition, ClipHandle handle) {
    const rig::ModelPtr& model = definition->data().model;
    const rig::Clip* clip = handle ? &model->clips[handle.index] : nullptr;
    const glm::ivec2 size = options.size.value_or(options.sheet ? glm::ivec2(300, 360) : glm::ivec2(800, 800));
    const Result<std::vector<double>> times = timesToDraw(options, clip);
    if (!times) {
        return tl::unexpected(times.error());
    }
    auto sheet = render::ContactSheet::create(size, options.sheet ? int(times->size()) : 1, options.columns);
    const auto renderer = render::HeadlessRenderer::create();
    if (!sheet || !renderer) {
        return tl::unexpected(sheet ? renderer.error() : sheet.error());
    }

    ClipSampler sampler(definition);
    const rig::Bounds atRest = render::subjectBounds(*model, capturePose(*definition, sampler.pose()));
    const auto poseAt = [&](std::size_t index) {
        sampler.sample(handle, (*times)[index]);
        return capturePose(*definition, sampler.pose());
    };
    render::Scene scene = options.scene;
    const render::Shoot shoot = render::planShoot(*model, times->size(), poseAt, scene.camera, size);
    scene.model = model;
    scene.groundHeight = render::groundHeightUnder(shoot.subject, atRest);
    for (std::size_t index = 0; index < times->size(); ++index) {
        scene.pose = std::make_shared<const rig::PosedModel>(poseAt(index));
        scene.camera = shoot.cameras[index];
        const double time = (*times)[index];
        Result<void> done = (*renderer)->render(scene, size).and_then([&](const rig::Image& picture) {
            if (options.sheet) {
                sheet->place(int(index), picture, fmt::format("{}   {:.2f} s", std::lround(time * clip->fps), time));
                return Result<void>();
            }
            return options.frames ? savePicture(picture, numberedFile(options.output, std::lround(time * clip->fps)))
                                  : savePicture(picture, options.output);
        });
        if (!done) {
            return done;
        }
    }
    return options.sheet ? savePicture(sheet->image(), options.output) : Result<void>();
}

ExitStatus runRender(const RenderOptions& options) {
    const DefinitionPtr definition = loadAndReport(options.file).definition;
    const std::optional<ClipHandle> clip = definition ? options.clip.resolve(*definition, options.file) : std::nullopt;
    if (!clip) {
        return ExitStatus::BadContent;
    }
    const Result<void> drawn = drawPictures(options, definition, *clip);
    if (!drawn) {
        report(std::span(&drawn.error(), 1));
    }
    return drawn ? ExitStatus::Done : ExitStatus::BadContent;
}

} // namespace

Run declareRender(CLI::App& parser) {
    auto options = std::make_shared<RenderOptions>();
    const auto addParsed = [&](const char* name, const char* type, const char* help, const auto& parse) {
        return parser.add_option_function<std::string>(name, parse, help)->type_name(type);
    };
    const auto checkPngName = [](const std::string& name) {
        return io::extensionOf(name) == ".png" ? "" : name + " does not end in .png, the only format written";
    };
    parser.add_option("FILE", options->file, "A model, motion file or project")->required();
    parser.add_option("-o,--output", options->output, "The picture to write")
        ->type_name("OUT.png")
        ->required()
        ->check(checkPngName);
    options->clip.declare(parser);
    CLI::Option* time = parser.add_option("--time", options->time, "Seconds, clamped to the clip");
    time->type_name("S")->check(finiteNumber());
    addParsed("--frames", "FIRST-LAST|all", "Write OUT_0000.png and so on; the clip's first frame is 0",
              [options](const std::string& text) { options->frames = parseFrames(text); })
        ->excludes(time);
    CLI::Option* sheet = parser.add_option("--sheet", options->sheet, "A contact sheet of N evenly spaced frames");
    sheet->type_name("N")->check(CLI::Range(1, 1000).description(""))->excludes(time);
    CLI::Option* columns = parser.add_option("--columns", options->columns, "How many columns the sheet has");
    columns->type_name("N")->check(CLI::Range(1, 1000).description(""))->needs(sheet);
    addParsed("--size", "WxH", "Of each picture: 800x800, or 300x360 on a sheet",
              [options](const std::string& text) { options->size = parseSize(text); });
    addParsed("--view", "VIEW", "front, back, left, right, top, or HEADING,ELEVATION in degrees",
              [options](const std::string& text) { aimCamera(options->scene.camera, text); });
    parser.add_flag("--skeleton", options->scene.showsSkeleton, "Draw the bones over the mesh");
    parser.add_flag_callback("--no-grid", [options] { options->scene.showsGrid = false; }, "Leave out the grid");
    parser.add_flag_callback("--no-shadow", [options] { options->scene.showsShadow = false; }, "Leave out the shadow");
    parser.footer("With no clip, it draws the rest pose. It needs no display.");
    return [options] { return runRender(*options); };
}

} // namespace sinew::app
