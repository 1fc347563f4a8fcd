#include <sinew/trace/pack/envelope.h>

#include <sinew/core/stand_in.h>

#include <fmt/format.h>
#include <zstd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <fstream>

namespace sinew::trace {
namespace {

static_assert(std::endian::native == std::endian::little, "Headers and runs of numbers are copied as they are");

constexpr std::string_view packMagic = "SINEWPAK";
constexpr int compressionLevel = 6;
/// Enough to tell what a foreign file is.
constexpr std::size_t openingBytes = 1024;

struct Header {
    std::array<char, packMagic.size()> magic{};
    std::uint32_t version = packFormatVersion;
    std::uint32_t contentBytes = 0;
    std::uint64_t storedBytes = 0;
    std::uint64_t checksum = 0;
};
static_assert(sizeof(Header) == 32);

std::uint64_t checksumOf(const Header& header, std::span<const std::byte> stored) {
    return XXH64(stored.data(), stored.size(), header.contentBytes);
}

tl::unexpected<Diagnostic> cutOffPack(std::uint64_t fileBytes) {
    return failure({}, fmt::format("the pack is cut off after {} bytes. Copy or pack it again", fileBytes));
}

Result<Header> readHeader(std::span<const std::byte> opening, std::uint64_t fileBytes) {
    const std::string_view text(reinterpret_cast<const char*>(opening.data()), opening.size());
    if (const std::string_view standIn = describeStandIn(text); !standIn.empty()) {
        return failure({}, fmt::format("the file {}", standIn));
    }
    if (!packMagic.starts_with(text.substr(0, packMagic.size()))) {
        return failure({}, "this is not a Sinew pack. Make one from the project or model with `sinew pack`");
    }
    Header header;
    if (opening.size() < sizeof(header)) {
        return cutOffPack(fileBytes);
    }
    std::memcpy(&header, opening.data(), sizeof(header));
    if (header.version > packFormatVersion) {
        return failure({}, fmt::format("the pack is in format {}, and this Sinew reads up to format {}. Use a newer "
                                       "Sinew, or pack the project with this one",
                                       header.version, packFormatVersion));
    }
    if (header.version == 0 || header.contentBytes > maxContentBytes ||
        header.storedBytes > ZSTD_compressBound(header.contentBytes)) {
        return damagedPack("its header is wrong");
    }
    if (fileBytes < sizeof(header) + header.storedBytes) {
        return cutOffPack(fileBytes);
    }
    if (fileBytes > sizeof(header) + header.storedBytes) {
        return damagedPack("it is longer than its header says");
    }
    return header;
}

} // namespace

Result<Bytes> seal(std::span<const std::byte> content) {
    Header header{.contentBytes = static_cast<std::uint32_t>(content.size())};
    std::ranges::copy(packMagic, header.magic.begin());
    Bytes pack(sizeof(header) + ZSTD_compressBound(content.size()));
    const std::span room = std::span(pack).subspan(sizeof(header));
    header.storedBytes = ZSTD_compress(room.data(), room.size(), content.data(), content.size(), compressionLevel);
    if (ZSTD_isError(header.storedBytes) != 0) {
        return failure({}, fmt::format("the pack cannot be compressed: {}", ZSTD_getErrorName(header.storedBytes)));
    }
    header.checksum = checksumOf(header, room.first(header.storedBytes));
    std::memcpy(pack.data(), &header, sizeof(header));
    pack.resize(sizeof(header) + header.storedBytes);
    return pack;
}

Result<Bytes> unseal(std::span<const std::byte> pack) {
    const Result<Header> header = readHeader(pack, pack.size());
    if (!header) {
        return tl::unexpected(header.error());
    }
    const std::span stored = pack.subspan(sizeof(Header));
    if (checksumOf(*header, stored) != header->checksum) {
        return damagedPack("its checksum does not match");
    }
    if (ZSTD_getFrameContentSize(stored.data(), stored.size()) != header->contentBytes) {
        return damagedPack("its content is not of the stated size");
    }
    Bytes content(header->contentBytes);
    if (ZSTD_decompress(content.data(), content.size(), stored.data(), stored.size()) != content.size()) {
        return damagedPack("it cannot be decompressed");
    }
    return content;
}

Result<Bytes> readSealedFile(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return failure({}, std::filesystem::exists(file, error) ? "this is not a plain file" : "there is no such file");
    }
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    std::ifstream stream(file, std::ios::binary);
    Bytes bytes;
    const auto readUpTo = [&](std::size_t end) {
        const std::size_t start = bytes.size();
        bytes.resize(end);
        return stream.read(reinterpret_cast<char*>(bytes.data()) + start, static_cast<std::streamsize>(end - start))
            .good();
    };
    if (!error && readUpTo(std::min<std::uintmax_t>(size, openingBytes))) {
        if (const Result<Header> header = readHeader(bytes, size); !header) {
            return tl::unexpected(header.error());
        }
        if (readUpTo(size)) {
            return bytes;
        }
    }
    return failure({}, "cannot be read. Check its permissions, and that nothing is writing it");
}

tl::unexpected<Diagnostic> damagedPack(std::string_view cause) {
    return failure({}, fmt::format("the pack is damaged: {}. Copy or pack it again", cause));
}

} // namespace sinew::trace
