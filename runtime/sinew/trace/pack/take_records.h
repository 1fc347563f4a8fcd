#pragma once

#include <sinew/trace/pack/envelope.h>

/// A take's outside: a header, and records that each have a checksum. docs/takes.md gives the layout.
namespace sinew::trace {

constexpr std::uint32_t takeFormatVersion = 1;

/// Takes store these numbers. A reader passes over those that it does not know.
enum class Record : std::uint8_t { Pack, Info, Start, Tick, End };

struct TakeRecords {
    struct Entry {
        Record kind;
        std::span<const std::byte> content;
    };

    std::shared_ptr<const Bytes> file; ///< What the entries point into.
    std::vector<Entry> entries;        ///< The whole ones, up to any cut or damage. The first is the pack.
};

Bytes takeHeader();
void appendRecord(Bytes& out, Record kind, std::span<const std::byte> content);

/// By its first bytes.
bool isTake(const std::filesystem::path& file);
Result<TakeRecords> splitTake(Bytes file);
Result<TakeRecords> readTakeRecords(const std::filesystem::path& file);

} // namespace sinew::trace
