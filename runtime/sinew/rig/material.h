#pragma once

#include <sinew/rig/skeleton.h>

#include <glm/mat3x3.hpp>

namespace sinew::rig {

struct Image {
    std::string name;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<std::uint8_t> rgba; ///< Top row first.
};

enum class Wrap { Repeat, Clamp, Mirror };

struct Texture {
    std::int32_t image = absent;
    std::uint32_t uvSet = 0; ///< 0 or 1.
    glm::mat3 uvTransform{1.0F};
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool nearest = false; ///< Magnified without filtering.
};

enum class AlphaMode { Opaque, Mask, Blend };

/// glTF's metallic-roughness model. Factors are linear; the base colour and emissive images are sRGB.
struct Material {
    std::string name;
    glm::vec4 baseColor{0.8F, 0.8F, 0.8F, 1.0F};
    float metallic = 0.0F;
    float roughness = 0.7F;
    glm::vec3 emissive{0.0F};
    Texture baseColorTexture;
    Texture metallicRoughnessTexture; ///< Roughness in green, metalness in blue.
    Texture normalTexture;
    Texture occlusionTexture;
    Texture emissiveTexture;
    float normalScale = 1.0F;
    float occlusionStrength = 1.0F;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    bool unlit = false;
    std::string extras; ///< The file's `extras`, as JSON text. Empty without any.
};

} // namespace sinew::rig
