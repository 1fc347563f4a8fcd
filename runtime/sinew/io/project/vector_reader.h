#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/rigging.h>

namespace sinew::io {

// Each gives nothing if the key is absent or has an error.

std::optional<glm::dvec3> readVector(ObjectReader& owner, std::string_view key);
/// [x, y, z, w]. It need not be unit length, and the result is.
std::optional<glm::quat> readRotation(ObjectReader& owner, std::string_view key);

/// The object's `position` and `rotation`.
project::Offset readOffset(ObjectReader& owner);

} // namespace sinew::io
