#pragma once

#include <sinew/diagnostic.h>

#include <string_view>

namespace sinew::io::assimp {

/// A BVH file in the one spelling that Assimp reads.
struct BvhText {
    /// One root is added above the file's own, and each joint is named by its index in `names`.
    std::string text;
    std::vector<std::string> names;
    std::size_t frameCount = 0; ///< If it is 0, the text has one frame of padding.
    double frameTime = 0.0;     ///< Seconds. In the text it is 1, so that Assimp's times count frames.
};

/// Checks the whole file, and refuses it with the line and the cause.
BvhText tidyBvh(std::string_view text, Diagnostics& warnings);

} // namespace sinew::io::assimp
