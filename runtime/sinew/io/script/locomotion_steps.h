#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/trace/input.h>

namespace sinew::io {

/// Reads a step's `move`, `gait`, `face`, `strafe`, `act`, `velocity` and `ground`.
std::vector<trace::Input> readLocomotionSteps(ObjectReader& step, const Definition& definition);

} // namespace sinew::io
