#include <sinew/gpu/headless_context.h>

#include <epoxy/egl.h>

#include <array>
#include <span>
#include <vector>

namespace sinew::gpu {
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

EGLContext createCoreContext(EGLDisplay display, EGLint major) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
        return EGL_NO_CONTEXT;
    }
    const std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           major,   EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
}

} // namespace

std::unique_ptr<HeadlessContext> HeadlessContext::create() {
    for (const EGLint major : {4, 3}) {
        for (EGLDisplay display : windowlessDisplays()) {
            if (EGLContext context = createCoreContext(display, major); context != EGL_NO_CONTEXT) {
                if (auto made = std::make_unique<HeadlessContext>(display, context); made->makeCurrent()) {
                    return made;
                }
            }
        }
    }
    return nullptr;
}

HeadlessContext::~HeadlessContext() {
    if (eglGetCurrentContext() == context_) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }
    eglDestroyContext(display_, context_);
}

bool HeadlessContext::makeCurrent() const {
    return eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
}

} // namespace sinew::gpu
