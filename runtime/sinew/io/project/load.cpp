#include <sinew/load.h>

#include <sinew/character/compile.h>
#include <sinew/chart/chart.h>
#include <sinew/io/import_model.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/project/project_file.h>
#include <sinew/pack.h>

namespace sinew {

DefinitionResult loadDefinition(const std::filesystem::path& file) {
    if (io::isPackFile(file)) {
        return loadPack(file);
    }
    Diagnostics diagnostics;
    project::Project project;
    std::filesystem::path modelFile = file;
    if (io::isProjectFile(file)) {
        const Result<io::Json> json = io::readProjectFile(file);
        if (!json) {
            return {nullptr, {json.error()}};
        }
        project = io::parseProject(*json, diagnostics);
        modelFile = io::modelPath(*json, file);
    }

    DefinitionResult result;
    if (Result<io::ImportedModel> imported = io::importModel(modelFile)) {
        attributeTo(modelFile.string(), imported->warnings);
        diagnostics.insert(diagnostics.end(), imported->warnings.begin(), imported->warnings.end());
        result = compileDefinition(std::make_shared<const rig::Model>(std::move(imported->model)), project);
    } else {
        diagnostics.push_back(imported.error());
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
