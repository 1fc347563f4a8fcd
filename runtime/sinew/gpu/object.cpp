#include <sinew/gpu/object.h>

#include <epoxy/gl.h>

#include <string_view>

namespace sinew::gpu {

unsigned createObject(Kind kind) {
    GLuint name = 0;
    switch (kind) {
    case Kind::Buffer:
        glGenBuffers(1, &name);
        break;
    case Kind::VertexArray:
        glGenVertexArrays(1, &name);
        break;
    case Kind::Texture:
        glGenTextures(1, &name);
        break;
    case Kind::Sampler:
        glGenSamplers(1, &name);
        break;
    case Kind::Framebuffer:
        glGenFramebuffers(1, &name);
        break;
    case Kind::Program:
        name = glCreateProgram();
        break;
    }
    return name;
}

void destroyObject(Kind kind, unsigned name) {
    switch (kind) {
    case Kind::Buffer:
        return glDeleteBuffers(1, &name);
    case Kind::VertexArray:
        return glDeleteVertexArrays(1, &name);
    case Kind::Texture:
        return glDeleteTextures(1, &name);
    case Kind::Sampler:
        return glDeleteSamplers(1, &name);
    case Kind::Framebuffer:
        return glDeleteFramebuffers(1, &name);
    case Kind::Program:
        return glDeleteProgram(name);
    }
}

void BufferTexture::upload(unsigned format, std::span<const std::byte> bytes) const {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer.name());
    glBufferData(GL_TEXTURE_BUFFER, std::ssize(bytes), bytes.data(), GL_DYNAMIC_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, texture.name());
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
}

void BufferTexture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture.name());
}

void pointAttribute(unsigned location, int floats, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                          reinterpret_cast<const void*>(offset));
}

void bindTexture(int unit, unsigned texture, unsigned sampler) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glBindSampler(unit, sampler);
}

int integerOf(unsigned parameter) {
    GLint value = 0;
    glGetIntegerv(parameter, &value);
    return value;
}

bool drawsInSoftware() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view renderer = name != nullptr ? name : "";
    return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

} // namespace sinew::gpu
