#pragma once

#include <sinew/diagnostic.h>

#include <string_view>

/// How the importers begin their warnings about textures, for those who treat such warnings apart.
namespace sinew::io {

constexpr std::string_view texturePlace = "texture ";
constexpr std::string_view missingTextureCause = "the image file is missing";

inline bool isAboutTexture(const Diagnostic& warning) {
    return warning.place.starts_with(texturePlace);
}

inline bool isAboutMissingTexture(const Diagnostic& warning) {
    return isAboutTexture(warning) && warning.message.starts_with(missingTextureCause);
}

} // namespace sinew::io
