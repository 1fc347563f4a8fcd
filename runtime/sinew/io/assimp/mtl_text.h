#pragma once

#include <sinew/io/import/source_file.h>
#include <sinew/rig/model.h>

#include <map>
#include <set>

namespace sinew::io::assimp {

/// The material libraries of an OBJ file, as one text that Assimp can read. It crashes on some indentation, takes
/// trailing space for part of a name, and passes over a texture's scale and offset.
class MaterialLibraries {
public:
    /// `names` is what follows "mtllib": one file, or several.
    void add(Companions& companions, const std::string& names, Diagnostics& warnings);
    void use(const std::string& material, Diagnostics& warnings);
    const std::string& text() const { return text_; }
    const std::set<std::string>& images() const { return images_; }
    void placeTextures(std::vector<rig::Material>& materials) const;

private:
    void addLibrary(std::string_view bytes);
    void addTexture(const std::string& material, const std::string& keyword, std::string_view rest);

    std::string text_ = "# Assimp takes a file without this line for a damaged one.\n";
    std::set<std::string> known_;
    std::set<std::string> images_;
    bool hasLibrary_ = false;
    bool isWhole_ = true;
    std::map<std::pair<std::string, std::string>, glm::mat3> placements_; ///< By material and keyword.
};

} // namespace sinew::io::assimp
