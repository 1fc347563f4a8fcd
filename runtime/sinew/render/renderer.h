#pragma once

#include <sinew/core/result.h>
#include <sinew/render/scene.h>

namespace sinew::render {

/// Draws scenes with OpenGL 3.3 core. One context must be current whenever it is created, used or destroyed.
class Renderer {
public:
    /// The error says what this OpenGL lacks.
    static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    /// Fills the bound framebuffer from its corner, `size` pixels, with opaque sRGB. That framebuffer needs no depth
    /// and no multisampling. A model is uploaded when first seen, and a pose is skinned once however often it is drawn.
    Result<void> draw(const Scene& scene, glm::ivec2 size);

private:
    struct Passes;

    Renderer();

    std::unique_ptr<Passes> passes_;
};

} // namespace sinew::render
