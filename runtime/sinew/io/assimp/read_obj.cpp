#include <sinew/io/assimp/scene.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

namespace sinew::io {
namespace {

/// The file with plain line ends and no indentation, which Assimp would take for unknown statements.
std::string tidyObj(const SourceFile& file, Diagnostics& warnings) {
    std::string tidy;
    bool hasFaces = false;
    for (std::string_view rest = file.bytes; !rest.empty();) {
        const std::string_view line = trimmed(takeLine(rest));
        const std::string_view keyword = line.substr(0, line.find_first_of(whiteSpace));
        hasFaces = hasFaces || keyword == "f";
        if (keyword == "mtllib") {
            const std::string library(trimmed(line.substr(keyword.size())));
            if (!findCompanionFile(file.path, library)) {
                addWarning(warnings, "material library \"" + library + "\"",
                           "the file is missing. Put it beside the model. Until then the materials are plain");
                continue;
            }
        }
        tidy.append(line).push_back('\n');
    }
    if (!hasFaces) {
        refuse("this is not an OBJ model: it has no faces. Check its extension");
    }
    return tidy;
}

} // namespace

ImportedModel readObj(const SourceFile& file) {
    ImportedModel draft;
    const std::string text = tidyObj(file, draft.warnings);
    const assimp::Scene scene(file.path, text);
    scene.readJoints(draft);
    for (std::uint32_t joint = 0; joint < scene.nodes().size(); ++joint) {
        scene.readMesh(*scene.nodes()[joint], joint, [](const std::string&) { return rig::absent; }, draft);
    }
    scene.readMaterials(draft);
    return draft;
}

} // namespace sinew::io
