#pragma once

#include <sinew/core/result.h>

#include <cstdint>
#include <filesystem>

/// A pack's outside: a header, and the compressed content. docs/packs.md gives the layout.
namespace sinew::trace {

/// Raised when a reader of the last one would play a new pack wrongly.
constexpr std::uint32_t packFormatVersion = 1;
/// Just under what FlatBuffers can address.
constexpr std::size_t maxContentBytes = std::size_t{2000} << 20U;

using Bytes = std::vector<std::byte>;

Result<Bytes> seal(std::span<const std::byte> content);

/// The content. The error tells a foreign file from one that is newer, cut off or damaged.
Result<Bytes> unseal(std::span<const std::byte> pack);

/// The file's bytes. One with a bad header is refused before the rest is read.
Result<Bytes> readSealedFile(const std::filesystem::path& file);

tl::unexpected<Diagnostic> damagedPack(std::string_view cause);

} // namespace sinew::trace
