#pragma once

#include <sinew/project/space.h>
#include <sinew/rig/model.h>

namespace sinew::author {

/// A joint of an imported file, and the model's joint that it drives.
struct JointPair {
    std::uint32_t source = 0;
    std::uint32_t target = 0;
    std::int32_t above = rig::absent; ///< The pair of the target's nearest paired ancestor.
    bool carries = false;             ///< Its translation places the body, and is no bone's length.
    glm::dmat4 frame{1.0};            ///< The target's axes and unit, in the source joint's space.
};

/// How two skeletons with like names relate. In any pose, a target's world matrix is `world * source's * frame`.
struct SkeletonFit {
    std::vector<std::int32_t> named; ///< What matchJoints gives.
    std::vector<JointPair> pairs;    ///< Of those, the bones and the nodes that have curves.
    glm::dmat4 world{1.0};
    bool hasBonesToMeasure = false; ///< Without any, `world` has the stated scale.
    bool hasSameNames = false;
    bool hasSameShape = false; ///< In hierarchy and proportions, whatever the units and axes.
};

SkeletonFit fitSkeletons(const rig::Model& source, const project::Space& sourceSpace, const rig::Model& target,
                         const project::Space& targetSpace);

glm::dmat4 matrixOf(const Transform& transform);
/// The scale that it has overall.
double sizeOf(const glm::dmat4& matrix);
/// Each joint's matrix in its file's space.
std::vector<glm::dmat4> restMatrices(const rig::Skeleton& skeleton);
/// A collapsed matrix has none, and gives the identity.
glm::dmat4 inverseOf(const glm::dmat4& matrix);
/// Whether any of the curve's values strays from its first by more than `tolerance`.
bool varies(const rig::Curve& curve, double tolerance);

} // namespace sinew::author
