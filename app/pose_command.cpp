#include <app/command.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/gpu/single_pose.h>
#include <sinew/io/script/pose_json.h>

#include <fmt/format.h>

namespace sinew::app {
namespace {

struct PoseOptions {
    std::string file;
    ClipChoice clip;
    double time = 0.0;
    BackendChoice backend;
    bool json = false;
};

std::string columns(const io::Json& numbers) {
    return fmt::format("{:10.4f}", fmt::join(numbers.get<std::vector<double>>(), " "));
}

void printPose(const io::Json& pose) {
    std::cout << fmt::format("{:32} {:>32}   {:>43}\n", "Joint", "position x, y, z", "rotation x, y, z, w");
    auto rotation = pose["rotations"].begin();
    for (const auto& joint : pose["joints"].items()) {
        std::cout << fmt::format("{:32} {}   {}\n", joint.key(), columns(joint.value()), columns(*rotation++));
    }
    for (const auto& morph : pose["morphs"].items()) {
        std::cout << fmt::format("{:32} {}\n", "Morph weights of " + morph.key(), columns(morph.value()));
    }
    std::cout << fmt::format("{:32} {}\n{:32} {}\n", "Bounds from", columns(pose["bounds"]["min"]), "Bounds to",
                             columns(pose["bounds"]["max"]));
    if (pose.contains("renderer")) {
        std::cout << fmt::format("{:32} {}\n", "Posed on", pose["renderer"].get<std::string>());
    }
}

rig::PosedModel poseOnCpu(const DefinitionPtr& definition, ClipHandle clip, double time) {
    ClipSampler sampler(definition);
    sampler.sample(clip, time);
    return capturePose(*definition, sampler.pose());
}

ExitStatus runPose(PoseOptions& options) {
    const DefinitionPtr definition = options.backend.start() ? loadAndReport(options.file).definition : nullptr;
    const std::optional<ClipHandle> clip = definition ? options.clip.resolve(*definition, options.file) : std::nullopt;
    if (!clip) {
        return ExitStatus::BadContent;
    }
    if (!*clip && options.time != 0.0) {
        report(Diagnostics{{Severity::Warning, options.file, {}, "--time needs a clip, so this is the rest pose"}});
    }
    const bool usesGpu = options.backend.context != nullptr;
    const Result<rig::PosedModel> posed =
        usesGpu ? gpu::poseClip(*definition, *clip, options.time) : poseOnCpu(definition, *clip, options.time);
    if (!posed) {
        fail(options.file, posed.error().message + "; use --backend cpu");
        return ExitStatus::BadContent;
    }
    io::Json pose = io::poseToJson(*definition->data().model, *posed);
    if (usesGpu) {
        pose["renderer"] = options.backend.device.renderer;
    }
    if (options.json) {
        std::cout << io::toLine(pose);
    } else {
        printPose(pose);
    }
    return ExitStatus::Done;
}

} // namespace

Run declarePose(CLI::App& parser) {
    auto options = std::make_shared<PoseOptions>();
    parser.add_option("FILE", options->file, "A model, motion file or project")->required();
    options->clip.declare(parser);
    parser.add_option("--time", options->time, "Seconds, clamped to the clip")->type_name("S")->check(finiteNumber());
    options->backend.declare(parser);
    parser.add_flag("--json", options->json, "Print JSON");
    parser.footer("With no clip, it prints the rest pose.");
    return [options] { return runPose(*options); };
}

} // namespace sinew::app
