#pragma once

#include <editor/transport/frame_range.h>

#include <nlohmann/json_fwd.hpp>

#include <set>

/// A clip's bookmarks, as JSON, beside Blender's markers, which have only a name and a frame.
namespace sinew::editor {

using MarkerSet = std::set<io::blend::Marker>;

MarkerSet markersOf(const nlohmann::ordered_json& bookmarks, const FrameRange& range);

/// Does to the bookmarks what has been done to the markers. One that is moved or renamed keeps its colour, note and
/// length. A marker outside the clip has no bookmark.
void followMarkers(nlohmann::ordered_json& bookmarks, const FrameRange& range, const MarkerSet& before,
                   const MarkerSet& after);

} // namespace sinew::editor
