#pragma once

#include <sinew/definition.h>

#include <filesystem>
#include <span>

namespace sinew {

/// Reads, verifies and compiles a file that `sinew pack` wrote. A bad one gives an error that says what it is.
DefinitionResult loadPack(const std::filesystem::path& file);

/// The same from memory, at any alignment. The bytes are not needed afterwards.
DefinitionResult loadPack(std::span<const std::byte> bytes);

} // namespace sinew
