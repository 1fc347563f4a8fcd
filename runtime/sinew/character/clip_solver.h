#pragma once

#include <sinew/ik/solver.h>
#include <sinew/rig/local_pose.h>

namespace sinew {

/// The rigging on one clip's pose, for authoring: no machine and no spring bones, at the world's origin.
class ClipSolver {
public:
    explicit ClipSolver(DefinitionPtr definition);

    /// Its chains, live set and props can be changed. They start as the project has them.
    ik::Solver solver();

    /// Puts the props where the clip's events up to that time have them, and with `solvesChains` solves those.
    void apply(rig::LocalPose& pose, ClipHandle clip, double time, bool solvesChains);
    /// Solves one chain of the caller's and nothing else. Nothing if it is not valid.
    std::optional<ChainStatus> reach(rig::LocalPose& pose, const Chain& chain);

private:
    void load(const rig::LocalPose& pose);
    void store(rig::LocalPose& pose) const;

    DefinitionPtr definition_;
    std::vector<pose::JointGroup> locals_;
    std::vector<Affine> models_;
    std::vector<double> memory_;
};

} // namespace sinew
