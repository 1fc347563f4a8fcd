#include <sinew/core/stand_in.h>
#include <sinew/io/assimp/scene.h>
#include <sinew/io/files.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

namespace sinew::io {
namespace {

/// By a search that copies nothing, and so misses indented statements.
void checkObjCounts(std::string_view text) {
    double vertices = 0.0;
    double objects = 0.0;
    for (std::size_t at = 0; at + 2 < text.size(); ++at) {
        if ((text[at + 1] == ' ' || text[at + 1] == '\t') &&
            (at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r')) {
            vertices += text[at] == 'v' ? 1.0 : 0.0;
            objects += text[at] == 'o' ? 1.0 : 0.0;
        }
    }
    limits::vertices.check(vertices);
    limits::joints.check(objects);
}

/// A clause with advice, or nothing.
std::string faultOfLibrary(const SourceFile& file, const std::string& library) {
    const std::optional<std::filesystem::path> found = file.companions.find(library);
    if (!found) {
        return fmt::format("is {}. Put it beside the model",
                           isNetworkAddress(library) ? "at a network address, which Sinew never opens" : "missing");
    }
    // Exporters write an empty one for a model without materials.
    const std::string text = readFile(*found).value_or("");
    return std::string(trimmed(text).empty() ? "" : describeStandIn(text));
}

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
            if (const std::string fault = faultOfLibrary(file, library); !fault.empty()) {
                addWarning(warnings, "material library \"" + library + "\"",
                           "the file " + fault + ". Until then the materials are plain");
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
    checkObjCounts(file.bytes);
    ImportedModel draft;
    const std::string text = tidyObj(file, draft.warnings);
    const assimp::Scene scene(file, text);
    scene.readJoints(draft);
    for (std::uint32_t joint = 0; joint < scene.nodes().size(); ++joint) {
        scene.readMesh(*scene.nodes()[joint], joint, [](const std::string&) { return rig::absent; }, draft);
    }
    scene.readMaterials(draft);
    return draft;
}

} // namespace sinew::io
