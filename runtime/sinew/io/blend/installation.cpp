#include <sinew/io/blend/installation.h>

#include <sinew/io/blend/baker.h>
#include <sinew/io/child/process.h>
#include <sinew/io/files.h>
#include <sinew/io/import/text.h>

#include <cstdlib>
#include <sstream>

namespace sinew::io::blend {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::filesystem::path userFolder(const char* name, const char* inHome) {
    const std::filesystem::path stated = variable(name);
    return (stated.is_absolute() ? stated : std::filesystem::path(variable("HOME")) / inHome) / "sinew";
}

std::filesystem::path settingFile() {
    return userFolder("XDG_CONFIG_HOME", ".config") / "blender";
}

std::filesystem::path onPath(const std::string& name) {
    std::istringstream folders(variable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        const std::filesystem::path program = std::filesystem::path(folder) / name;
        if (std::error_code error; program.is_absolute() && std::filesystem::is_regular_file(program, error)) {
            return program;
        }
    }
    return {};
}

} // namespace

std::filesystem::path findBlender() {
    std::string stated = variable("SINEW_BLENDER");
    if (stated.empty()) {
        const std::string setting = readFile(settingFile()).value_or("");
        std::string_view lines = setting;
        stated = trimmed(takeLine(lines));
    }
    if (stated.empty()) {
        return onPath("blender");
    }
    const std::filesystem::path found = stated.find('/') == std::string::npos ? onPath(stated) : "";
    return found.empty() ? std::filesystem::path(stated) : found;
}

Result<void> setBlender(const std::filesystem::path& program) {
    const std::filesystem::path file = settingFile();
    std::error_code error;
    if (program.empty()) {
        std::filesystem::remove(file, error);
        return error ? failure(file.string(), "cannot be removed: " + error.message()) : Result<void>();
    }
    std::filesystem::create_directories(file.parent_path(), error);
    return writeFileAtomically(file, program.string() + '\n');
}

std::filesystem::path addOnFolder() {
    return programFolder().parent_path() / "share/sinew/blender/sinew_blender";
}

std::filesystem::path cacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache") / "blend";
}

} // namespace sinew::io::blend
