#pragma once

#include <sinew/gpu/headless_context.h>
#include <sinew/render/renderer.h>

namespace sinew::render {

/// Renders pictures with no display or window, in an EGL context of its own. Use it from one thread.
class HeadlessRenderer {
public:
    static constexpr int largestSide = 4096;

    /// The error says what to install if there is no OpenGL.
    static Result<std::unique_ptr<HeadlessRenderer>> create();
    ~HeadlessRenderer();

    Result<rig::Image> render(const Scene& scene, glm::ivec2 size);

private:
    HeadlessRenderer();

    std::unique_ptr<gpu::HeadlessContext> context_;
    std::unique_ptr<Renderer> renderer_;
};

} // namespace sinew::render
