#include <sinew/io/files.h>

#include <sinew/io/file_batch.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace sinew::io {
namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

} // namespace

Result<std::string> readFile(const std::filesystem::path& file, std::size_t enough) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (status.type() == std::filesystem::file_type::not_found) {
        return failure(file.string(), "there is no such file");
    }
    if (std::filesystem::is_directory(status)) {
        return failure(file.string(), "this is a folder, not a file");
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        return failure(file.string(), "cannot be read: " + lastSystemError());
    }
    // In pieces, because a pipe has no size.
    std::string bytes;
    std::string piece(std::size_t{1} << 16U, '\0');
    if (const std::uintmax_t size = std::filesystem::file_size(file, error); !error) {
        bytes.reserve(std::min<std::uintmax_t>(size, enough));
    }
    while (bytes.size() < enough && stream.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        bytes.append(piece, 0, stream.gcount());
    }
    if (stream.bad()) {
        return failure(file.string(), "cannot be read: " + lastSystemError());
    }
    return bytes;
}

Result<void> writeFileAtomically(const std::filesystem::path& file, std::string_view bytes) {
    FileBatch batch;
    return batch.add(file, bytes).and_then([&] { return batch.commit(); });
}

std::string asFileName(std::string_view name) {
    constexpr std::size_t longest = 150;
    std::size_t length = std::min(name.size(), longest);
    while (length > 0 && length < name.size() && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    std::string plain(name.substr(0, length));
    for (char& letter : plain) {
        const bool isReserved = std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos;
        const bool wouldHide = letter == '.' && &letter == plain.data();
        letter = isReserved || wouldHide || static_cast<unsigned char>(letter) < ' ' ? '_' : letter;
    }
    return plain;
}

std::string extensionOf(const std::filesystem::path& file) {
    std::string extension = file.extension().string();
    std::ranges::transform(extension, extension.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return extension;
}

} // namespace sinew::io
