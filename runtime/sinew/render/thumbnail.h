#pragma once

#include <sinew/definition.h>
#include <sinew/rig/material.h>

namespace sinew::render {

/// A small square picture of a clip's most telling pose, pale on a clear ground, with straight alpha. Its edges are
/// hard: draw it larger than it is shown. It needs no OpenGL, and any thread can call it.
rig::Image drawThumbnail(const DefinitionPtr& definition, ClipHandle clip, int side);

} // namespace sinew::render
