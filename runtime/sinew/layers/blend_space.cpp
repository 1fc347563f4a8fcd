#include <sinew/layers/blend_space.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace sinew::layers {
namespace {

using Point = BlendSpace::Point;

/// A share or an area below this is rounding.
constexpr double negligibleShare = 1e-12;

double twiceArea(const Point& a, const Point& b, const Point& c) {
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

std::array<double, 3> barycentric(const Point& point, const Point& a, const Point& b, const Point& c) {
    const double area = twiceArea(a, b, c);
    return {twiceArea(point, b, c) / area, twiceArea(a, point, c) / area, twiceArea(a, b, point) / area};
}

/// Delaunay triangles are the underside of the points' hull on this paraboloid. The nudge splits a square one way only.
double lift(const Point& point, std::uint32_t index) {
    return point[0] * point[0] + point[1] * point[1] + 1e-8 * std::sqrt(index + 0.5);
}

} // namespace

BlendSpace::BlendSpace(std::span<const Point> points) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto [least, most] = std::ranges::minmax(points, {}, [&](const Point& point) { return point[axis]; });
        origin_[axis] = least[axis];
        extent_[axis] = std::isnormal(most[axis] - least[axis]) ? most[axis] - least[axis] : 1.0;
    }
    std::vector<std::uint32_t> used;
    for (const Point& point : points) {
        if (std::ranges::count(points_, scaled(point)) == 0) {
            used.push_back(static_cast<std::uint32_t>(points_.size()));
        }
        points_.push_back(scaled(point));
    }
    triangulate(used);
    findBorder(std::move(used));
}

BlendSpace::Point BlendSpace::scaled(Point point) const {
    // Farther out, squared distances would lose the difference between two edges.
    constexpr double farthest = 1e6;
    return {std::clamp((point[0] - origin_[0]) / extent_[0], -farthest, farthest),
            std::clamp((point[1] - origin_[1]) / extent_[1], -farthest, farthest)};
}

void BlendSpace::triangulate(const std::vector<std::uint32_t>& used) {
    const auto isEmpty = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return std::ranges::none_of(used, [&](std::uint32_t other) {
            const auto [ofA, ofB, ofC] = barycentric(points_[other], points_[a], points_[b], points_[c]);
            const double plane = ofA * lift(points_[a], a) + ofB * lift(points_[b], b) + ofC * lift(points_[c], c);
            return other != a && other != b && other != c && lift(points_[other], other) < plane;
        });
    };
    for (std::size_t a = 0; a < used.size(); ++a) {
        for (std::size_t b = a + 1; b < used.size(); ++b) {
            for (std::size_t c = b + 1; c < used.size(); ++c) {
                const double area = twiceArea(points_[used[a]], points_[used[b]], points_[used[c]]);
                if (std::abs(area) > negligibleShare && isEmpty(used[a], used[b], used[c])) {
                    triangles_.push_back({used[a], used[b], used[c]});
                }
            }
        }
    }
}

void BlendSpace::findBorder(std::vector<std::uint32_t> used) {
    std::map<std::array<std::uint32_t, 2>, int> sides;
    for (const auto& [a, b, c] : triangles_) {
        ++sides[{a, b}];
        ++sides[{b, c}];
        ++sides[{a, c}];
    }
    for (const auto& [side, count] : sides) {
        if (count == 1) {
            border_.push_back(side);
        }
    }
    if (triangles_.empty()) {
        std::ranges::sort(used, {}, [&](std::uint32_t index) { return points_[index]; });
        for (std::size_t index = 1; index < used.size(); ++index) {
            border_.push_back({used[index - 1], used[index]});
        }
    }
}

std::array<BlendSpace::Share, 3> BlendSpace::sharesAt(Point point) const {
    const Point at = scaled(point);
    const auto tidy = [](double weight) { return weight > negligibleShare ? weight : 0.0; };
    for (const auto& [a, b, c] : triangles_) {
        const auto [ofA, ofB, ofC] = barycentric(at, points_[a], points_[b], points_[c]);
        if (std::min({ofA, ofB, ofC}) >= -negligibleShare) {
            const double total = tidy(ofA) + tidy(ofB) + tidy(ofC);
            return {{{a, tidy(ofA) / total}, {b, tidy(ofB) / total}, {c, tidy(ofC) / total}}};
        }
    }
    std::array<Share, 3> nearest{{{0, 1.0}}};
    double least = std::numeric_limits<double>::infinity();
    for (const auto& [a, b] : border_) {
        const Point along{points_[b][0] - points_[a][0], points_[b][1] - points_[a][1]};
        const Point toward{at[0] - points_[a][0], at[1] - points_[a][1]};
        const double projected =
            (toward[0] * along[0] + toward[1] * along[1]) / (along[0] * along[0] + along[1] * along[1]);
        const double ofB = projected < 1.0 - negligibleShare ? tidy(projected) : 1.0;
        const Point gap{toward[0] - ofB * along[0], toward[1] - ofB * along[1]};
        if (const double squared = gap[0] * gap[0] + gap[1] * gap[1]; squared < least) {
            least = squared;
            nearest = {{{a, 1.0 - ofB}, {b, ofB}}};
        }
    }
    return nearest;
}

} // namespace sinew::layers
