#pragma once

#include <sinew/rig/clip.h>
#include <sinew/rig/material.h>
#include <sinew/rig/mesh.h>

#include <memory>
#include <optional>

namespace sinew::rig {

/// All that a host gives us, as plain data. Every index in it is in range and every number is finite.
struct Model {
    Skeleton skeleton;
    std::vector<Mesh> meshes;
    std::vector<Skin> skins;
    std::vector<MeshInstance> instances;
    std::vector<float> restMorphWeights; ///< Those of each instance in turn.
    std::vector<Material> materials;
    std::vector<Image> images;
    std::vector<Clip> clips;
    std::string extras; ///< The file's `extras`, as JSON text. Empty without any.

    /// By name, else by alias.
    std::optional<std::size_t> findClip(std::string_view name) const;
    std::vector<std::string> clipNames() const;
    /// Null if no mesh hangs on the joint.
    const MeshInstance* instanceOn(std::size_t joint) const;
    std::size_t morphCount(const MeshInstance& instance) const { return meshes[instance.mesh].targetNames.size(); }
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace sinew::rig
