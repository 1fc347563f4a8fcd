#pragma once

#include <sinew/io/monitor.h>
#include <sinew/rig/model.h>

namespace sinew::io {

/// The bytes of a GLB, for a model that has been through conform.h. Its `images` come apart, to spare a copy of them.
Result<std::string> encodeGlb(const rig::Model& model, std::span<const rig::Image> images, const Monitor& monitor,
                              Diagnostics& warnings);

} // namespace sinew::io
