#include <editor/graph/arrangement.h>

#include <algorithm>

namespace sinew::editor::graph {
namespace {

/// The widest, and so the lowest, that fits. Otherwise the narrowest.
std::size_t widestWithin(std::span<const Arrangement> offers, int width) {
    const auto fitting = std::ranges::count_if(offers, [&](const auto& each) { return each.outer.width() <= width; });
    return std::max<std::size_t>(fitting, 1) - 1;
}

/// Fills rows up to `rowWidth`, in document order, with regions up to `regionWidth`.
Arrangement tileRegions(std::span<const std::uint32_t> regions, const Choices& choices, int rowWidth, int regionWidth) {
    Arrangement tiled{.content = {0, 0}};
    std::vector<std::size_t> rowStarts{0};
    QPoint corner;
    for (const std::uint32_t region : regions) {
        const std::size_t choice = widestWithin(choices[region], regionWidth);
        const QSize size = choices[region][choice].outer;
        if (corner.x() > 0 && corner.x() + size.width() > rowWidth) {
            corner = {0, tiled.content.height() + cellSize};
            rowStarts.push_back(tiled.children.size());
        }
        tiled.children.push_back({region, choice, {corner, size}});
        tiled.content = tiled.content.expandedTo({corner.x() + size.width(), corner.y() + size.height()});
        corner.rx() += size.width() + cellSize;
    }
    rowStarts.push_back(tiled.children.size());
    for (std::size_t row = 0; row + 1 < rowStarts.size(); ++row) {
        stretchRow(std::span(tiled.children).subspan(rowStarts[row], rowStarts[row + 1] - rowStarts[row]),
                   tiled.content.width());
    }
    return tiled;
}

} // namespace

void stretchRow(std::span<Arrangement::Child> row, int right) {
    int height = 0;
    for (const Arrangement::Child& region : row) {
        height = std::max(height, region.rect.height());
    }
    const int spare = right - row.back().rect.x() - row.back().rect.width();
    const int share = spare / cellSize / static_cast<int>(row.size()) * cellSize;
    int shift = 0;
    for (Arrangement::Child& region : row) {
        const int extra = &region == &row.back() ? spare - shift : share;
        region.rect = {region.rect.x() + shift, region.rect.y(), region.rect.width() + extra, height};
        shift += extra;
    }
}

std::vector<Arrangement> arrangeRegions(const GraphShape& shape, std::uint32_t box, const Choices& choices) {
    const std::vector<std::uint32_t> regions = shape.children(box);
    int narrowest = 0;
    int widest = 0;
    for (const std::uint32_t region : regions) {
        narrowest = std::max(narrowest, choices[region].front().outer.width());
        widest += choices[region].back().outer.width() + cellSize;
    }
    std::vector<Arrangement> offers;
    for (int width = narrowest; width < widest * 9 / 8 + cellSize; width += width / 12 + 1) {
        for (const int columns : {1, 2, 3, width}) {
            offers.push_back(tileRegions(regions, choices, width, width / columns));
        }
    }
    return offers;
}

} // namespace sinew::editor::graph
