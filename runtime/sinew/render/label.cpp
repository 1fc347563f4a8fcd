#include <sinew/render/label.h>

#include <glm/common.hpp>
#include <stb_easy_font.h>

#include <algorithm>

namespace sinew::render {
namespace {

constexpr std::uint8_t labelGrey = 225;

/// The font gives each stroke as a rectangle's four corners, in this layout.
struct StrokeCorner {
    glm::vec3 position;
    std::array<std::uint8_t, 4> color;
};

} // namespace

void drawLabel(rig::Image& image, glm::ivec2 corner, glm::ivec2 size, int scale, std::string label) {
    std::ranges::replace_if(label, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    std::vector<StrokeCorner> strokes(64 * label.size());
    stb_easy_font_spacing(0.0F);
    const int count = stb_easy_font_print(5.0F, 4.0F, label.data(), nullptr, strokes.data(),
                                          static_cast<int>(strokes.size() * sizeof(StrokeCorner)));
    for (int stroke = 0; stroke < count; ++stroke) {
        const glm::ivec2 from = corner + scale * glm::ivec2(strokes[4 * stroke].position);
        const glm::ivec2 to = corner + glm::min(scale * glm::ivec2(strokes[4 * stroke + 2].position), size);
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                std::fill_n(&image.rgba[4 * (static_cast<std::size_t>(y) * image.width + x)], 3, labelGrey);
            }
        }
    }
}

} // namespace sinew::render
