#include <sinew/io/import/image_headers.h>

#include <sinew/io/files.h>
#include <sinew/io/import/limits.h>

#include <glm/common.hpp>
#include <stb_image.h>

#include <utility>

namespace sinew::io {

glm::u64vec2 sizeOfImage(std::string_view bytes) {
    // stb gives no size for a PNG that it finds too large.
    if (bytes.starts_with("\x89PNG") && bytes.size() >= 24) {
        glm::u64vec2 size(0);
        for (int byte = 0; byte < 8; ++byte) {
            size[byte / 4] = size[byte / 4] << 8U | static_cast<unsigned char>(bytes[16 + byte]);
        }
        return size;
    }
    glm::ivec2 size(0);
    const int isRead = stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                             static_cast<int>(bytes.size()), &size.x, &size.y, nullptr);
    return isRead == 0 ? glm::u64vec2(0) : glm::u64vec2(glm::abs(glm::i64vec2(size)));
}

void checkImageSide(const std::string& name, glm::u64vec2 size) {
    if (std::cmp_greater(std::max(size.x, size.y), limits::imageSide)) {
        refuse("the image \"{}\" is {}x{}, and the limit is {} a side. Scale it down", name, size.x, size.y,
               limits::imageSide);
    }
}

void checkImageFile(const std::string& reference, Companions& companions) {
    if (const auto file = reference.empty() ? std::nullopt : companions.findTexture(reference)) {
        checkImageSide(reference, sizeOfImage(readFile(*file, imageHeaderBytes).value_or("")));
    }
}

void checkBase64Image(const std::string& name, std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    std::size_t bitCount = 0;
    for (const char digit : text.substr(0, text.find_first_not_of(digits))) {
        bits = bits << 6U | digits.find(digit);
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes.push_back(static_cast<char>(bits >> bitCount));
        }
    }
    checkImageSide(name, sizeOfImage(bytes));
}

} // namespace sinew::io
