#pragma once

#include <sinew/pose.h>

#include <tests/support/reference_pose.h>

namespace sinew::test {

/// The largest differences between two poses.
struct PoseErrors {
    float degrees = 0.0F;     ///< Of a local rotation.
    float localValues = 0.0F; ///< Of a local translation, a scale or a morph weight.
    float matrices = 0.0F;    ///< Of an entry of a model-space or skin matrix.

    void include(const PoseErrors& other);
    std::string text() const;
};

PoseErrors compareWithReference(const Definition& definition, const PoseView& pose, const ReferencePose& expected);

/// A copy of a runtime pose, to compare a later one with.
ReferencePose copyPose(const Definition& definition, const PoseView& pose);

float degreesBetween(glm::quat a, glm::quat b);

} // namespace sinew::test
