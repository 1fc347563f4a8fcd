#include <sinew/render/contact_sheet.h>

#include <sinew/render/label.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sinew::render {
namespace {

constexpr int cellGap = 2;
constexpr std::int64_t largestSheet = 64'000'000; ///< Pixels.
constexpr std::uint8_t gapGrey = 20;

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
    drawLabel(image_, corner, cellSize_, std::max(1, std::min(cellSize_.x, cellSize_.y) / 140), label);
}

std::uint8_t* ContactSheet::pixelAt(glm::ivec2 place) {
    return &image_.rgba[4 * (static_cast<std::size_t>(place.y) * image_.width + place.x)];
}

} // namespace sinew::render
