#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/project/locomotion.h>

namespace sinew::io {

/// The project's `locomotion`. Its `body` is left to author::completeLocomotion.
std::optional<project::Locomotion> readLocomotion(ObjectReader& owner, Diagnostics& diagnostics);

} // namespace sinew::io
