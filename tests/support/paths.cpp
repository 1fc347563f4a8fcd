#include <tests/support/paths.h>

#include <fstream>

namespace sinew::test {

std::filesystem::path sourceDirectory() {
    return SINEW_SOURCE_DIR;
}

std::filesystem::path buildDirectory() {
    return SINEW_BINARY_DIR;
}

std::filesystem::path sampleFile(std::string_view name) {
    return buildDirectory() / "share/sinew/samples" / name;
}

std::filesystem::path dataFile(std::string_view relative) {
    const std::string folder = qEnvironmentVariable("SINEW_TEST_DATA", "../shared/data").toStdString();
    return sourceDirectory() / folder / relative;
}

std::filesystem::path ScratchFolder::path(std::string_view name) const {
    return std::filesystem::path(directory_.path().toStdString()) / name;
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = path(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace sinew::test
