#include <sinew/io/blend/bake_cache.h>

#include <sinew/core/hasher.h>
#include <sinew/io/blend/baker.h>
#include <sinew/io/blend/installation.h>
#include <sinew/io/files.h>

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace sinew::io::blend {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t digestLetters = 32;

std::string textOf(const Hasher& hasher) {
    return fmt::format("{:016x}", fmt::join(hasher.digest(), ""));
}

std::string digestOfBytes(std::string_view bytes) {
    Hasher hasher;
    hasher.addText(bytes);
    return textOf(hasher);
}

std::string digestOfFile(const fs::path& file) {
    if (std::error_code error; !fs::is_regular_file(file, error)) {
        return "missing";
    }
    Hasher hasher;
    std::ifstream stream(file, std::ios::binary);
    for (std::string piece(std::size_t{1} << 20U, '\0'); stream.read(piece.data(), std::ssize(piece)).gcount() > 0;) {
        hasher.addText(std::string_view(piece).substr(0, stream.gcount()));
    }
    return textOf(hasher);
}

/// The scripts decide all that an entry holds, so they are its version.
fs::path entryFor(const fs::path& file) {
    std::set<std::string> scripts;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(addOnFolder(), error)) {
        if (entry.path().extension() == ".py") {
            scripts.insert(digestOfFile(entry.path()));
        }
    }
    return cacheFolder() / digestOfBytes(fmt::format("{} {}", digestOfFile(file), fmt::join(scripts, " ")));
}

/// From another folder, the same file's relative paths lead to other files.
std::string digestOfDependencies(const Answer& scene, const fs::path& file) {
    std::string digests;
    for (const nlohmann::json& dependency : scene.header.at("dependencies")) {
        digests += fs::absolute(file).parent_path().string() + digestOfFile(dependency.get<std::string>());
    }
    return digestOfBytes(digests);
}

void trimCache(std::uintmax_t mostBytes) {
    std::error_code error;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(cacheFolder(), error)) {
        entries.emplace(entry.last_write_time(error), entry.path());
    }
    std::uintmax_t bytes = 0;
    for (const auto& [used, entry] : entries) {
        const std::uintmax_t size = fs::file_size(entry, error);
        bytes += error ? 0 : size;
        if (bytes > mostBytes) {
            fs::remove(entry, error);
        }
    }
}

} // namespace

BakeCache::BakeCache(const fs::path& file, std::uintmax_t mostBytes)
    : file_(file), mostBytes_(mostBytes), entry_(entryFor(file)) {}

std::optional<Bake> BakeCache::load() const try {
    const std::string bytes = readFile(entry_, mostBytes_).value_or("");
    std::string_view rest = std::string_view(bytes).substr(std::min(bytes.size(), digestLetters));
    if (!bytes.starts_with(digestOfBytes(rest))) {
        return std::nullopt;
    }
    const auto fill = [&](std::span<char> wanted) {
        if (rest.copy(wanted.data(), wanted.size()) < wanted.size()) {
            refuseGarbled();
        }
        rest.remove_prefix(wanted.size());
    };
    Bake bake{readAnswer(fill), {}};
    if (bake.scene.header.at("dependencyDigest") != digestOfDependencies(bake.scene, file_)) {
        return std::nullopt;
    }
    while (!rest.empty()) {
        Answer part = readAnswer(fill);
        const std::string key = part.header.at("key");
        bake.parts.emplace(key, std::move(part));
    }
    std::error_code error;
    fs::last_write_time(entry_, started_, error);
    return bake;
} catch (const std::exception&) {
    return std::nullopt;
}

void BakeCache::store(Answer scene, const Parts& parts) const {
    scene.header["dependencyDigest"] = digestOfDependencies(scene, file_);
    std::error_code error;
    const auto hasChanged = [&](const nlohmann::json& dependency) {
        const fs::file_time_type written = fs::last_write_time(dependency.get<std::string>(), error);
        return written >= started_ && written <= fs::file_time_type::clock::now();
    };
    if (std::ranges::any_of(scene.header.at("dependencies"), hasChanged) || entryFor(file_) != entry_) {
        return;
    }
    std::string bytes(digestLetters, '\0');
    appendAnswer(scene, bytes);
    for (const auto& [key, part] : parts) {
        if (bytes.size() + part.data.size() > mostBytes_) {
            return;
        }
        appendAnswer(part, bytes);
    }
    bytes.replace(0, digestLetters, digestOfBytes(std::string_view(bytes).substr(digestLetters)));
    fs::create_directories(cacheFolder(), error);
    fs::permissions(cacheFolder(), fs::perms::owner_all, error);
    if (writeFileAtomically(entry_, bytes)) {
        trimCache(mostBytes_);
    }
}

} // namespace sinew::io::blend
