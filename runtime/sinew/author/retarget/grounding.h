#pragma once

#include <sinew/author/retarget/body_pose.h>

/// Small changes to a pose that fit its feet and hands to a ground at height 0. None changes the direction of a limb.
namespace sinew::author {

/// Takes a share of a foot's tilt away. The joints have to be placed again.
void flattenFoot(const Body& body, BodyPose& pose, int side, float share);

/// Bends the toes as far as it takes to keep them above the ground. Takes often have no motion for them.
void bendToes(const Body& body, BodyPose& pose, int side);

/// Bends a wrist as far as it takes to keep the fingertips above the ground. The joints have to be placed again.
void bendWrist(const Body& body, BodyPose& pose, int side);

/// Tilts the pelvis, so that the feet come to differ in height as `clearances` do: other proportions leave one of two
/// planted feet in the air. Only the hips' turn changes, so the joints have to be placed again.
void levelPelvis(const Body& body, BodyPose& pose, const std::array<float, 2>& clearances);

} // namespace sinew::author
