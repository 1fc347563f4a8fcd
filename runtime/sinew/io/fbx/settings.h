#pragma once

#include <sinew/io/fbx/document.h>

#include <glm/mat3x3.hpp>

#include <optional>

namespace sinew::io::fbx {

struct Settings {
    glm::mat3 axes{1.0F}; ///< From the file's axes to ours: Y up, Z to the front.
    float metresPerUnit = 0.01F;
    double fps = 0.0; ///< 0 if the file names none.
    double ticksPerSecond = 0.0;
};

/// Ticks a second, by the header's `FBXHeaderVersion` and `TCDefinition`.
double tickRate(std::int64_t headerVersion, std::optional<std::int64_t> definition);

Settings readSettings(const Document& document);

} // namespace sinew::io::fbx
