#pragma once

#include <sinew/author/humanoid/stance.h>
#include <sinew/author/retarget.h>

namespace sinew::author {

/// Points under a foot, as offsets in the standing pose.
struct Sole {
    glm::vec3 heel{0.0F}; ///< From the ankle.
    glm::vec3 ball{0.0F}; ///< From the ankle. On a foot without toes, its front end.
    glm::vec3 tip{0.0F};  ///< From the toes' joint.
};

/// A rig measured in its standing pose, in our space. Motion is described by each bone's *turn*: the rotation in world
/// space from this pose. So the axes that a rig gives its bones do not matter.
struct Body {
    explicit Body(const HumanoidRig& rig);

    const rig::Model& model;
    Affine root; ///< From the file's space to ours.
    Figure figure;
    float legLength;
    /// By role: the rotation that takes this part of an ideal figure to where it is in this one. The ideal figure
    /// stands in a T, facing +Z, with its palms down and its feet flat.
    std::array<glm::quat, role::count> frames;
    std::array<Sole, 2> soles;
    glm::vec3 crown{0.0F}; ///< The top of the head, from its joint.
};

/// Where the bones of an arm point in the ideal figure.
glm::vec3 outward(int side);

std::array<glm::quat, role::count> anatomicalFrames(const rig::Skeleton& skeleton, const Figure& figure);
/// Sets the soles and the crown, from the meshes if there are any.
void measureExtremities(Body& body);

} // namespace sinew::author
