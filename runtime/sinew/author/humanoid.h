#pragma once

#include <sinew/diagnostic.h>
#include <sinew/project/library.h>
#include <sinew/rig/model.h>

namespace sinew::author {

/// A part of a body that a bone can play.
struct Role {
    std::string_view key;   ///< As a project writes it: "leftUpperArm".
    std::string_view group; ///< For lists: "Body", "Left arm", "Left hand" and so on.
    bool isRequired;        ///< Without it a rig cannot be retargeted.
};

/// Parents before children. The first is "hips".
std::span<const Role> humanoidRoles();

/// For each of humanoidRoles(), a joint's index or rig::absent.
struct HumanoidMap {
    std::vector<std::int32_t> joints;

    /// The keys of the required roles that have no bone.
    std::vector<std::string> missingRoles() const;
};

/// Finds the roles from the bones' names and the skeleton's shape, and then applies `corrections`. A correction with an
/// unknown role or bone, or one that breaks the body's order, is reported at `place`.
HumanoidMap mapHumanoid(const rig::Model& model, const project::BoneMap& corrections, const std::string& place,
                        Diagnostics& diagnostics);

} // namespace sinew::author
