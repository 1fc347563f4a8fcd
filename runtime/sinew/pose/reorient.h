#pragma once

#include <sinew/pose/layout.h>

namespace sinew::pose {

/// Whole poses that reorient works in.
constexpr std::size_t reorientScratchPoses = 2;

/// Rewrites the rotations of `above`, so that blending it over `below` through the mask, if there is one, gives each
/// joint the rotation that `above` has in model space.
///
/// With a `reference`, `above` is a difference from that pose. It is rewritten so that adding it turns each joint, in
/// model space, as the difference turns the reference's.
void reorient(const Layout& layout, const JointGroup* below, const Mask* mask, const JointGroup* reference,
              JointGroup* scratch, JointGroup* above);

} // namespace sinew::pose
