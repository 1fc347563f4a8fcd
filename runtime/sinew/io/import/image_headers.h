#pragma once

#include <sinew/io/import/companions.h>

#include <glm/gtc/type_precision.hpp>

namespace sinew::io {

/// Enough for the header of any image but a JPEG with very much metadata, which is then checked as it is decoded.
constexpr std::size_t imageHeaderBytes = std::size_t{1} << 20U;

/// In pixels, by the header. Zero if that cannot be read.
glm::u64vec2 sizeOfImage(std::string_view bytes);

// Each refuses an image that is past the limit, and passes over one that cannot be found or read.

void checkImageSide(const std::string& name, glm::u64vec2 size);
void checkImageFile(const std::string& reference, Companions& companions);
/// `text` begins with the image's digits.
void checkBase64Image(const std::string& name, std::string_view text);

} // namespace sinew::io
