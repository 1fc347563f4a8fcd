#include <sinew/trace/pack/take_records.h>

#include <sinew/core/stand_in.h>

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>
#include <fstream>

namespace sinew::trace {
namespace {

constexpr std::string_view takeMagic = "SINEWTAK";
constexpr std::size_t wordBytes = sizeof(std::uint32_t);

void appendWord(Bytes& out, std::uint32_t word) {
    const std::span bytes = std::as_bytes(std::span(&word, 1));
    out.insert(out.end(), bytes.begin(), bytes.end());
}

std::uint32_t wordAt(std::span<const std::byte> bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], wordBytes);
    return word;
}

} // namespace

Bytes takeHeader() {
    const std::span magic = std::as_bytes(std::span(takeMagic));
    Bytes header(magic.begin(), magic.end());
    appendWord(header, takeFormatVersion);
    return header;
}

void appendRecord(Bytes& out, Record kind, std::span<const std::byte> content) {
    appendWord(out, static_cast<std::uint32_t>(content.size() + 1));
    const std::size_t first = out.size();
    out.push_back(static_cast<std::byte>(kind));
    out.insert(out.end(), content.begin(), content.end());
    appendWord(out, XXH32(&out[first], content.size() + 1, 0));
}

bool isTake(const std::filesystem::path& file) {
    std::error_code error;
    std::string opening(takeMagic.size(), '\0');
    return std::filesystem::is_regular_file(file, error) &&
           std::ifstream(file, std::ios::binary).read(opening.data(), std::ssize(opening)) && opening == takeMagic;
}

Result<TakeRecords> splitTake(Bytes file) {
    TakeRecords records{std::make_shared<const Bytes>(std::move(file))};
    std::span rest(*records.file);
    const std::string_view text(reinterpret_cast<const char*>(rest.data()), std::min<std::size_t>(rest.size(), 1024));
    if (const std::string_view standIn = describeStandIn(text); !standIn.empty()) {
        return failure({}, fmt::format("the file {}", standIn));
    }
    if (!takeMagic.starts_with(text.substr(0, takeMagic.size()))) {
        return failure(
            {}, "this is not a Sinew take. Make one with `sinew simulate --record`, or in the editor's Debug panel");
    }
    const std::size_t headerBytes = takeMagic.size() + wordBytes;
    if (const std::uint32_t version = rest.size() < headerBytes ? 0 : wordAt(rest, takeMagic.size());
        version > takeFormatVersion) {
        return failure({},
                       fmt::format("the take is in format {}, and this Sinew reads up to format {}. Use a newer Sinew",
                                   version, takeFormatVersion));
    }
    for (rest = rest.subspan(std::min(headerBytes, rest.size())); rest.size() > 2 * wordBytes;) {
        const std::size_t size = wordAt(rest, 0);
        if (size == 0 || size > rest.size() - 2 * wordBytes ||
            XXH32(&rest[wordBytes], size, 0) != wordAt(rest, wordBytes + size)) {
            break;
        }
        records.entries.push_back({static_cast<Record>(rest[wordBytes]), rest.subspan(wordBytes + 1, size - 1)});
        rest = rest.subspan(size + 2 * wordBytes);
    }
    if (records.entries.empty() || records.entries.front().kind != Record::Pack) {
        return failure(
            {}, "the take is cut off or damaged before the end of its character, so it has no tick. Copy it again");
    }
    return records;
}

Result<TakeRecords> readTakeRecords(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return failure(file.string(),
                       std::filesystem::exists(file, error) ? "this is not a plain file" : "there is no such file");
    }
    // Of a foreign file, only enough to say what it is.
    const std::uintmax_t size =
        std::min<std::uintmax_t>(std::filesystem::file_size(file, error), isTake(file) ? 2 * maxContentBytes : 1024);
    Bytes bytes(error ? 0 : size);
    if (error ||
        !std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        return failure(file.string(), "cannot be read. Check its permissions");
    }
    Result<TakeRecords> records = splitTake(std::move(bytes));
    if (!records) {
        records.error().file = file.string();
    }
    return records;
}

} // namespace sinew::trace
