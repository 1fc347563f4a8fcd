#include <sinew/io/import/source_file.h>

#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

namespace sinew::io {

std::string readSourceBytes(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::is_other(file, error)) {
        refuse("this is a device or a pipe, not a plain file");
    }
    if (const std::uintmax_t size = std::filesystem::file_size(file, error); !error && size > limits::fileBytes) {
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
    return std::move(*bytes);
}

} // namespace sinew::io
