#include <sinew/io/assimp/mtl_text.h>

#include <sinew/core/result.h>
#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/import/text.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io::assimp {
namespace {

std::string_view firstMtlWord(std::string_view text) {
    return text.substr(0, text.find_first_of(whiteSpace));
}

std::string_view takeMtlWord(std::string_view& text) {
    const std::string_view word = firstMtlWord(text);
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string withoutQuotes(std::string_view text) {
    std::string plain(text);
    std::erase(plain, '"');
    return plain;
}

/// A name can hold spaces, so they part the names only after ".mtl".
std::vector<std::string> libraryNames(const std::string& names) {
    std::vector<std::string> list(1);
    for (std::string_view rest = names; !rest.empty();) {
        const std::string_view before = rest;
        const bool isLast = lowerCase(takeMtlWord(rest)).ends_with(".mtl") && !rest.empty();
        list.back() += isLast ? firstMtlWord(before) : before.substr(0, before.size() - rest.size());
        if (isLast) {
            list.emplace_back();
        }
    }
    return list;
}

} // namespace

void MaterialLibraries::add(Companions& companions, const std::string& names, Diagnostics& warnings) {
    for (const std::string& name : libraryNames(withoutQuotes(names))) {
        const std::optional<std::filesystem::path> found = companions.find(name);
        const std::string bytes = found ? withoutByteOrderMark(readFile(*found).value_or("")) : "";
        // Exporters write an empty one for a model without materials.
        std::string fault(trimmed(bytes).empty() ? "" : describeStandIn(bytes));
        if (!found) {
            fault = fmt::format("is {}. Put it beside the model",
                                isNetworkAddress(name) ? "at a network address, which Sinew never opens" : "missing");
        }
        if (fault.empty()) {
            addLibrary(bytes);
        } else {
            isWhole_ = false;
            addWarning(warnings, "material library \"" + name + "\"",
                       "the file " + fault + ". Until then the materials are plain");
        }
    }
    hasLibrary_ = true;
}

void MaterialLibraries::use(const std::string& material, Diagnostics& warnings) {
    // Exporters write these for a face without a material.
    const bool isNone = material.empty() || material == "(null)" || material == "None" || material == "default";
    if (hasLibrary_ && isWhole_ && !isNone && known_.insert(material).second) {
        addWarning(warnings, "material \"" + material + "\"",
                   "its material library is empty or does not have it, so it is plain. Export the model again with its "
                   "materials");
    }
}

void MaterialLibraries::addLibrary(std::string_view bytes) {
    std::string material;
    bool hasMaterial = false;
    while (!bytes.empty()) {
        std::string_view rest = trimmed(takeLine(bytes));
        const std::string keyword(takeMtlWord(rest));
        if (keyword == "newmtl") {
            hasMaterial = true;
            known_.insert(material = rest);
        }
        if (!hasMaterial || rest.empty()) {
            continue;
        }
        if (keyword.starts_with("map_") || keyword == "norm" || keyword == "bump") {
            addTexture(material, keyword, rest);
        } else {
            text_ += fmt::format("{} {}\n", keyword, rest);
        }
    }
}

void MaterialLibraries::addTexture(const std::string& material, const std::string& keyword, std::string_view rest) {
    glm::vec3 scale(1.0F);
    glm::vec3 offset(0.0F);
    text_ += keyword;
    while (rest.starts_with('-') && firstMtlWord(rest) != rest) {
        const std::string_view option = takeMtlWord(rest);
        if (option != "-s" && option != "-o" && option != "-t") {
            text_ += fmt::format(" {} {}", option, takeMtlWord(rest));
            text_ += option == "-mm" ? fmt::format(" {}", takeMtlWord(rest)) : "";
            continue;
        }
        glm::vec3 turbulence(0.0F);
        glm::vec3& numbers = option == "-s" ? scale : (option == "-o" ? offset : turbulence);
        for (int axis = 0; axis < 3 && parseNumber(firstMtlWord(rest)); ++axis) {
            numbers[axis] = static_cast<float>(parseNumber(takeMtlWord(rest)).value_or(0.0));
        }
    }
    text_ += ' ' + *images_.insert(withoutQuotes(rest)).first + '\n';
    // The file's V points up, and ours down.
    placements_[{material, lowerCase(keyword)}] = {
        {scale.x, 0.0F, 0.0F}, {0.0F, scale.y, 0.0F}, {offset.x, 1.0F - scale.y - offset.y, 1.0F}};
}

void MaterialLibraries::placeTextures(std::vector<rig::Material>& materials) const {
    for (rig::Material& material : materials) {
        for (const auto& [keyword, texture] : {std::pair("map_kd", &material.baseColorTexture),
                                               {"map_ke", &material.emissiveTexture},
                                               {"norm", &material.normalTexture}}) {
            if (const auto found = placements_.find({material.name, keyword}); found != placements_.end()) {
                texture->uvTransform = found->second;
            }
        }
    }
}

} // namespace sinew::io::assimp
