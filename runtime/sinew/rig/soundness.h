#pragma once

#include <sinew/rig/model.h>

#include <algorithm>
#include <cmath>

/// What both the importers and the pack reader ask of a model.
namespace sinew::rig {

namespace limits {
constexpr std::uint32_t imageSide = 16'384;
constexpr double clipSeconds = 24 * 60 * 60;
constexpr std::int32_t firstFrame = 10'000'000; ///< Either way from 0.
} // namespace limits

/// For a list of floats, or of vectors, matrices or other plain structs of floats.
template <class Floats>
bool allFinite(std::span<const Floats> items) {
    const std::span floats(reinterpret_cast<const float*>(items.data()), items.size_bytes() / sizeof(float));
    return std::ranges::all_of(floats, [](float number) { return std::isfinite(number); });
}

template <class Floats>
bool isFinite(const Floats& item) {
    return allFinite(std::span(&item, 1));
}

std::array<const Texture*, 5> texturesOf(const Material& material);
bool hasFiniteNumbers(const Material& material);

bool isSoundEvent(const ClipEvent& event);
bool isSoundBookmark(const Bookmark& bookmark);

/// The width that the curve must have. 0 for morph weights on a joint that has none.
std::size_t widthFor(const Curve& curve, const Model& model);
/// Why a curve of the right width cannot be played, as a clause; else empty.
std::string_view faultOf(const Curve& curve);

} // namespace sinew::rig
