#pragma once

#include <sinew/author/humanoid.h>

namespace sinew::author {

/// The map by the sides that the limbs are seen on. In a mirrored rig, the bones that are called left are on its right.
/// No required role may be missing.
HumanoidMap withSidesAsSeen(const rig::Model& model, HumanoidMap map);

} // namespace sinew::author
