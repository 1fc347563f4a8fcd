#include <sinew/io/import/source_file.h>

#include <sinew/io/files.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <algorithm>

namespace sinew::io {
namespace {

namespace fs = std::filesystem;

/// The entry of that name in the folder, in another letter case if need be.
fs::path entryIn(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (!fs::exists(folder / name, error)) {
        const std::string wanted = lowerCase(name.string());
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            if (lowerCase(entry->path().filename().string()) == wanted) {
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

} // namespace

SourceFile readSourceFile(const fs::path& file) {
    std::error_code error;
    if (fs::is_other(file, error)) {
        refuse("this is a device or a pipe, not a plain file");
    }
    if (const std::uintmax_t size = fs::file_size(file, error); !error && size > limits::fileBytes) {
        refuse("the file has {} MiB, and the limit is {} MiB. Split it", size >> 20U, limits::fileBytes >> 20U);
    }
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        refuse("{}", bytes.error().message);
    }
    if (bytes->starts_with("\xEF\xBB\xBF")) {
        bytes->erase(0, 3);
    }
    if (const std::string_view standIn = describeStandIn(*bytes); !standIn.empty()) {
        refuse("the file {}", standIn);
    }
    return {file, std::move(*bytes)};
}

std::string_view describeStandIn(std::string_view bytes) {
    const std::string_view text = trimmed(bytes);
    const std::string start = lowerCase(text.substr(0, 512));
    if (text.empty()) {
        return "is empty. Copy or export it again";
    }
    if (start.starts_with("version https://git-lfs")) {
        return "is a Git LFS pointer, not the content itself. Run `git lfs pull` to fetch that";
    }
    if (start.starts_with('<') &&
        (start.find("<html") != std::string::npos || start.find("<!doctype html") != std::string::npos)) {
        return "is a web page (HTML) saved under this name. Download the raw file instead";
    }
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B\x08")) {
        return "is a compressed archive. Unpack it first";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return "is UTF-16 text. Save it as UTF-8";
    }
    return {};
}

bool isNetworkAddress(std::string_view reference) {
    const std::size_t schemeEnd = reference.find("://");
    // One letter is a drive.
    return schemeEnd != std::string_view::npos && schemeEnd > 1 && lowerCase(reference.substr(0, schemeEnd)) != "file";
}

std::optional<fs::path> findCompanionFile(const fs::path& model, std::string reference) {
    constexpr std::size_t longestPath = 1024;
    if (isNetworkAddress(reference) || reference.size() > longestPath) {
        return std::nullopt;
    }
    std::ranges::replace(reference, '\\', '/');
    if (constexpr std::string_view scheme = "file://"; reference.starts_with(scheme)) {
        reference.erase(0, scheme.size());
    }
    for (const fs::path& place : placesToLook(model, reference)) {
        fs::path found = model.has_parent_path() ? model.parent_path() : ".";
        for (const fs::path& part : place) {
            found = entryIn(found, part);
        }
        std::error_code error;
        if (fs::is_regular_file(found, error) && fs::file_size(found, error) <= limits::fileBytes) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace sinew::io
