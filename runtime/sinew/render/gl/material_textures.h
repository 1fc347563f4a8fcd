#pragma once

#include <sinew/render/gl/basics.h>
#include <sinew/rig/material.h>

#include <map>
#include <tuple>

namespace sinew::render::gl {

/// A model's images on the GPU, each uploaded when a material first needs it.
class MaterialTextures {
public:
    /// The images must outlive this.
    explicit MaterialTextures(std::span<const rig::Image> images) : images_(images) {}

    bool has(const rig::Texture& texture) const;
    /// A colour image is sRGB; any other holds plain numbers.
    void bind(int unit, const rig::Texture& texture, bool isColor);

private:
    std::span<const rig::Image> images_;
    std::map<std::pair<std::int32_t, bool>, Texture> textures_;
    std::map<std::tuple<rig::Wrap, rig::Wrap, bool>, Sampler> samplers_;
};

} // namespace sinew::render::gl
