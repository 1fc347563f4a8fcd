#pragma once

#include <sinew/project/project.h>
#include <sinew/rig/model.h>
#include <sinew/trace/pack/envelope.h>

namespace sinew::trace {

struct PackContent {
    rig::Model model;         ///< With imports, clip edits and the like already applied.
    project::Project project; ///< Its space, layers and machine.
    std::string projectText;  ///< The same as JSON, which the runtime only carries.
};

/// The same content always gives the same bytes. What decodePack would refuse is refused here.
Result<Bytes> encodePack(const rig::Model& model, const project::Project& project, const std::string& projectText);

/// Whatever the bytes, what comes back keeps every promise of the rig and project types.
Result<PackContent> decodePack(std::span<const std::byte> pack);
/// Or the one in a take.
Result<PackContent> readPack(const std::filesystem::path& file);

} // namespace sinew::trace
