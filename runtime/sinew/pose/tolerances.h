#pragma once

#include <sinew/project/project.h>
#include <sinew/rig/model.h>

#include <algorithm>

namespace sinew::pose {

/// How far a pose is from the source's, or may be.
struct PoseError {
    float metres = 0.0F;  ///< Of any point of the skin.
    float radians = 0.0F; ///< Of any joint, in model space.

    void include(PoseError other) { *this = {std::max(metres, other.metres), std::max(radians, other.radians)}; }
    PoseError operator+(PoseError other) const { return {metres + other.metres, radians + other.radians}; }
    PoseError operator*(float factor) const { return {metres * factor, radians * factor}; }
    friend bool operator==(const PoseError&, const PoseError&) = default;
};

/// What compressing a model's clips must keep to. The default allows no loss.
struct Tolerances {
    float metresPerUnit = 1.0F;
    float extent = 0.0F;      ///< The longest side of the model at rest, in its units.
    std::vector<float> radii; ///< For each joint: of the vertices that it moves, in its own space.
    std::vector<PoseError> clips;

    PoseError boundOf(std::size_t clip) const { return clip < clips.size() ? clips[clip] : PoseError(); }
    friend bool operator==(const Tolerances&, const Tolerances&) = default;
};

/// `known` is null, or from another project over this very model. It only saves time.
Tolerances tolerancesFor(const rig::Model& model, const project::Project& project, const Tolerances* known = nullptr);

} // namespace sinew::pose
