#include <sinew/render/gl/material_textures.h>

#include <epoxy/gl.h>
#include <stb_image_resize.h>

namespace sinew::render::gl {
namespace {

GLint wrapMode(rig::Wrap wrap) {
    if (wrap == rig::Wrap::Clamp) {
        return GL_CLAMP_TO_EDGE;
    }
    return wrap == rig::Wrap::Mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

/// Into the bound texture. An image that is too large for this OpenGL is shrunk.
void uploadImage(const rig::Image& image, bool isColor) {
    const glm::ivec2 original(image.width, image.height);
    const glm::ivec2 size = glm::min(original, integerOf(GL_MAX_TEXTURE_SIZE));
    std::vector<std::uint8_t> shrunk;
    if (size != original) {
        shrunk.resize(std::size_t{4} * size.x * size.y);
        stbir_resize_uint8(image.rgba.data(), original.x, original.y, 0, shrunk.data(), size.x, size.y, 0, 4);
    }
    glTexImage2D(GL_TEXTURE_2D, 0, isColor ? GL_SRGB8_ALPHA8 : GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 shrunk.empty() ? image.rgba.data() : shrunk.data());
    glGenerateMipmap(GL_TEXTURE_2D);
}

} // namespace

bool MaterialTextures::has(const rig::Texture& texture) const {
    return texture.image != rig::absent && !images_[texture.image].rgba.empty();
}

void MaterialTextures::bind(int unit, const rig::Texture& texture, bool isColor) {
    const auto [image, isNewImage] = textures_.try_emplace({texture.image, isColor});
    const auto [entry, isNewSampler] = samplers_.try_emplace({texture.wrapU, texture.wrapV, texture.nearest});
    const GLuint sampler = entry->second.name();
    bindTexture(unit, image->second.name(), sampler);
    if (isNewImage) {
        uploadImage(images_[texture.image], isColor);
    }
    if (isNewSampler) {
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrapMode(texture.wrapU));
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrapMode(texture.wrapV));
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, texture.nearest ? GL_NEAREST : GL_LINEAR);
    }
}

} // namespace sinew::render::gl
