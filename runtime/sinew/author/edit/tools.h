#pragma once

#include <sinew/author/edit/motion.h>
#include <sinew/core/result.h>

/// The clip tools. One that cannot apply says why.
namespace sinew::author {

Result<Motion> applyTool(const Motion& motion, const project::Trim& trim, const EditRig& rig);
Result<Motion> applyTool(const Motion& motion, const project::Retime& retime, const EditRig& rig);
Result<Motion> applyTool(const Motion& motion, const project::Reverse& reverse, const EditRig& rig);
Result<Motion> applyTool(const Motion& motion, const project::Mirror& mirror, const EditRig& rig);
Result<Motion> applyTool(const Motion& motion, const project::CloseLoop& loop, const EditRig& rig);
Result<Motion> applyTool(const Motion& motion, const project::Travel& travel, const EditRig& rig);
Result<Motion> applyTool(const Motion& motion, const project::Smooth& smooth, const EditRig& rig);
Result<Motion> applyTool(const Motion& motion, const project::Reduce& reduce, const EditRig& rig);

/// Seconds.
struct LoopSearch {
    project::Window within;
    double shortest = 0.5;
    double longest = 4.0;
};

/// The whole frames between which the motion best repeats itself, in pose and in speed. Lively stretches are preferred
/// to standing still. Nothing if no stretch is long enough.
std::optional<project::Window> findLoop(const Motion& motion, const LoopSearch& search, const EditRig& rig);

} // namespace sinew::author
