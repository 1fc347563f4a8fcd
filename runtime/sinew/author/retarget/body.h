#pragma once

#include <sinew/author/humanoid/stance.h>
#include <sinew/author/retarget.h>

namespace sinew::author {

/// A point of a foot in the standing pose, with its skin weights. The shin has the rest of the weight.
struct SolePoint {
    glm::vec3 position{0.0F};
    float foot = 1.0F;
    float toes = 0.0F;
};

struct Sole {
    std::vector<SolePoint> bearing; ///< What the body stands on, from the heel to the ball. Never empty.
    std::vector<SolePoint> tips;    ///< Of the toes, which bend out of the ground's way.
    float length = 0.0F;            ///< From under the ankle to the front end.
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
    glm::vec3 crown{0.0F};                 ///< The top of the head, from its joint.
    std::array<glm::vec3, 2> fingertips{}; ///< From the hands' joints.
};

/// Where the bones of an arm point in the ideal figure.
glm::vec3 outward(int side);

std::array<glm::quat, role::count> anatomicalFrames(const rig::Skeleton& skeleton, const Figure& figure);
/// Sets the soles, the crown and the fingertips, from the meshes if there are any.
void measureExtremities(Body& body);

} // namespace sinew::author
