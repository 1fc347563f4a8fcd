#pragma once

#include <sinew/inspection.h>

#include <QString>

namespace sinew::editor {

/// The layer's clips, heaviest first. Its stored pose is left out, unless that is all that it has.
std::vector<ActiveClip> playingClips(const ActiveLayer& layer);
/// "Walk", or "Walk 70% + Run 30%".
QString blendText(const ActiveLayer& layer);

} // namespace sinew::editor
