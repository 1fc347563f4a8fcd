#include <sinew/render/headless_renderer.h>

#include <sinew/render/gl/basics.h>

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>

namespace sinew::render {
namespace {

/// From the bound framebuffer, top row first.
rig::Image readPicture(glm::ivec2 size) {
    rig::Image image{{}, static_cast<std::uint32_t>(size.x), static_cast<std::uint32_t>(size.y)};
    const std::ptrdiff_t rowBytes = std::ptrdiff_t{4} * size.x;
    image.rgba.resize(rowBytes * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int row = 0; row < size.y / 2; ++row) {
        const auto upper = image.rgba.begin() + row * rowBytes;
        std::swap_ranges(upper, upper + rowBytes, image.rgba.end() - (row + 1) * rowBytes);
    }
    return image;
}

} // namespace

Result<std::unique_ptr<HeadlessRenderer>> HeadlessRenderer::create() {
    std::unique_ptr<HeadlessRenderer> headless(new HeadlessRenderer);
    if (!headless->context_) {
        return failure({}, fmt::format("there is no OpenGL 3.3 to draw with; {}", gpu::HeadlessContext::advice));
    }
    return Renderer::create().map([&](std::unique_ptr<Renderer> renderer) {
        headless->renderer_ = std::move(renderer);
        return std::move(headless);
    });
}

HeadlessRenderer::HeadlessRenderer() : context_(gpu::HeadlessContext::create()) {}

HeadlessRenderer::~HeadlessRenderer() {
    if (context_ && context_->makeCurrent()) {
        renderer_.reset();
    }
}

Result<rig::Image> HeadlessRenderer::render(const Scene& scene, glm::ivec2 size) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestSide) {
        return failure({}, fmt::format("a picture cannot be {}x{} pixels; each side must be from 1 to {}", size.x,
                                       size.y, largestSide));
    }
    if (!context_->makeCurrent()) {
        return failure({}, "the OpenGL context was lost; try again");
    }
    const gl::Texture color;
    const gl::Framebuffer framebuffer;
    glBindTexture(GL_TEXTURE_2D, color.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color.name(), 0);
    const gl::Texture depth;
    if (scene.isFleeting) {
        glBindTexture(GL_TEXTURE_2D, depth.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size.x, size.y, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
    }
    return renderer_->draw(scene, size).map([&] { return readPicture(size); });
}

} // namespace sinew::render
