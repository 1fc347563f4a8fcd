#pragma once

#include <sinew/project/library.h>
#include <sinew/rig/clip.h>

namespace sinew::author {

/// The part of the clip inside the window, which starts at its time 0. No curve changes its shape, and marks keep their
/// moments.
rig::Clip cutClip(const rig::Clip& clip, project::Window window);
rig::Curve cutCurve(const rig::Curve& curve, project::Window window);
/// A range that the window cuts keeps its part inside.
rig::Marks cutMarks(const rig::Marks& marks, project::Window window);

} // namespace sinew::author
