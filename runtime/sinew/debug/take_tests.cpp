#include <sinew/debug/take_tests.h>

#include <sinew/io/files.h>
#include <sinew/io/pack_file.h>
#include <sinew/trace/take_writer.h>

#include <fmt/format.h>

namespace sinew::debug {

std::filesystem::path testFolderOf(const std::filesystem::path& project) {
    return std::filesystem::path(project).replace_extension(".tests");
}

std::vector<std::filesystem::path> takesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> takes;
    std::error_code error;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, error)) {
        takes.insert(takes.end(), io::isTakeFile(entry.path()) ? 1 : 0, entry.path());
    }
    std::ranges::sort(takes);
    return takes;
}

std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view name,
                                 std::string_view extension) {
    name.remove_prefix(std::min(name.find_first_not_of(". -"), name.size()));
    const std::string stem = name.empty() ? "take" : io::asFileName(name);
    std::error_code error;
    std::filesystem::path path = folder / (stem + std::string(extension));
    for (int number = 2; std::filesystem::exists(path, error); ++number) {
        path = folder / fmt::format("{} {}{}", stem, number, extension);
    }
    return path;
}

Result<trace::Check> runTest(const std::filesystem::path& take, const DefinitionPtr& today, double tolerance) {
    return trace::readTake(take).and_then([&](const trace::Take& own) -> Result<trace::Check> {
        if (!own.isWhole) {
            return failure(
                take.string(),
                "the take was cut short or damaged, so it would test only a part. Restore it, or accept what is left");
        }
        return trace::check(own, today, tolerance);
    });
}

Result<void> acceptResult(const std::filesystem::path& take, const DefinitionPtr& today,
                          const std::string& projectText) {
    return trace::readTake(take)
        .and_then([&](const trace::Take& own) {
            return trace::encodeTake(trace::check(own, today).today, today, projectText, own.info);
        })
        .and_then([&](const trace::Bytes& bytes) { return trace::saveTake(bytes, take); });
}

} // namespace sinew::debug
