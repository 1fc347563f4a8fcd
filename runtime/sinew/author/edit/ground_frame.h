#pragma once

#include <sinew/author/edit/motion.h>

/// Where a body stands and which way it faces. All is in the world: metres, Y up, and radians from +Z toward +X.
namespace sinew::author {

/// The joint whose place is the body's: the hips, or the uppermost below the root that moves. Can be rig::absent.
std::int32_t bodyJoint(const Motion& motion, const EditRig& rig);
/// The uppermost joint, down to the body's, that moves over the ground. rig::absent if none does.
std::int32_t carrierJoint(const Motion& motion, const EditRig& rig);

inline glm::dvec3 onGround(glm::dvec3 point) {
    return {point.x, 0.0, point.z};
}
glm::dquat yawBy(double radians);
/// How far the joint has turned about the vertical from its rest. Of the angles that say so, the nearest to `near`.
double headingOf(const Affine& world, const Affine& rest, double near = 0.0);

} // namespace sinew::author
