#pragma once

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <string_view>

namespace sinew::test {

std::filesystem::path sourceDirectory();
std::filesystem::path buildDirectory();
/// `mannequin.sinew` or `mannequin.glb`, which the build generates.
std::filesystem::path sampleFile(std::string_view name);
/// A path below SINEW_TEST_DATA, by default `../shared/data`.
std::filesystem::path dataFile(std::string_view relative);

/// A folder that is removed with all in it.
class ScratchFolder {
public:
    std::filesystem::path path(std::string_view name = {}) const;
    /// Returns the file's path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    QTemporaryDir directory_;
};

} // namespace sinew::test

#define SINEW_SKIP_WITHOUT_DATA()                                                                                      \
    if (!std::filesystem::exists(sinew::test::dataFile("rigs"))) {                                                     \
        QSKIP("The public test data is absent: set SINEW_TEST_DATA to its folder");                                    \
    }
