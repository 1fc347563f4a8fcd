#pragma once

#include <sinew/rig/model.h>

namespace sinew::pose {

/// A move over the ground, in the mover's own space as it stood before.
struct GroundMove {
    double x = 0.0; ///< With the next: metres.
    double z = 0.0;
    double turn = 0.0; ///< Radians about Y.

    GroundMove then(const GroundMove& next) const;
    /// `count` is a whole number.
    GroundMove repeated(double count) const;
    /// The move from here to `other`, which starts where this does.
    GroundMove to(const GroundMove& other) const;

    friend bool operator==(const GroundMove&, const GroundMove&) = default;
};

/// What root motion is measured against.
struct RootSetting {
    Affine toModelSpace;
    std::int32_t bone = rig::absent; ///< By default each clip's highest moving joint.

    bool operator==(const RootSetting& other) const {
        return toModelSpace.rows == other.toModelSpace.rows && bone == other.bone;
    }
};

/// Where a clip takes its character.
struct RootPath {
    std::int32_t joint = rig::absent; ///< What was measured. Absent for a clip that goes nowhere.
    std::vector<double> times;        ///< Seconds, never decreasing.
    std::vector<GroundMove> places;   ///< From the origin, at each time.

    /// Times are clamped to the clip.
    GroundMove at(double time) const;
    GroundMove between(double from, double to) const;
};

/// The two together show what the clip did.
struct SplitClip {
    RootPath path;
    rig::Clip inPlace;
};

SplitClip splitRootMotion(const rig::Skeleton& skeleton, const rig::Clip& clip, const RootSetting& setting);
/// The clip as it is seen from that path.
rig::Clip seenFrom(const RootPath& path, const rig::Skeleton& skeleton, const rig::Clip& clip,
                   const RootSetting& setting);
/// The local transform that makes up for moving the joint's whole model by `move`.
Transform undoMove(const GroundMove& move, const glm::dmat4& parent, Transform local);

} // namespace sinew::pose
