#pragma once

#include <sinew/definition.h>

#include <filesystem>

namespace sinew {

/// Reads and compiles a `.sinew` project, a pack, or a model or motion file by itself. Link `sinew::io` for it.
DefinitionResult loadDefinition(const std::filesystem::path& file);

} // namespace sinew
