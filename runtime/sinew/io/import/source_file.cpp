#include <sinew/io/import/source_file.h>

#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

namespace sinew::io {
namespace {

std::string readOrRefuse(const std::filesystem::path& file) {
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        refuse("{}", bytes.error().message);
    }
    return std::move(*bytes);
}

} // namespace

void checkSourceFile(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::is_other(file, error)) {
        refuse("this is a device or a pipe, not a plain file");
    }
    if (const std::uintmax_t size = std::filesystem::file_size(file, error); !error && size > limits::fileBytes) {
        refuse("the file has {} MiB, and the limit is {} MiB. Split it", size >> 20U, limits::fileBytes >> 20U);
    }
    if (!std::filesystem::is_regular_file(file, error)) {
        readOrRefuse(file);
    }
}

std::string readSourceBytes(const std::filesystem::path& file) {
    std::string bytes = withoutByteOrderMark(readOrRefuse(file));
    if (const std::string_view standIn = describeStandIn(bytes); !standIn.empty()) {
        refuse("the file {}", standIn);
    }
    return bytes;
}

} // namespace sinew::io
