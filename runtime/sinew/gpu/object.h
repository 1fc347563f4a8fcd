#pragma once

#include <cstddef>
#include <span>
#include <utility>

// OpenGL's names and enumerants are spelt `unsigned`, so that no header of ours needs one of OpenGL's.
namespace sinew::gpu {

enum class Kind { Buffer, VertexArray, Texture, Sampler, Framebuffer, Program };

unsigned createObject(Kind kind);
void destroyObject(Kind kind, unsigned name);

/// Owns one OpenGL object.
template <Kind kind>
class Object {
public:
    Object() : name_(createObject(kind)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { destroyObject(kind, name_); }

    unsigned name() const { return name_; }

private:
    unsigned name_;
};

using Buffer = Object<Kind::Buffer>;
using VertexArray = Object<Kind::VertexArray>;
using Texture = Object<Kind::Texture>;
using Sampler = Object<Kind::Sampler>;
using Framebuffer = Object<Kind::Framebuffer>;

/// An array that shaders index freely.
struct BufferTexture {
    Buffer buffer;
    Texture texture;

    void upload(unsigned format, std::span<const std::byte> bytes) const;
    void bind(int unit) const;
};

/// Reads an attribute of the bound vertex array as floats from the bound buffer.
void pointAttribute(unsigned location, int floats, std::size_t stride, std::size_t offset);
void bindTexture(int unit, unsigned texture, unsigned sampler);
int integerOf(unsigned parameter);
bool drawsInSoftware();

} // namespace sinew::gpu
