#include <sinew/gpu/storage.h>

#include <epoxy/gl.h>

#include <algorithm>

namespace sinew::gpu {

bool Storage::reserve(std::size_t bytes) {
    // A shader cannot be given an empty buffer.
    constexpr std::size_t leastBytes = 64;
    if (capacity_ >= std::max(bytes, leastBytes)) {
        return false;
    }
    capacity_ = std::max({bytes, leastBytes, std::min(2 * capacity_, bytes + bytes / 4)});
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    // As dynamic, some drivers keep a buffer in the CPU's memory, where a shader reads it several times more slowly.
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(capacity_), nullptr, GL_STATIC_DRAW);
    return true;
}

void Storage::write(std::size_t offset, std::span<const std::byte> bytes) const {
    if (!bytes.empty()) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, name());
        glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
    }
}

void dispatch(std::initializer_list<unsigned> buffers, std::size_t groups, std::size_t rows) {
    GLuint binding = 0;
    for (const unsigned buffer : buffers) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding++, buffer);
    }
    if (groups > 0 && rows > 0) {
        glDispatchCompute(static_cast<GLuint>(groups), static_cast<GLuint>(rows), 1);
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
    }
    glUseProgram(0);
}

} // namespace sinew::gpu
