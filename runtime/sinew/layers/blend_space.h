#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sinew::layers {

/// The children of a 2D blend tree, as a Delaunay triangulation. Each axis is scaled to the points' extent first, so
/// a speed can be set against an angle.
class BlendSpace {
public:
    using Point = std::array<double, 2>;
    static constexpr std::size_t maxPoints = 64;

    struct Share {
        std::uint32_t point = 0;
        double weight = 0.0;
    };

    BlendSpace() = default;
    /// At least one point. Of those that coincide, only the first is used.
    explicit BlendSpace(std::span<const Point> points);

    /// The weights add up to 1. Outside the triangles they are those of the nearest point of the border.
    std::array<Share, 3> sharesAt(Point point) const;

    /// Indices of the points.
    const std::vector<std::array<std::uint32_t, 3>>& triangles() const { return triangles_; }
    /// The border. For points on one line, the steps along it.
    const std::vector<std::array<std::uint32_t, 2>>& border() const { return border_; }

private:
    Point scaled(Point point) const;
    void triangulate(const std::vector<std::uint32_t>& used);
    void findBorder(std::vector<std::uint32_t> used);

    Point origin_{};
    Point extent_{1.0, 1.0};
    std::vector<Point> points_; ///< Scaled.
    std::vector<std::array<std::uint32_t, 3>> triangles_;
    std::vector<std::array<std::uint32_t, 2>> border_;
};

} // namespace sinew::layers
