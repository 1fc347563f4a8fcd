#include <sinew/io/project/project_sources.h>

#include <sinew/author/game_rig.h>
#include <sinew/author/library/add_props.h>
#include <sinew/io/import_model.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/texture_warnings.h>

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <thread>

namespace sinew::io {
namespace {

struct SourceRead {
    std::filesystem::path file;
    ImportOptions options;
    Result<ImportedModel> result;
};

void readEach(std::vector<SourceRead>& reads) {
    // Each reader holds its whole file in memory, several times over.
    constexpr std::size_t mostAtOnce = 8;
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < reads.size(); index = next++) {
            reads[index].result = importInChild(reads[index].file, reads[index].options);
        }
    };
    std::vector<std::jthread> others(std::min({reads.size(), cores, mostAtOnce}) - 1);
    std::ranges::generate(others, [&] { return std::jthread(work); });
    work();
}

rig::ModelPtr takeModel(ImportedModel& imported, const std::filesystem::path& file, Diagnostics& diagnostics) {
    attributeTo(file.string(), imported.warnings);
    diagnostics.insert(diagnostics.end(), imported.warnings.begin(), imported.warnings.end());
    return std::make_shared<const rig::Model>(std::move(imported.model));
}

} // namespace

ProjectSources readSources(const project::Project& project, const std::filesystem::path& file,
                           Diagnostics& diagnostics) {
    const std::filesystem::path folder = file.parent_path();
    std::vector<SourceRead> reads{{isProjectFile(file) ? resolvePath(project.model, folder) : file}};
    for (const std::string& stored : project.textureFolders) {
        reads.front().options.textureFolders.push_back(resolvePath(stored, folder));
    }
    for (const project::Import& entry : project.imports) {
        reads.push_back({resolvePath(entry.file, folder)});
    }
    const std::vector<project::Prop> props = author::propsFromFiles(project);
    for (const project::Prop& prop : props) {
        reads.push_back({resolvePath(prop.file, folder), reads.front().options});
    }
    readEach(reads);

    ProjectSources sources{.imported = std::vector<rig::ModelPtr>(project.imports.size())};
    if (SourceRead& read = reads.front(); read.result) {
        sources.model = author::rigToWorkOn(takeModel(*read.result, read.file, diagnostics), project);
    } else {
        diagnostics.push_back(read.result.error());
    }
    for (std::size_t index = 0; index < project.imports.size(); ++index) {
        SourceRead& read = reads[index + 1];
        // An entry without a file has its error already.
        if (project.imports[index].file.empty()) {
            continue;
        }
        if (!read.result) {
            addError(diagnostics, fmt::format("imports[{}]", index),
                     fmt::format("{}: {}", project.imports[index].file, read.result.error().message));
        } else {
            // Only an import's clips are used.
            std::erase_if(read.result->warnings, isAboutTexture);
            sources.imported[index] = author::rigToWorkOn(takeModel(*read.result, read.file, diagnostics), project);
        }
    }
    for (const project::Prop& prop : props) {
        SourceRead& read = reads[sources.imported.size() + 1];
        if (!read.result) {
            addError(diagnostics, "props." + prop.name, fmt::format("{}: {}", prop.file, read.result.error().message));
        }
        sources.imported.push_back(
            read.result ? author::rigToWorkOn(takeModel(*read.result, read.file, diagnostics), project) : nullptr);
    }
    return sources;
}

std::vector<std::filesystem::path> sourceFiles(const project::Project& project, const std::filesystem::path& file) {
    std::vector<std::filesystem::path> files{file};
    if (isProjectFile(file)) {
        files.push_back(resolvePath(project.model, file.parent_path()));
        for (const project::Import& entry : project.imports) {
            files.push_back(resolvePath(entry.file, file.parent_path()));
        }
        for (const project::Prop& prop : author::propsFromFiles(project)) {
            files.push_back(resolvePath(prop.file, file.parent_path()));
        }
    }
    return files;
}

} // namespace sinew::io
