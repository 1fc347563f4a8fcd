#include <sinew/gpu.h>

#include <epoxy/gl.h>
#include <fmt/format.h>

namespace sinew::gpu {

Device currentDevice() {
    const auto textOf = [](GLenum name) {
        const auto* text = reinterpret_cast<const char*>(glGetString(name));
        return std::string(text != nullptr ? text : "none");
    };
    constexpr GLint64 mostForAnInt = std::numeric_limits<std::int32_t>::max();
    Device device{textOf(GL_RENDERER), {}, mostForAnInt};
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 43) {
        device.problem = fmt::format("posing on the GPU needs OpenGL 4.3, and this context has {}", textOf(GL_VERSION));
        return device;
    }
    GLint64 bytes = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &bytes);
    device.mostBufferBytes = static_cast<std::size_t>(std::min(bytes, mostForAnInt));
    return device;
}

} // namespace sinew::gpu
