#include <sinew/io/project/project_file.h>

#include <sinew/core/suggestion.h>
#include <sinew/io/files.h>
#include <sinew/io/machine/machine_reader.h>
#include <sinew/io/project/library_reader.h>
#include <sinew/io/project/locomotion_reader.h>
#include <sinew/io/project/playback_reader.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/rigging_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

Result<Json> checkProjectHeader(Json json, const std::string& file) {
    if (!json.is_object() || !json.contains("sinew")) {
        return failure(file, R"(this is not a Sinew project: it has no "sinew" key with the format's version)");
    }
    const Json& version = json["sinew"];
    if (!version.is_number() || version < 1) {
        return failure(file, fmt::format(R"("sinew" must be the format's version, {})", projectFormatVersion));
    }
    if (version > projectFormatVersion) {
        return failure(file,
                       fmt::format("the project is in format {}, and this Sinew reads up to format {}; use a newer "
                                   "Sinew",
                                   version.dump(), projectFormatVersion));
    }
    if (!json.contains("model") || !json["model"].is_string() || json["model"].get_ref<const std::string&>().empty()) {
        const std::array<std::string, 1> wanted{"model"};
        std::string advice;
        for (const auto& entry : json.items()) {
            if (!json.contains("model") && !suggestion(entry.key(), wanted).empty()) {
                advice = fmt::format(R"(; is "{}" meant to be it?)", entry.key());
            }
        }
        return failure(file, R"("model" must give the path of the model's file)" + advice);
    }
    return json;
}

/// Links among the folders are resolved, because ".." follows the real ones.
std::filesystem::path realFolder(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(folder.empty() ? "." : folder, error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
    return error ? absolute : real;
}

void forEachPath(Json& project, const std::function<void(Json& path)>& visit) {
    const auto visitKey = [&](Json& owner, const char* key) {
        if (owner.contains(key)) {
            // A single value iterates as a list of itself.
            for (Json& path : owner[key]) {
                if (path.is_string()) {
                    visit(path);
                }
            }
        }
    };
    visitKey(project, "model");
    visitKey(project, "textureFolders");
    for (const char* key : {"imports", "props"}) {
        if (project.contains(key) && project[key].is_structured()) {
            for (Json& entry : project[key]) {
                visitKey(entry, "file");
            }
        }
    }
}

void relocatePath(Json& path, const std::filesystem::path& from, const std::filesystem::path& to) {
    const std::string stored = path.get<std::string>();
    if (resolvePath(stored, {}).is_absolute() || realFolder(from) != realFolder(to)) {
        path = storePath(resolvePath(stored, from), to);
    }
}

project::Detectors readDetectors(ObjectReader& owner) {
    project::Detectors detectors;
    if (const Json* json = owner.object("detectors")) {
        ObjectReader reader = owner.child(*json, "detectors");
        for (const auto& [key, threshold] : {std::pair("pop", &detectors.pop),
                                             {"footSlide", &detectors.footSlide},
                                             {"underGround", &detectors.underGround},
                                             {"ikMiss", &detectors.ikMiss},
                                             {"lookMiss", &detectors.lookMiss},
                                             {"flicker", &detectors.flicker}}) {
            *threshold = reader.number(key, 0.0, noLimit).value_or(*threshold);
        }
        reader.warnOfUnknownKeys();
    }
    return detectors;
}

bool isSceneRange(const Json& timeline) {
    const auto isFrame = [&](const char* key) { return timeline.contains(key) && timeline[key].is_number(); };
    return isFrame("start") && isFrame("end") && timeline["start"] < timeline["end"];
}

} // namespace

bool isProjectFile(const std::filesystem::path& file) {
    return extensionOf(file) == ".sinew";
}

Json newProject(const std::string& model) {
    return {{"sinew", projectFormatVersion}, {"model", model}};
}

Result<Json> readProjectFile(const std::filesystem::path& file) {
    return readJsonFile(file).and_then([&](Json json) { return checkProjectHeader(std::move(json), file.string()); });
}

project::Project parseProject(const Json& json, Diagnostics& diagnostics) {
    ObjectReader reader(json, "", "", diagnostics);
    reader.any("sinew");
    reader.any("$schema");
    project::Project project;
    project.model = reader.text("model").value_or("");
    readLibrary(reader, project, diagnostics);
    project.layers = reader.texts("layers");
    project.playback = readPlayback(reader, diagnostics);
    reader.any("graph");
    if (const Json* timeline = reader.any("timeline"); timeline != nullptr && !isSceneRange(*timeline)) {
        reader.warning(R"("timeline" must have a "start" frame before an "end" frame; the host's range is used)");
    }
    const Json* guards = reader.object("guards");
    if (const Json* machine = reader.object("machine")) {
        project.machine = readMachine(*machine, guards, diagnostics);
    }
    project.rigging = readRigging(reader, diagnostics);
    project.locomotion = readLocomotion(reader, diagnostics);
    project.detectors = readDetectors(reader);
    reader.warnOfUnknownKeys();
    return project;
}

std::filesystem::path resolvePath(const std::string& stored, const std::filesystem::path& projectFolder) {
    // Projects travel between systems, so either slash separates folders.
    std::string text = stored;
    std::ranges::replace(text, '\\', '/');
    return projectFolder / text;
}

std::string storePath(const std::filesystem::path& path, const std::filesystem::path& projectFolder) {
    // A linked file stays a link.
    const std::filesystem::path real = realFolder(path.parent_path()) / path.filename();
    return real.lexically_normal().lexically_proximate(realFolder(projectFolder)).generic_string();
}

std::filesystem::path modelPath(const Json& json, const std::filesystem::path& projectFile) {
    return resolvePath(json.value("model", ""), projectFile.parent_path());
}

Json relocateProject(Json json, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder) {
    forEachPath(json, [&](Json& path) { relocatePath(path, fromFolder, toFolder); });
    return json;
}

Json followMovedModel(Json json, const std::filesystem::path& folder, const std::filesystem::path& model) {
    const std::filesystem::path oldFolder =
        resolvePath(json.value("model", ""), folder).lexically_normal().parent_path();
    forEachPath(json, [&](Json& path) {
        const std::filesystem::path old = resolvePath(path.get<std::string>(), folder).lexically_normal();
        const std::filesystem::path moved =
            (model.parent_path() / old.lexically_relative(oldFolder)).lexically_normal();
        if (std::error_code error; !std::filesystem::exists(old, error) && std::filesystem::exists(moved, error)) {
            path = storePath(moved, folder);
        }
    });
    json["model"] = storePath(model, folder);
    return json;
}

} // namespace sinew::io
