#pragma once

#include <sinew/rig/posed_model.h>

namespace sinew::author {

/// A transform for each joint, relative to its parent.
using Locals = std::vector<Transform>;

Locals restLocals(const rig::Skeleton& skeleton);
/// The rest pose with the rotations that the skins were bound in: a file's rest pose can be any frame of a take.
Locals bindLocals(const rig::Model& model);
/// Overwrites the channels that the clip has.
void applyClip(const rig::Clip& clip, double time, Locals& locals);
Locals clipLocals(const rig::Skeleton& skeleton, const rig::Clip& clip, double time);
/// Up to `total` poses spread over the clips, as many of each.
std::vector<Locals> spreadPoses(const rig::Skeleton& skeleton, std::span<const rig::Clip> clips, std::size_t total);

std::vector<Affine> worldMatrices(const rig::Skeleton& skeleton, const Locals& locals, const Affine& root = {});
rig::PosedModel posedModel(const rig::Model& model, std::vector<Affine> world);

/// True also of the joint itself. False if either is absent.
bool isWithin(const rig::Skeleton& skeleton, int joint, int ancestor);
/// The joints from just below `ancestor` down to `joint`, or from the top if it is not within it.
std::vector<int> pathDown(const rig::Skeleton& skeleton, int ancestor, int joint);

} // namespace sinew::author
