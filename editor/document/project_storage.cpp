#include <editor/document/project_storage.h>

#include <sinew/io/files.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/project/clip_references.h>
#include <sinew/io/project/project_edits.h>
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

/// Copies the props whose files lie beside the sample to `folder`, where `moved` is to be saved.
Result<void> copySampleProps(io::Json& moved, const fs::path& sampleFolder, const fs::path& folder,
                             std::vector<ModelCopy>& copies) {
    if (!moved.contains("props") || !moved["props"].is_object()) {
        return {};
    }
    for (io::Json& prop : moved["props"]) {
        const fs::path file = io::resolvePath(io::textAt(prop, "file"), folder);
        if (std::error_code ignored;
            fs::is_regular_file(file, ignored) && fs::equivalent(file.parent_path(), sampleFolder, ignored)) {
            const Result<ModelCopy> copy = copyModel(file, folder);
            if (!copy) {
                return tl::unexpected(copy.error());
            }
            prop["file"] = copies.emplace_back(*copy).file.filename().generic_string();
        }
    }
    return {};
}

fs::file_time_type writeTimeOf(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}

} // namespace

bool ProjectStorage::hasChangedOnDisk() const {
    return !file.empty() && writeTimeOf(file) != written;
}

Result<io::Json> ProjectStorage::open(const fs::path& source, bool asSample, const fs::path& movedModel) {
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
        modelHasMoved = !movedModel.empty() && movedModel.lexically_normal() != model.lexically_normal();
    }
    if (modelHasMoved) {
        json = io::followMovedModel(*std::move(json), folder(), movedModel);
        model = io::modelPath(*json, source);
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
    std::vector copies{*kept};
    Result<void> saved;
    if (isSample || modelWasCopied) {
        moved["model"] = fs::proximate(kept->file, folder, ignored).generic_string();
        saved = copySampleProps(moved, opened.parent_path(), folder, copies);
    }
    const Result<io::Json> original = io::parseEditedJson(openedText, {});
    const std::string text = original && *original == moved ? openedText : io::formatJson(moved);
    if (saved = saved.and_then([&] { return io::writeFileAtomically(target, text); }); !saved) {
        for (const ModelCopy& copy : copies) {
            if (copy.isNew) {
                fs::remove(copy.file, ignored);
            }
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
