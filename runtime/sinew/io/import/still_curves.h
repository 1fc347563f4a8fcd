#pragma once

#include <sinew/rig/model.h>

namespace sinew::io {

/// For readers that make a curve for every channel: one that never changes keeps a single key, or goes if it only
/// holds the rest pose. The clip keeps its duration. For clips without cubic splines.
void dropStillCurves(rig::Clip& clip, const rig::Skeleton& skeleton);

} // namespace sinew::io
