#pragma once

#include <sinew/rig/model.h>

namespace sinew::render {

/// The joints at the ends of a line.
using Stick = std::array<std::uint32_t, 2>;

/// The lines that show a model from afar: its bones, without fingers, faces and the one that leads up from the ground.
std::vector<Stick> stickFigureOf(const rig::Model& model);

/// The colour that its surfaces merge into from afar, in linear RGB.
glm::vec3 averageColorOf(const rig::Model& model);

} // namespace sinew::render
