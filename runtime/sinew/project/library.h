#pragma once

#include <sinew/project/space.h>
#include <sinew/rig/marks.h>

#include <map>
#include <memory>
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

/// A clip that is made from nothing.
struct Blank {
    double duration = 2.0;
    double fps = 30.0;

    friend bool operator==(const Blank&, const Blank&) = default;
};

struct Edit; ///< In <sinew/project/edits.h>.

/// What is done to a clip, first to last. Stacks with equal edits are equal.
struct EditStack {
    std::vector<std::shared_ptr<const Edit>> edits;
    bool muted = false;

    friend bool operator==(const EditStack& a, const EditStack& b);
};

/// An entry of `clips`.
struct ClipEntry {
    std::string name;
    std::string from; ///< The clip of a file that it is made from. Empty for the one of its own name.
    std::optional<Window> window;
    bool removed = false;       ///< Left out of the model, though other entries can still be made from it.
    std::optional<Blank> blank; ///< In place of `from`.
    EditStack stack;            ///< It applies after `window`.
    std::optional<std::vector<rig::Bookmark>> bookmarks; ///< In place of the file's.

    friend bool operator==(const ClipEntry&, const ClipEntry&) = default;
};

} // namespace sinew::project
