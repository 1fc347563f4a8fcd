#include <sinew/io/png.h>

#include <fmt/format.h>
#include <stb_image_write.h>

namespace sinew::io {

Result<std::string> encodePng(const rig::Image& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    const auto width = static_cast<int>(image.width);
    const auto height = static_cast<int>(image.height);
    const bool isWhole = !image.rgba.empty() && image.rgba.size() == std::size_t{4} * image.width * image.height;
    if (!isWhole || stbi_write_png_to_func(append, &bytes, width, height, 4, image.rgba.data(), 0) == 0) {
        return failure({}, fmt::format("a picture of {}x{} pixels could not be encoded as PNG", width, height));
    }
    return bytes;
}

} // namespace sinew::io
