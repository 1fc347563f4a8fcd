#include <sinew/io/project/project_edits.h>

#include <sinew/io/files.h>
#include <sinew/io/import_model.h>
#include <sinew/io/project/clip_references.h>
#include <sinew/io/project/library_reader.h>

#include <algorithm>

namespace sinew::io {
namespace {

bool isMotionFile(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    return extension != ".obj" && std::ranges::count(modelExtensions(), extension) > 0;
}

std::vector<std::filesystem::path> motionFilesBelow(const std::filesystem::path& folder) {
    using Walk = std::filesystem::recursive_directory_iterator;
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (Walk entry(folder, std::filesystem::directory_options::skip_permission_denied, error);
         !error && entry != Walk(); entry.increment(error)) {
        std::error_code unreadable;
        // Archives from macOS hold a "._" file of metadata beside each real one.
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (isMotionFile(entry->path()) && entry->is_regular_file(unreadable)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

void writeOrOmit(Json& owner, const char* key, Json value, bool isDefault) {
    if (isDefault) {
        owner.erase(key);
    } else {
        owner[key] = std::move(value);
    }
}

} // namespace

std::size_t addImports(Json& project, const std::filesystem::path& projectFolder,
                       std::span<const std::filesystem::path> paths) {
    Json imports = project.contains("imports") && !project["imports"].is_null() ? project["imports"] : Json::array();
    if (!imports.is_array()) {
        return 0;
    }
    const auto identityOf = [&](const Json& owner, const char* key) {
        return storePath(resolvePath(textAt(owner, key), projectFolder), projectFolder);
    };
    NameSet present;
    for (const Json& entry : imports) {
        present.insert(identityOf(entry, "file"));
    }
    const std::string model = identityOf(project, "model");
    const std::size_t before = imports.size();
    for (const std::filesystem::path& path : paths) {
        std::error_code error;
        const bool isFolder = std::filesystem::is_directory(path, error);
        for (const std::filesystem::path& file : isFolder ? motionFilesBelow(path) : std::vector{path}) {
            if (const std::string stored = storePath(file, projectFolder);
                stored != model && present.insert(stored).second) {
                imports.push_back({{"file", stored}});
            }
        }
    }
    const std::size_t added = imports.size() - before;
    if (added > 0) {
        project["imports"] = std::move(imports);
    }
    return added;
}

void writeSpace(Json& owner, const project::Space& space) {
    const project::Space usual;
    writeOrOmit(owner, "scale", toJson(Value(space.scale)), space.scale == usual.scale);
    writeOrOmit(owner, "up", axisName(space.up), space.up == usual.up);
    writeOrOmit(owner, "forward", axisName(space.forward), space.forward == usualForward(space.up));
}

} // namespace sinew::io
