#pragma once

#include <sinew/core/result.h>
#include <sinew/project/space.h>
#include <sinew/rig/model.h>

/// The steps, in order, that turn a model into one that poses alike and that glTF can hold as it is. They append
/// joints, so the result is only fit for encodeGlb.
namespace sinew::io {

/// To metres with Y up, without adding or scaling a joint.
void convertToModelSpace(rig::Model& model, const project::Space& space);
/// Leaves only the meshes that are shown. Each is skinned throughout or not at all, and has the lists that its material
/// and morph targets need.
void conformMeshes(rig::Model& model, Diagnostics& warnings);
/// No joint ignores its parent's scale, no bone holds a morphing mesh, and each skin has distinct joints under one
/// root.
void conformNodes(rig::Model& model, Diagnostics& warnings);
/// Each clip has a curve, and keys at rising times from 0 or later to its very end. Rotations have unit length.
void conformClips(rig::Model& model, Diagnostics& warnings);

inline std::string clipPlace(const std::string& name) {
    return "clip \"" + name + '"';
}

} // namespace sinew::io
