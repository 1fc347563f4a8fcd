#pragma once

#include <sinew/rig/clip.h>

namespace sinew::editor {

/// The times, in seconds and in order, at which the joint has a key; at which any joint has one if `joint` is -1.
std::vector<float> keyTimes(const rig::Clip& clip, int joint = -1);

} // namespace sinew::editor
