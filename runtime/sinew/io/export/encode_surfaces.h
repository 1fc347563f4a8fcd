#pragma once

#include <sinew/io/export/glb_draft.h>
#include <sinew/io/monitor.h>
#include <sinew/rig/model.h>

namespace sinew::io {

/// Those that a mesh uses, with their images as PNG. The value has each one's new index.
Result<std::vector<int>> encodeMaterials(const rig::Model& model, std::span<const rig::Image> images,
                                         const Monitor& monitor, GlbDraft& draft);

void encodeMesh(const rig::Mesh& mesh, std::span<const int> materialIndices, GlbDraft& draft);

} // namespace sinew::io
