#pragma once

#include <sinew/diagnostic.h>
#include <sinew/project/project.h>
#include <sinew/rig/model.h>

#include <optional>

namespace sinew::author {

struct SpaceAdvice {
    enum class Kind { Size, Orientation };

    Kind kind;
    std::string finding;  ///< "The character is 178 m tall, so its file seems to be in centimetres."
    std::string action;   ///< For a button: "Scale by 0.01".
    project::Space space; ///< The given one with just this fault mended.
};

/// What looks wrong about the model in that space. Empty for one that stands upright at a likely size, and when there
/// is no telling.
std::vector<SpaceAdvice> adviseOnSpace(const rig::Model& model, const project::Space& space);

/// The finding and the keys that cure it. It is about the project's import of that index, or with rig::absent its
/// model.
Diagnostic asWarning(const SpaceAdvice& advice, const project::Project& project, std::int32_t import);

} // namespace sinew::author
