#include <app/command.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/script/pose_json.h>

#include <fmt/format.h>

namespace sinew::app {
namespace {

struct InfoOptions {
    std::string file;
    bool json = false;
};

io::Json infoToJson(const rig::Model& model, const Diagnostics& warnings) {
    io::Json json{{"clips", io::Json::array()}, {"joints", model.skeleton.labels()}, {"warnings", io::Json::array()}};
    for (const rig::Clip& clip : model.clips) {
        json["clips"].push_back({{"name", clip.name}, {"duration", clip.duration}, {"fps", clip.fps}});
        if (const Result<io::Json> extras = io::parseJson(clip.extras, {})) {
            json["clips"].back()["extras"] = *extras;
        }
    }
    for (const Diagnostic& warning : warnings) {
        json["warnings"].push_back(warning.place.empty() ? warning.message : warning.place + ": " + warning.message);
    }
    return json;
}

void printInfo(const rig::Model& model) {
    std::size_t triangles = 0;
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            triangles += primitive.indices.size() / 3;
        }
    }
    std::cout << fmt::format("Meshes: {} ({} triangles)   Skins: {}   Morph targets: {}\n", model.instances.size(),
                             triangles, model.skins.size(), model.restMorphWeights.size());
    std::cout << fmt::format("\nClips: {}\n", model.clips.size());
    for (std::size_t index = 0; index < model.clips.size(); ++index) {
        const rig::Clip& clip = model.clips[index];
        std::cout << fmt::format("{:5}  {:32} {:8.3f} s  {:.5g} fps\n", index, clip.name, clip.duration, clip.fps);
    }
    std::cout << fmt::format("\nJoints: {}\n", model.skeleton.joints.size());
    std::vector<std::size_t> depths;
    for (const rig::Joint& joint : model.skeleton.joints) {
        depths.push_back(joint.parent == rig::absent ? 1 : depths[joint.parent] + 1);
        const bool isRelabelled = !joint.name.empty() && joint.name != joint.label;
        std::cout << std::string(2 * depths.back(), ' ') << joint.label << (isRelabelled ? " (" + joint.name + ")" : "")
                  << '\n';
    }
}

ExitStatus runInfo(const InfoOptions& options) {
    const auto [definition, warnings] = loadAndReport(options.file);
    if (!definition) {
        return ExitStatus::BadContent;
    }
    if (options.json) {
        std::cout << io::toLine(infoToJson(*definition->data().model, warnings));
    } else {
        printInfo(*definition->data().model);
    }
    return ExitStatus::Done;
}

} // namespace

Run declareInfo(CLI::App& parser) {
    auto options = std::make_shared<InfoOptions>();
    parser.add_option("FILE", options->file, "A model, motion file or project")->required();
    parser.add_flag("--json", options->json, "Print JSON");
    return [options] { return runInfo(*options); };
}

} // namespace sinew::app
