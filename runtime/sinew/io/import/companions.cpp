#include <sinew/io/import/companions.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/text.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace sinew::io {
namespace {

namespace fs = std::filesystem;

/// The entry of that name in the folder, in another letter case if need be.
fs::path entryIn(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (!fs::exists(folder / name, error)) {
        const std::string wanted = foldedName(name.string());
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            if (foldedName(entry->path().filename().string()) == wanted) {
                return entry->path();
            }
        }
    }
    return folder / name;
}

/// The reference itself, then ever shorter tails of it, then the folders that exporters put textures in.
std::vector<fs::path> placesToLook(const fs::path& model, const fs::path& reference) {
    std::vector<fs::path> places;
    // Two slashes start a path on another machine.
    if (!reference.string().starts_with("//")) {
        places.push_back(reference);
    }
    const fs::path relative = reference.relative_path();
    for (auto first = relative.begin(); first != relative.end(); ++first) {
        fs::path& tail = places.emplace_back();
        std::for_each(first, relative.end(), [&](const fs::path& part) { tail /= part; });
    }
    places.push_back("textures" / reference.filename());
    places.push_back(model.stem().concat(".fbm") / reference.filename());
    return places;
}

/// Empty for what is not on this computer.
fs::path localPath(std::string reference) {
    constexpr std::size_t longestPath = 1024;
    if (isNetworkAddress(reference) || reference.size() > longestPath) {
        return {};
    }
    std::ranges::replace(reference, '\\', '/');
    if (constexpr std::string_view scheme = "file://"; reference.starts_with(scheme)) {
        reference.erase(0, scheme.size());
    }
    return reference;
}

bool isReadable(const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(file, error) && fs::file_size(file, error) <= limits::fileBytes;
}

/// How many of their last parts two paths share.
std::ptrdiff_t sharedTail(const fs::path& first, const fs::path& second) {
    std::vector<fs::path> a(first.begin(), first.end());
    std::vector<fs::path> b(second.begin(), second.end());
    const auto isSame = [](const fs::path& x, const fs::path& y) {
        return foldedName(x.string()) == foldedName(y.string());
    };
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), isSame).first - a.rbegin();
}

} // namespace

bool isNetworkAddress(std::string_view reference) {
    const std::size_t schemeEnd = reference.find("://");
    // One letter is a drive.
    return schemeEnd != std::string_view::npos && schemeEnd > 1 && lowerCase(reference.substr(0, schemeEnd)) != "file";
}

Companions::Companions(fs::path model, std::vector<fs::path> textureFolders)
    : model_(std::move(model)), unlistedFolders_(std::move(textureFolders)) {}

std::optional<fs::path> Companions::find(const std::string& reference) {
    const fs::path wanted = localPath(reference);
    if (!wanted.has_filename()) {
        return std::nullopt;
    }
    std::vector<fs::path> tried;
    for (const fs::path& place : placesToLook(model_, wanted)) {
        fs::path found = model_.has_parent_path() ? model_.parent_path() : ".";
        for (const fs::path& part : place) {
            found = entryIn(found, part);
        }
        if (isReadable(found)) {
            visited_.insert(found);
            return found;
        }
        if (place.is_relative()) {
            tried.push_back(found);
        }
    }
    visited_.insert(tried.begin(), tried.end());
    return std::nullopt;
}

std::optional<fs::path> Companions::findTexture(const std::string& reference) {
    if (std::optional<fs::path> stated = find(reference)) {
        return stated;
    }
    listTextureFolders();
    const fs::path wanted = localPath(reference);
    const auto [first, last] = textures_.equal_range(foldedName(wanted.filename().string()));
    // Folders such as "hero" and "enemy" often hold files of one name.
    const auto best =
        std::ranges::max_element(first, last, {}, [&](const auto& entry) { return sharedTail(entry.second, wanted); });
    if (best == last || !isReadable(best->second)) {
        return std::nullopt;
    }
    visited_.insert(best->second);
    return best->second;
}

void Companions::listTextureFolders() {
    for (const fs::path& top : std::exchange(unlistedFolders_, {})) {
        std::size_t listed = 0;
        for (std::deque<fs::path> pending{top}; !pending.empty() && listed < limits::textureFolderEntries;
             pending.pop_front()) {
            std::error_code error;
            const std::size_t known = pending.size();
            for (fs::directory_iterator entry(pending.front(), error), end; !error && entry != end;
                 entry.increment(error), ++listed) {
                // A link to a folder is not followed, as it can lead in a circle.
                if (std::error_code ignored; !entry->is_directory(ignored)) {
                    textures_.emplace(foldedName(entry->path().filename().string()), entry->path());
                } else if (!entry->is_symlink(ignored)) {
                    pending.push_back(entry->path());
                }
            }
            std::sort(pending.begin() + static_cast<std::ptrdiff_t>(known), pending.end());
        }
    }
}

std::vector<fs::path> Companions::files() const {
    std::vector<fs::path> all{model_};
    std::ranges::remove_copy(visited_, std::back_inserter(all), model_);
    return all;
}

} // namespace sinew::io
