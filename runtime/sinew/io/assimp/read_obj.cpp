#include <sinew/io/assimp/mtl_text.h>
#include <sinew/io/assimp/scene.h>
#include <sinew/io/files.h>
#include <sinew/io/import/image_headers.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace sinew::io {
namespace {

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
std::string tidyObj(const SourceFile& file, assimp::MaterialLibraries& libraries, Diagnostics& warnings) {
    std::string tidy = fmt::format("mtllib {}\n", assimp::Scene::libraryName);
    std::set<std::string> used;
    bool hasFaces = false;
    bool hasVertices = false;
    for (std::string_view rest = file.bytes; !rest.empty();) {
        const std::string_view line = trimmed(takeLine(rest));
        const std::string_view keyword = line.substr(0, line.find_first_of(whiteSpace));
        hasFaces = hasFaces || keyword == "f";
        hasVertices = hasVertices || keyword == "v";
        if (keyword == "mtllib") {
            libraries.add(file.companions, std::string(trimmed(line.substr(keyword.size()))), warnings);
            continue;
        }
        if (keyword == "usemtl") {
            used.emplace(trimmed(line.substr(keyword.size())));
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
    for (const std::string& material : used) {
        libraries.use(material, warnings);
    }
    return tidy;
}

} // namespace

void skimObj(Skimmer& file, Companions& companions) {
    const auto isBlank = [](char letter) { return letter == ' ' || letter == '\t'; };
    double vertices = 0.0;
    double objects = 0.0;
    while (!file.atEnd()) {
        const std::string_view line = file.takeLine();
        const std::string_view statement(std::ranges::find_if_not(line, isBlank), line.end());
        if (statement.size() > 1 && isBlank(statement[1])) {
            limits::vertices.check(vertices += statement[0] == 'v' ? 1 : 0);
            limits::joints.check(objects += statement[0] == 'o' ? 1 : 0);
        } else if (constexpr std::string_view keyword = "mtllib"; statement.starts_with(keyword)) {
            assimp::MaterialLibraries libraries;
            Diagnostics leftToTheReader;
            libraries.add(companions, std::string(trimmed(statement.substr(keyword.size()))), leftToTheReader);
            for (const std::string& image : libraries.images()) {
                checkImageFile(image, companions);
            }
        }
    }
}

ImportedModel readObj(const SourceFile& file) {
    ImportedModel draft;
    assimp::MaterialLibraries libraries;
    const std::string text = tidyObj(file, libraries, draft.warnings);
    const assimp::Scene scene(file, text, libraries.text());
    scene.readJoints(draft);
    for (std::uint32_t joint = 0; joint < scene.nodes().size(); ++joint) {
        scene.readMesh(*scene.nodes()[joint], joint, [](const std::string&) { return rig::absent; }, draft);
    }
    scene.readMaterials(draft);
    libraries.placeTextures(draft.model.materials);
    return draft;
}

} // namespace sinew::io
