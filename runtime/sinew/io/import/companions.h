#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sinew::io {

bool isNetworkAddress(std::string_view reference);

/// Finds the files that a model refers to, and remembers where it has looked.
class Companions {
public:
    Companions(std::filesystem::path model, std::vector<std::filesystem::path> textureFolders);

    /// A plain file. Forgives backslashes, letter case and the folders of another computer.
    std::optional<std::filesystem::path> find(const std::string& reference);
    /// The same, else by its name anywhere in the texture folders.
    std::optional<std::filesystem::path> findTexture(const std::string& reference);

    /// The model, what was found, and the places near the model where a missing file would be.
    std::vector<std::filesystem::path> files() const;

private:
    void listTextureFolders();

    std::filesystem::path model_;
    std::vector<std::filesystem::path> unlistedFolders_;
    std::multimap<std::string, std::filesystem::path> textures_; ///< By folded name, the nearest first.
    std::set<std::filesystem::path> visited_;
};

} // namespace sinew::io
