#pragma once

#include <sinew/project/space.h>

#include <map>
#include <optional>
#include <string>

namespace sinew::project {

/// Corrections to the automatic humanoid map: a role, such as "leftUpperArm", to a bone's name, or to "" for none.
using BoneMap = std::map<std::string, std::string>;

/// An entry of `imports`: a file whose clips are added to the model's.
struct Import {
    std::string file; ///< Relative to the project's file.
    Space space;
    BoneMap bones;
    std::optional<bool> retarget; ///< By default, only if its skeleton is not the model's.

    friend bool operator==(const Import&, const Import&) = default;
};

/// Seconds in the source clip.
struct Window {
    double start = 0.0;
    double end = 0.0;

    friend bool operator==(const Window&, const Window&) = default;
};

/// An entry of `clips`.
struct ClipEntry {
    std::string name;
    std::string from; ///< The clip of a file that it is made from. Empty for the one of its own name.
    std::optional<Window> window;
    bool removed = false; ///< Left out of the model, though other entries can still be made from it.

    friend bool operator==(const ClipEntry&, const ClipEntry&) = default;
};

} // namespace sinew::project
