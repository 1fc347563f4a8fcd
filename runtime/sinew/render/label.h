#pragma once

#include <sinew/rig/material.h>

#include <glm/vec2.hpp>

namespace sinew::render {

/// Writes ASCII text in the top left of a part of the image. Each dot of the font is `scale` pixels wide.
void drawLabel(rig::Image& image, glm::ivec2 corner, glm::ivec2 size, int scale, std::string label);

} // namespace sinew::render
