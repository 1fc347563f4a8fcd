#pragma once

#include <sinew/author/humanoid/roles.h>
#include <sinew/author/humanoid/skeleton_pose.h>
#include <sinew/project/space.h>

#include <optional>

namespace sinew::author {

project::Axis axisAlong(glm::vec3 unitAxis);
/// For people: "+Z".
std::string_view axisLabel(project::Axis axis);

/// One pose of a humanoid that has every required role.
class Figure {
public:
    Figure(const rig::Model& model, const HumanoidMap& map, Locals pose, const Affine& root = {});

    bool has(int role) const { return joints[role] != rig::absent; }
    glm::vec3 at(int role) const { return world[joints[role]].position(); }
    /// Half way between the left and the right one.
    glm::vec3 between(int (*roleOf)(int)) const { return (at(roleOf(role::left)) + at(roleOf(role::right))) / 2.0F; }
    /// From hip joint to knee to ankle; the mean of the two.
    float legLength() const;
    /// From the feet to the head.
    glm::vec3 up() const;
    /// At right angles to a unit `up`.
    glm::vec3 facing(glm::vec3 up) const;

    std::vector<std::int32_t> joints; ///< By role.
    Locals locals;
    std::vector<Affine> world;
};

/// A pose in which the figure stands on straight legs, though it can face any way and lie along any axis. That is the
/// bind or rest pose, unless it is so far from standing that a frame of a clip serves better.
Figure standingFigure(const rig::Model& model, const HumanoidMap& map, const Affine& root);

/// The space with the up axis that the rest pose and the clips both have, and the forward axis too if they agree on it.
project::Space uprightSpace(const rig::Model& model, const HumanoidMap& map, const project::Space& space);

/// The same for a creature that is no humanoid, by the way that its feet lie from the tops of their legs.
project::Space spaceOnItsFeet(const rig::Model& model, const project::Space& space);

} // namespace sinew::author
