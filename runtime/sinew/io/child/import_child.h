#pragma once

#include <sinew/io/import_model.h>

#include <chrono>

/// Both sides of importInChild. The program is run as `sinew-import MEMORY_BYTES FILE [TEXTURE_FOLDER…]`, and answers
/// with trace::ImportMessages, each after its length in four bytes.
namespace sinew::io {

struct ChildSettings {
    std::filesystem::path program;                                ///< By default `sinew-import`, beside this program.
    std::chrono::milliseconds patience = std::chrono::minutes(2); ///< This long without progress is a hang.
    std::size_t memoryBytes = std::size_t{12} << 30U;
};

Result<ImportedModel> importInChild(const std::filesystem::path& file, const ImportOptions& options,
                                    const ChildSettings& settings);

/// All that `sinew-import` does. Returns its exit status.
int serveImport(std::span<const char* const> arguments);

} // namespace sinew::io
