#include <sinew/core/stand_in.h>
#include <sinew/io/assimp/scene.h>
#include <sinew/io/files.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace sinew::io {
namespace {

/// A clause with advice, or nothing.
std::string faultOfLibrary(const SourceFile& file, const std::string& library) {
    const std::optional<std::filesystem::path> found = file.companions.find(library);
    if (!found) {
        return fmt::format("is {}. Put it beside the model",
                           isNetworkAddress(library) ? "at a network address, which Sinew never opens" : "missing");
    }
    // Exporters write an empty one for a model without materials.
    const std::string text = withoutByteOrderMark(readFile(*found).value_or(""));
    return std::string(trimmed(text).empty() ? "" : describeStandIn(text));
}

/// OBJ states no length, so this is the only sign of a cut: a last face or vertex that has no line end and is not
/// whole.
bool endsInMidStatement(std::string_view text) {
    std::istringstream lastLine{std::string(text.substr(text.find_last_of("\r\n") + 1))};
    const std::vector<std::string> words(std::istream_iterator<std::string>(lastLine), {});
    constexpr std::size_t leastWords = 4;
    if (words.empty() || (words[0] != "f" && words[0] != "v")) {
        return false;
    }
    return words.size() < leastWords || words.back().ends_with('/');
}

/// The file with plain line ends and no indentation, which Assimp would take for unknown statements.
std::string tidyObj(const SourceFile& file, Diagnostics& warnings) {
    std::string tidy;
    bool hasFaces = false;
    bool hasVertices = false;
    for (std::string_view rest = file.bytes; !rest.empty();) {
        const std::string_view line = trimmed(takeLine(rest));
        const std::string_view keyword = line.substr(0, line.find_first_of(whiteSpace));
        hasFaces = hasFaces || keyword == "f";
        hasVertices = hasVertices || keyword == "v";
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
    if (endsInMidStatement(file.bytes)) {
        refuse("the file is cut off in the middle of its last line. Copy or export it again");
    }
    if (!hasFaces && hasVertices) {
        refuse("it has vertices and no faces, so it is cut off or holds only points. Export it again with its faces");
    }
    if (!hasFaces) {
        refuse("this is not an OBJ model: it has no faces. Check its extension");
    }
    return tidy;
}

} // namespace

void skimObj(Skimmer& file) {
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    double vertices = 0.0;
    double objects = 0.0;
    while (!file.atEnd()) {
        const std::string_view line = file.takeLine();
        const std::string_view statement(std::ranges::find_if_not(line, isBlank), line.end());
        if (statement.size() > 1 && isBlank(statement[1])) {
            limits::vertices.check(vertices += statement[0] == 'v' ? 1 : 0);
            limits::joints.check(objects += statement[0] == 'o' ? 1 : 0);
        }
    }
}

ImportedModel readObj(const SourceFile& file) {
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
