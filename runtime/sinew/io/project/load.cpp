#include <sinew/load.h>

#include <sinew/author/assemble.h>
#include <sinew/character/compile.h>
#include <sinew/chart/chart.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/project/fault_lines.h>
#include <sinew/io/project/project_file.h>
#include <sinew/io/project/project_sources.h>
#include <sinew/pack.h>

namespace sinew {

DefinitionResult loadDefinition(const std::filesystem::path& file) {
    if (io::isPackFile(file)) {
        return loadPack(file);
    }
    Diagnostics diagnostics;
    project::Project project;
    project.model = file.filename().string();
    if (io::isProjectFile(file)) {
        const Result<io::Json> json = io::readProjectFile(file);
        if (!json) {
            return {nullptr, {json.error()}};
        }
        project = io::parseProject(*json, diagnostics);
    }
    DefinitionResult result = io::loadProject(std::move(project), file, std::move(diagnostics));
    if (io::isProjectFile(file)) {
        io::addFaultLines(file, result.diagnostics);
    }
    return result;
}

DefinitionResult io::loadProject(project::Project project, const std::filesystem::path& file, Diagnostics diagnostics) {
    DefinitionResult result;
    if (const io::ProjectSources sources = io::readSources(project, file, diagnostics); sources.model) {
        const author::Assembly assembly = author::assembleModel(sources.model, sources.imported, project);
        diagnostics.insert(diagnostics.end(), assembly.diagnostics.begin(), assembly.diagnostics.end());
        for (std::int32_t index = 0; index < std::ssize(assembly.imports); ++index) {
            for (const author::SpaceAdvice& advice : assembly.imports[index].advice) {
                diagnostics.push_back(author::asWarning(advice, project, index));
            }
        }
        author::completeLocomotion(project, assembly);
        result = compileDefinition(assembly.model, project);
    } else {
        // The machine's own faults can be found without the model.
        if (project.machine) {
            chart::compileChart(*project.machine, diagnostics);
        }
    }
    result.diagnostics.insert(result.diagnostics.begin(), diagnostics.begin(), diagnostics.end());
    attributeTo(file.string(), result.diagnostics);
    if (hasErrors(result.diagnostics)) {
        result.definition = nullptr;
    }
    return result;
}

} // namespace sinew
