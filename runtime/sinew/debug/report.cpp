#include <sinew/debug/report.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/debug/summary.h>
#include <sinew/io/file_batch.h>
#include <sinew/render/box.h>
#include <sinew/render/headless_renderer.h>
#include <sinew/render/label.h>
#include <sinew/render/playblast/ffmpeg.h>
#include <sinew/render/staging.h>
#include <sinew/trace/replay.h>

#include <fmt/format.h>

namespace sinew::debug {
namespace {

constexpr glm::ivec2 videoSize(640, 640);
constexpr double videoRate = 30.0;

std::shared_ptr<const rig::PosedModel> poseToFilm(Character character) {
    character.updatePose();
    const Definition& definition = *character.definition();
    rig::PosedModel pose = capturePose(definition, character.pose(), toAffine(character.placement()));
    hideJoints(*definition.data().model, [&](JointHandle joint) { return character.isVisible(joint); }, pose);
    return std::make_shared<const rig::PosedModel>(std::move(pose));
}

/// A fault shows for half a second, with its bone lit.
const Finding* findingNear(const Survey& survey, double time) {
    const auto later = std::ranges::upper_bound(survey.findings(), time, {}, &Finding::time);
    return later != survey.findings().begin() && std::prev(later)->time > time - 0.5 ? &*std::prev(later) : nullptr;
}

Result<void> film(const Survey& survey, const std::filesystem::path& draft, const std::filesystem::path& name,
                  const io::Monitor& monitor) {
    const trace::HistoryPtr& history = survey.player().history();
    const auto renderer = render::HeadlessRenderer::create();
    if (!renderer) {
        return tl::unexpected(renderer.error());
    }
    trace::Player player(history, history->firstTick());
    const Definition& definition = *player.character().definition();
    render::Scene scene{.model = definition.data().model, .pose = poseToFilm(player.character())};
    const rig::Bounds subject = render::subjectBounds(*scene.model, *scene.pose);
    scene.camera.frame(subject, videoSize);
    scene.camera.distance *= 1.35F;
    render::Leash leash(*scene.pose, render::diagonalOf(subject));
    const auto count = static_cast<std::size_t>((history->endTime() - history->startTime()) * videoRate) + 1;
    render::Ffmpeg ffmpeg(name.string());
    Result<void> done = ffmpeg.start({false, videoSize, videoRate, count}, draft);
    for (std::size_t frame = 0; frame < count && done; ++frame) {
        const auto waiting = [&] {
            return monitor.report(static_cast<double>(frame) / static_cast<double>(count), "Filming");
        };
        player.stepUntil(history->startTime() + static_cast<double>(frame) / videoRate);
        const Finding* finding = findingNear(survey, player.time());
        const JointHandle bone = finding != nullptr ? definition.findJoint(finding->bone) : JointHandle();
        scene.selectedJoints.assign(bone && !finding->bone.empty() ? 1 : 0, static_cast<std::int32_t>(bone.index));
        scene.pose = poseToFilm(player.character());
        scene.camera.target += leash.pull(*scene.pose);
        scene.groundHeight = static_cast<float>(player.character().placement().position.y);
        done =
            waiting().and_then([&] { return (*renderer)->render(scene, videoSize); }).and_then([&](rig::Image picture) {
                render::drawLabel(picture, {0, 0}, videoSize, 2,
                                  fmt::format("tick {}   {:.2f} s   {}", player.tick(), player.time(),
                                              finding != nullptr ? nameOf(finding->kind) : ""));
                return ffmpeg.send(picture.rgba, waiting);
            });
    }
    return done.and_then([&] { return ffmpeg.finish([&] { return monitor.report(1.0, "Encoding"); }); });
}

/// The states that were entered and the events that were sent, in order.
std::string storyOf(Survey& survey) {
    constexpr int mostLines = 200;
    std::map<std::string, double> lastEntries;
    std::string text =
        fmt::format("It starts in {}\n", fmt::join(trace::outcomeOf(survey.player().character()).states, ", "));
    for (int lines = 0; survey.step();) {
        std::vector<std::string> parts;
        for (auto mark = std::ranges::lower_bound(survey.marks(), survey.player().tick(), {}, &Mark::tick);
             mark != survey.marks().end(); ++mark) {
            parts.insert(parts.end(), mark->kind == Mark::Kind::Routine ? 0 : 1,
                         mark->name + (mark->kind == Mark::Kind::Unhandled ? " (unhandled)" : ""));
        }
        // A flicker is among the faults, and would bury the rest here.
        for (const std::string& id : survey.entered()) {
            const auto [last, isFirst] = lastEntries.try_emplace(id, 0.0);
            if (survey.player().time() - std::exchange(last->second, survey.player().time()) > 0.25 || isFirst) {
                parts.push_back("enters " + id);
            }
        }
        if (!parts.empty() && ++lines <= mostLines) {
            text += fmt::format("  tick {} ({:.2f} s): {}\n{}", survey.player().tick(), survey.player().time(),
                                fmt::join(parts, ", "), lines == mostLines ? "  The take has the rest.\n" : "");
        }
    }
    return text;
}

} // namespace

Result<Diagnostics> writeReport(trace::Bytes take, const std::filesystem::path& folder, const io::Monitor& monitor) {
    const Result<trace::Take> decoded = trace::splitTake(std::move(take)).and_then(trace::decodeTake);
    if (!decoded) {
        return tl::unexpected(decoded.error());
    }
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    Survey survey(trace::replay(*decoded).history, thresholdsOf(*decoded->definition));
    const std::string story = storyOf(survey);
    const std::string notes = decoded->info.notes.empty() ? "" : decoded->info.notes + "\n\n";
    io::FileBatch files;
    const Result<void> written =
        files
            .add(folder / "run.sinewtake",
                 {reinterpret_cast<const char*>(decoded->file->data()), decoded->file->size()})
            .and_then([&] {
                return files.add(folder / "summary.txt", notes + summaryText(summaryOf(survey)) + '\n' + story +
                                                             "\nOpen run.sinewtake in Sinew to rewind it.\n");
            })
            .and_then([&] { return files.commit(); });
    if (!written) {
        return tl::unexpected(written.error());
    }
    io::FileBatch video;
    const Result<void> filmed = video.reserve(folder / "run.mp4")
                                    .and_then([&](const std::filesystem::path& draft) {
                                        return film(survey, draft, folder / "run.mp4", monitor);
                                    })
                                    .and_then([&] { return video.commit(); });
    return filmed ? Diagnostics()
                  : Diagnostics{
                        {Severity::Warning, folder.string(), {}, "the report has no video: " + filmed.error().message}};
}

} // namespace sinew::debug
