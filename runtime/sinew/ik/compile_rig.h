#pragma once

#include <sinew/ik/rig.h>
#include <sinew/project/project.h>

namespace sinew::ik {

/// Reports every fault at once.
Rig compileRig(const project::Project& project, const rig::Model& model, const chart::Chart& chart,
               const layers::LayerSet& layerSet, Diagnostics& diagnostics);

/// Nothing, after reporting it at `place`, if the chain has an error.
std::optional<Chain> compileChain(const project::ChainEntry& entry, const Rig& rig, const rig::Skeleton& skeleton,
                                  const std::string& place, Diagnostics& diagnostics);

/// The same for a change to a prop.
std::optional<PropChange> compileChange(const project::PropRule& rule, const Prop& prop, const Rig& rig,
                                        const rig::Skeleton& skeleton, const std::string& place,
                                        Diagnostics& diagnostics);

} // namespace sinew::ik
