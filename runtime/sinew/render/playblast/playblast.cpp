#include <sinew/render/playblast/playblast.h>

#include <sinew/character/capture.h>
#include <sinew/character/clip_solver.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/file_batch.h>
#include <sinew/io/files.h>
#include <sinew/io/png.h>
#include <sinew/render/box.h>
#include <sinew/render/contact_sheet.h>
#include <sinew/render/headless_renderer.h>
#include <sinew/render/label.h>
#include <sinew/render/playblast/ffmpeg.h>
#include <sinew/render/staging.h>

#include <fmt/format.h>

#include <climits>
#include <cmath>

namespace sinew::render {
namespace {

constexpr int mostPictures = 100'000;

/// The moments to draw, in seconds.
Result<std::vector<double>> timesToDraw(const PlayblastOptions& options, const rig::Clip* clip, bool isMovie) {
    if (!options.frames && !options.sheet && !isMovie) {
        return std::vector{clip == nullptr ? 0.0 : std::clamp(options.time, 0.0, clip->duration)};
    }
    if (clip == nullptr) {
        return failure({}, "movies, ranges and sheets need a clip; name one with --clip or --clip-index");
    }
    const double lastOfClip = std::ceil(clip->duration * clip->fps - 0.01);
    const glm::dvec2 asked =
        glm::max(glm::dvec2(options.frames.value_or(glm::ivec2(INT_MIN, INT_MAX))) - glm::dvec2(clip->firstFrame), 0.0);
    if (asked.x > std::min(asked.y, lastOfClip) || (options.frames && options.frames->y < clip->firstFrame)) {
        return failure({}, fmt::format(R"(clip "{}" has frames {} to {:.0f}, so none of those asked for)", clip->name,
                                       clip->firstFrame, clip->firstFrame + std::abs(lastOfClip)));
    }
    const double span = std::min(asked.y, lastOfClip) - asked.x;
    const double count = options.sheet && !isMovie ? std::clamp<double>(*options.sheet, 1, span + 1) : span + 1;
    if (count > mostPictures) {
        return failure({}, fmt::format("that is over {} pictures; ask for fewer frames", mostPictures));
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

/// Poses the clip with its props in their places, and without those that are hidden.
class ShotPoser {
public:
    ShotPoser(const DefinitionPtr& definition, const PlayblastOptions& options)
        : definition_(*definition), options_(options), sampler_(definition), solver_(definition) {
        solver_.solver().useSockets(options.liveSockets.index);
    }

    rig::PosedModel at(ClipHandle clip, double time) {
        sampler_.sample(clip, time);
        rig::PosedModel posed = capturePose(definition_, sampler_.pose());
        const DefinitionData& data = definition_.data();
        if (data.rig.isEmpty()) {
            return posed;
        }
        rig::LocalPose locals{{}, posed.morphWeights};
        for (JointHandle joint{0}; joint.index < posed.joints.size(); ++joint.index) {
            locals.joints.push_back(sampler_.pose().local(joint));
        }
        solver_.apply(locals, clip, time, options_.solvesChains);
        posed = rig::poseModel(*data.model, locals, data.root);
        hideJoints(*data.model, [&](JointHandle joint) { return solver_.solver().isVisible(joint.index); }, posed);
        return posed;
    }

private:
    const Definition& definition_;
    const PlayblastOptions& options_;
    ClipSampler sampler_;
    ClipSolver solver_;
};

class Playblaster {
public:
    Playblaster(DefinitionPtr definition, const PlayblastOptions& options, std::vector<double> times,
                const rig::Clip* clip)
        : definition_(std::move(definition)), options_(options), times_(std::move(times)),
          fps_(clip == nullptr ? 0.0 : clip->fps), firstFrame_(clip == nullptr ? 0 : clip->firstFrame),
          batch_(options.sources) {}

    Result<void> write(const std::filesystem::path& file) {
        const Result<void> drafted = isMovieFile(file) ? draftMovie(file)
                                     : options_.sheet  ? draftSheet(file)
                                                       : draftPictures(file);
        return drafted.and_then([&] { return options_.monitor.report(1.0, "Saving"); }).and_then([&] {
            return batch_.commit();
        });
    }

private:
    using TakePicture = std::function<Result<void>(std::size_t index, const rig::Image& picture)>;

    /// The parts of the job that are done once the cameras are planned, and once all is drawn.
    static constexpr double planned = 0.05;
    static constexpr double drawn = 0.95;

    long frameOf(std::size_t index) const { return firstFrame_ + std::lround(times_[index] * fps_); }
    std::string labelOf(std::size_t index) const { return fmt::format("{}   {:.2f} s", frameOf(index), times_[index]); }
    double shareOf(std::size_t index) const { return static_cast<double>(index) / static_cast<double>(times_.size()); }
    glm::ivec2 pictureSize() const { return options_.size.value_or(glm::ivec2(800, 800)); }

    Result<void> addPng(const rig::Image& picture, const std::filesystem::path& file) {
        return io::encodePng(picture).and_then([&](const std::string& bytes) { return batch_.add(file, bytes); });
    }

    Result<void> draftPictures(const std::filesystem::path& file) {
        return drawEach(pictureSize(), options_.numbersFrames.value_or(false),
                        [&](std::size_t index, const rig::Image& picture) {
                            return addPng(picture, options_.frames ? numberedFile(file, frameOf(index)) : file);
                        });
    }

    Result<void> draftSheet(const std::filesystem::path& file) {
        const glm::ivec2 size = options_.size.value_or(glm::ivec2(300, 360));
        return ContactSheet::create(size, static_cast<int>(times_.size()), options_.columns)
            .and_then([&](ContactSheet sheet) {
                const auto place = [&](std::size_t index, const rig::Image& picture) {
                    sheet.place(static_cast<int>(index), picture, labelOf(index));
                    return Result<void>();
                };
                return drawEach(size, false, place).and_then([&] { return addPng(sheet.image(), file); });
            });
    }

    Result<void> draftMovie(const std::filesystem::path& file) {
        const MovieFormat format{io::extensionOf(file) == ".gif", pictureSize(), fps_, times_.size()};
        Ffmpeg ffmpeg(file.string());
        const auto send = [&](std::size_t index, const rig::Image& picture) {
            return ffmpeg.send(picture.rgba, [&] { return reportDrawing(index); });
        };
        return batch_.reserve(file)
            .and_then([&](const std::filesystem::path& draft) { return ffmpeg.start(format, draft); })
            .and_then([&] { return drawEach(format.size, options_.numbersFrames.value_or(true), send); })
            .and_then([&] { return ffmpeg.finish([&] { return options_.monitor.report(drawn, "Encoding"); }); });
    }

    Result<void> reportDrawing(std::size_t index) const {
        return options_.monitor.report(std::lerp(planned, drawn, shareOf(index)), "Drawing");
    }

    Result<void> drawEach(glm::ivec2 size, bool isNumbered, const TakePicture& take) const {
        const auto renderer = HeadlessRenderer::create();
        if (!renderer) {
            return tl::unexpected(renderer.error());
        }
        ShotPoser poser(definition_, options_);
        Scene scene = options_.scene;
        scene.model = definition_->data().model;
        const rig::Bounds atRest =
            subjectBounds(*scene.model, capturePose(*definition_, ClipSampler(definition_).pose()));
        const auto poseAt = [&](std::size_t index) { return poser.at(options_.clip, times_[index]); };
        const auto poseToFrame = [&](std::size_t index) {
            options_.monitor.report(planned * shareOf(index), "Framing");
            return poseAt(index);
        };
        Shoot shoot;
        Leash leash;
        if (options_.framing == Framing::Fitted) {
            shoot = planShoot(*scene.model, times_.size(), poseToFrame, scene.camera, size, options_.monitor.stop);
            scene.groundHeight = groundHeightUnder(shoot.subject, atRest);
        } else {
            leash = Leash(poser.at(options_.clip, options_.time), diagonalOf(atRest));
        }
        Result<void> done = reportDrawing(0);
        for (std::size_t index = 0; index < times_.size() && done; ++index) {
            scene.pose = std::make_shared<const rig::PosedModel>(poseAt(index));
            if (options_.framing == Framing::Fitted) {
                scene.camera = shoot.cameras[index];
            } else if (options_.framing == Framing::Following) {
                scene.camera.target += leash.pull(*scene.pose);
            }
            done = reportDrawing(index)
                       .and_then([&] { return (*renderer)->render(scene, size); })
                       .and_then([&](rig::Image picture) {
                           if (isNumbered) {
                               drawLabel(picture, {0, 0}, size, std::max(1, std::min(size.x, size.y) / 240),
                                         labelOf(index));
                           }
                           return take(index, picture);
                       });
        }
        return done;
    }

    DefinitionPtr definition_;
    const PlayblastOptions& options_;
    std::vector<double> times_;
    double fps_;
    int firstFrame_;
    io::FileBatch batch_;
};

} // namespace

bool isMovieFile(const std::filesystem::path& file) {
    return io::extensionOf(file) == ".mp4" || io::extensionOf(file) == ".gif";
}

Result<void> playblast(const DefinitionPtr& definition, const std::filesystem::path& file,
                       const PlayblastOptions& options) {
    const std::vector<rig::Clip>& clips = definition->data().model->clips;
    const rig::Clip* clip = options.clip.index < clips.size() ? &clips[options.clip.index] : nullptr;
    return timesToDraw(options, clip, isMovieFile(file)).and_then([&](std::vector<double> times) {
        return Playblaster(definition, options, std::move(times), clip).write(file);
    });
}

} // namespace sinew::render
