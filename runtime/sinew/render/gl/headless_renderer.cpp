#include <sinew/render/headless_renderer.h>

#include <sinew/render/gl/object.h>

#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>

namespace sinew::render {
namespace {

/// Those that need no window system: the default driver's, then each device's.
std::vector<EGLDisplay> windowlessDisplays() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_base")) {
        return displays;
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 16> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLDeviceEXT device : std::span(devices).first(count)) {
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    return displays;
}

EGLContext createCoreContext(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return EGL_NO_CONTEXT;
    }
    const std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
}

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

/// The display is never terminated: EGL hands the same one to every user in the process.
struct HeadlessRenderer::Context {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;

    bool makeCurrent() const {
        return context != EGL_NO_CONTEXT &&
               eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
    }
};

Result<std::unique_ptr<HeadlessRenderer>> HeadlessRenderer::create() {
    for (EGLDisplay display : windowlessDisplays()) {
        std::unique_ptr<HeadlessRenderer> headless(new HeadlessRenderer);
        *headless->context_ = {display, createCoreContext(display)};
        if (headless->context_->makeCurrent()) {
            return Renderer::create().map([&](std::unique_ptr<Renderer> renderer) {
                headless->renderer_ = std::move(renderer);
                return std::move(headless);
            });
        }
    }
    return failure({},
                   "there is no OpenGL 3.3 to draw with; install a graphics driver with EGL, or Mesa's software one "
                   "(on Debian: libegl1 libegl-mesa0 libgl1-mesa-dri)");
}

HeadlessRenderer::HeadlessRenderer() : context_(std::make_unique<Context>()) {}

HeadlessRenderer::~HeadlessRenderer() {
    if (context_->makeCurrent()) {
        renderer_.reset();
        eglMakeCurrent(context_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    if (context_->context != EGL_NO_CONTEXT) {
        eglDestroyContext(context_->display, context_->context);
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
    return renderer_->draw(scene, size).map([&] { return readPicture(size); });
}

} // namespace sinew::render
