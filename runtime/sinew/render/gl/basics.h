#pragma once

#include <sinew/gpu/program.h>

/// The OpenGL side of the renderer.
namespace sinew::render::gl {

using gpu::bindTexture;
using gpu::Buffer;
using gpu::BufferTexture;
using gpu::drawsInSoftware;
using gpu::Framebuffer;
using gpu::integerOf;
using gpu::pointAttribute;
using gpu::ProgramRecipe;
using gpu::Programs;
using gpu::Sampler;
using gpu::Texture;
using gpu::Uniforms;
using gpu::VertexArray;

} // namespace sinew::render::gl
