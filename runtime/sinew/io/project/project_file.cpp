#include <sinew/io/project/project_file.h>

#include <sinew/io/files.h>
#include <sinew/io/machine/machine_reader.h>
#include <sinew/io/project/object_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

/// Parts of the format that this version keeps and does not play.
constexpr std::array unplayedKeys{"imports", "clips", "sockets", "liveSockets", "ik", "locomotion"};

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
        return failure(file, R"("model" must give the path of the model's file)");
    }
    return json;
}

/// Projects travel between systems, so either slash separates folders.
std::filesystem::path storedPath(std::string text) {
    std::ranges::replace(text, '\\', '/');
    return text;
}

void relocatePath(Json& owner, const char* key, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (!owner.is_object() || !owner.contains(key) || !owner[key].is_string()) {
        return;
    }
    // Links among the folders are resolved, because ".." follows the real ones. A linked model stays a link.
    const auto realFolder = [](const std::filesystem::path& folder) {
        std::error_code error;
        const std::filesystem::path absolute = std::filesystem::absolute(folder.empty() ? "." : folder, error);
        const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
        return error ? absolute : real;
    };
    const std::filesystem::path stored = storedPath(owner[key].get<std::string>());
    if (stored.is_relative() && realFolder(from) == realFolder(to)) {
        return;
    }
    const std::filesystem::path target = from / stored;
    owner[key] =
        (realFolder(target.parent_path()) / target.filename()).lexically_proximate(realFolder(to)).generic_string();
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
    constexpr double smallestScale = 1e-6;
    constexpr double largestScale = 1e6;
    ObjectReader reader(json, "", "", diagnostics);
    reader.any("sinew");
    reader.any("$schema");
    project::Project project;
    project.model = reader.text("model").value_or("");
    project.space.scale = reader.number("scale", smallestScale, largestScale).value_or(project.space.scale);
    project.layers = reader.texts("layers");
    const Json* guards = reader.object("guards");
    if (const Json* machine = reader.object("machine")) {
        project.machine = readMachine(*machine, guards, diagnostics);
    }
    for (const char* key : unplayedKeys) {
        if (const Json* value = reader.any(key); value != nullptr && !value->empty()) {
            reader.warning(fmt::format("this version does not play {}; it is kept in the file", reader.quoted(key)));
        }
    }
    reader.warnOfUnknownKeys();
    return project;
}

std::filesystem::path modelPath(const Json& json, const std::filesystem::path& projectFile) {
    return projectFile.parent_path() / storedPath(json.value("model", ""));
}

Json relocateProject(Json json, const std::filesystem::path& fromFolder, const std::filesystem::path& toFolder) {
    relocatePath(json, "model", fromFolder, toFolder);
    if (json.contains("imports") && json["imports"].is_array()) {
        for (Json& entry : json["imports"]) {
            relocatePath(entry, "file", fromFolder, toFolder);
        }
    }
    return json;
}

} // namespace sinew::io
