#include <sinew/io/import_model.h>

#include <sinew/io/blend/baker.h>
#include <sinew/io/files.h>
#include <sinew/io/import/finish.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>
#include <sinew/io/pack_file.h>
#include <sinew/trace/pack/pack_content.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

struct Format {
    void (*skim)(Skimmer&, Companions&);
    ImportedModel (*read)(const SourceFile&);
};

constexpr std::array<std::string_view, 7> formatExtensions{".glb", ".gltf", ".fbx", ".bvh", ".dae", ".obj", ".blend"};
/// For each but the last, which Blender reads.
constexpr std::array<Format, formatExtensions.size() - 1> formats{{{skimGltf, readGltf},
                                                                   {skimGltf, readGltf},
                                                                   {skimFbx, readFbx},
                                                                   {skimBvh, readBvh},
                                                                   {skimCollada, readCollada},
                                                                   {skimObj, readObj}}};

Format formatOf(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    if (const auto* found = std::ranges::find(formatExtensions, extension); found != formatExtensions.end()) {
        return formats.at(found - formatExtensions.begin());
    }
    refuse("{}. Sinew reads {}",
           extension.empty() ? "the name has no extension to tell its format" : extension + " is not a model format",
           fmt::join(formatExtensions, ", "));
}

} // namespace

Result<ImportedModel> importModel(const std::filesystem::path& file, const ImportOptions& options) {
    try {
        if (isPackFile(file)) {
            return trace::readPack(file).map([&](trace::PackContent content) {
                return ImportedModel{.model = std::move(content.model), .files = {file}};
            });
        }
        if (extensionOf(file) == formatExtensions.back()) {
            return blend::importBlend(file, options);
        }
        Companions companions(file, options.textureFolders);
        Progress progress(options);
        progress.report(0.0, "Reading the file");
        checkSourceFile(file);
        const Format format = formatOf(file);
        Skimmer skimmer(file);
        format.skim(skimmer, companions);
        const SourceFile source{file, readSourceBytes(file), companions, progress};
        progress.report(0.1, "Parsing");
        ImportedModel imported = format.read(source);
        progress.report(0.9, "Checking the model");
        finishModel(imported, file.stem().string());
        imported.files = companions.files();
        progress.report(1.0, "Done");
        attributeTo(file.string(), imported.warnings);
        return imported;
    } catch (const Refusal& refusal) {
        return failure(file.string(), asUtf8(refusal.what()));
    } catch (const std::bad_alloc&) {
        return failure(file.string(), "there is not enough memory to read the file");
    } catch (const std::exception& exception) {
        return failure(file.string(), "the file cannot be read: " + asUtf8(exception.what()));
    }
}

std::span<const std::string_view> modelExtensions() {
    return formatExtensions;
}

} // namespace sinew::io
