#include <sinew/render/contact_sheet.h>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <stb_easy_font.h>

#include <algorithm>
#include <cmath>

namespace sinew::render {
namespace {

constexpr int cellGap = 2;
constexpr std::int64_t largestSheet = 64'000'000; ///< Pixels.
constexpr std::uint8_t gapGrey = 20;
constexpr std::uint8_t labelGrey = 225;

/// The font gives each stroke as a rectangle's four corners, in this layout.
struct StrokeCorner {
    glm::vec3 position;
    std::array<std::uint8_t, 4> color;
};

/// The fewest columns that make a wide sheet, or a few more if that fills the last row.
int columnsFor(glm::ivec2 cellSize, int count) {
    const double ideal = std::sqrt(1.5 * count * cellSize.y / cellSize.x);
    const int fewest = std::clamp(static_cast<int>(std::lround(ideal)), 1, count);
    for (const int columns : {fewest, fewest + 1, fewest - 1, fewest + 2}) {
        if (columns > 1 && count % columns == 0) {
            return columns;
        }
    }
    return fewest;
}

} // namespace

Result<ContactSheet> ContactSheet::create(glm::ivec2 cellSize, int count, int columns) {
    if (count < 1 || cellSize.x < 1 || cellSize.y < 1) {
        return failure({}, "a contact sheet needs at least one picture of at least one pixel");
    }
    ContactSheet sheet;
    sheet.cellSize_ = cellSize;
    sheet.columns_ = columns > 0 ? std::min(columns, count) : columnsFor(cellSize, count);
    const glm::dvec2 cells(sheet.columns_, (count - 1) / sheet.columns_ + 1);
    const glm::dvec2 size = cells * (glm::dvec2(cellSize) + double{cellGap}) - double{cellGap};
    if (size.x * size.y > largestSheet) {
        return failure({}, fmt::format("a contact sheet of {}x{} pixels is over the limit of {} million; ask for "
                                       "fewer or smaller pictures",
                                       size.x, size.y, largestSheet / 1'000'000));
    }
    rig::Image& image = sheet.image_;
    image.width = static_cast<std::uint32_t>(size.x);
    image.height = static_cast<std::uint32_t>(size.y);
    image.rgba.assign(std::size_t{4} * image.width * image.height, gapGrey);
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        image.rgba[alpha] = 255;
    }
    return sheet;
}

void ContactSheet::place(int index, const rig::Image& picture, const std::string& label) {
    const glm::ivec2 corner = glm::ivec2(index % columns_, index / columns_) * (cellSize_ + cellGap);
    const std::size_t rowBytes = std::size_t{4} * cellSize_.x;
    for (int row = 0; row < cellSize_.y; ++row) {
        std::copy_n(&picture.rgba[row * rowBytes], rowBytes, pixelAt(corner + glm::ivec2(0, row)));
    }
    drawLabel(corner, label);
}

void ContactSheet::drawLabel(glm::ivec2 corner, std::string label) {
    std::ranges::replace_if(label, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    std::vector<StrokeCorner> strokes(64 * label.size());
    stb_easy_font_spacing(0.0F);
    const int count = stb_easy_font_print(5.0F, 4.0F, label.data(), nullptr, strokes.data(),
                                          static_cast<int>(strokes.size() * sizeof(StrokeCorner)));
    const int scale = std::max(1, std::min(cellSize_.x, cellSize_.y) / 140);
    for (int stroke = 0; stroke < count; ++stroke) {
        const glm::ivec2 from = scale * glm::ivec2(strokes[4 * stroke].position);
        const glm::ivec2 to = glm::min(scale * glm::ivec2(strokes[4 * stroke + 2].position), cellSize_);
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) {
                std::fill_n(pixelAt(corner + glm::ivec2(x, y)), 3, labelGrey);
            }
        }
    }
}

std::uint8_t* ContactSheet::pixelAt(glm::ivec2 place) {
    return &image_.rgba[4 * (static_cast<std::size_t>(place.y) * image_.width + place.x)];
}

} // namespace sinew::render
