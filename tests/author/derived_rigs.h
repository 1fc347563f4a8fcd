#pragma once

#include <sinew/author/humanoid.h>

#include <map>

/// Rigs made in code, from the sample mannequin or from a description.
namespace sinew::test {

/// The same poses and skin, with every joint's own axes turned at random.
rig::Model withRolledAxes(rig::Model model, std::uint32_t seed);
/// The rest pose and the clips, all moved by a transform with a uniform scale.
rig::Model transformed(rig::Model model, const Transform& transform);
rig::Model withoutNames(rig::Model model);
/// As a motion file has it.
rig::Model withoutMeshes(rig::Model model);

/// What stands upright in a file whose up axis is +Z and whose forward axis is -Y.
const glm::quat& toZUp();

/// A role's key to its bone's label, for the roles that have one.
using RoleLabels = std::map<std::string, std::string>;
RoleLabels labelsOf(const rig::Model& model, const author::HumanoidMap& map);

struct DescribedRig {
    rig::Model model;
    RoleLabels roles;
};

/// A T-posed skeleton from chains such as "Chest > %Arm=UpperArm > %Roll@UpperArm+LowerArm". A chain starts at its
/// parent, which is "-" for none. "=Role" has that role and stands where it should; "@Role" only stands there, and
/// "@A+B" half way between. A chain with % is made for both sides.
DescribedRig describeRig(const std::vector<std::string>& chains, const std::array<std::string, 2>& sides);

} // namespace sinew::test
