#include <editor/document/project_storage.h>

#include <sinew/io/files.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/project/project_file.h>

namespace sinew::editor {
namespace {

namespace fs = std::filesystem;

struct ModelCopy {
    fs::path file;
    bool isNew = false;
};

/// Never overwrites: a different file of the same name makes the copy "NAME-2".
Result<ModelCopy> copyModel(const fs::path& model, const fs::path& folder) {
    const Result<std::string> bytes = io::readFile(model);
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    fs::path copy = folder / model.filename();
    std::error_code ignored;
    for (int number = 2; fs::exists(copy, ignored); ++number) {
        if (io::readFile(copy).value_or("") == *bytes) {
            return ModelCopy{copy, false};
        }
        copy.replace_filename(model.stem().string() + "-" + std::to_string(number) + model.extension().string());
    }
    return io::writeFileAtomically(copy, *bytes).map([&] { return ModelCopy{copy, true}; });
}

fs::file_time_type writeTimeOf(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}

} // namespace

bool ProjectStorage::hasChangedOnDisk() const {
    return !file.empty() && writeTimeOf(file) != written;
}

Result<io::Json> ProjectStorage::open(const fs::path& source, bool asSample) {
    *this = {.opened = source, .model = source, .isSample = asSample, .written = writeTimeOf(source)};
    if (io::isPackFile(source)) {
        return io::projectInPack(source);
    }
    if (!io::isProjectFile(source)) {
        return io::newProject(source.filename().string());
    }
    Result<io::Json> json = io::readProjectFile(source);
    if (json) {
        model = io::modelPath(*json, source);
        file = asSample ? fs::path() : source;
        openedText = io::readFile(source).value_or("");
    }
    return json;
}

Result<void> ProjectStorage::save(const io::Json& json, const fs::path& target) {
    const fs::path folder = target.parent_path();
    const Result<ModelCopy> kept = isSample ? copyModel(model, folder) : ModelCopy{model};
    if (!kept) {
        return tl::unexpected(kept.error());
    }
    io::Json moved = folder == opened.parent_path() ? json : io::relocateProject(json, opened.parent_path(), folder);
    std::error_code ignored;
    if (isSample || modelWasCopied) {
        moved["model"] = fs::proximate(kept->file, folder, ignored).generic_string();
    }
    const Result<io::Json> original = io::parseJson(openedText, {});
    const std::string text = original && *original == moved ? openedText : io::formatJson(moved);
    if (Result<void> saved = io::writeFileAtomically(target, text); !saved) {
        if (kept->isNew) {
            fs::remove(kept->file, ignored);
        }
        return saved;
    }
    file = target;
    written = writeTimeOf(target);
    model = kept->file;
    modelWasCopied = modelWasCopied || isSample;
    isSample = false;
    return {};
}

} // namespace sinew::editor
