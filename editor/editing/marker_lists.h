#pragma once

#include <editor/transport/frame_range.h>

#include <nlohmann/json_fwd.hpp>

#include <set>

/// A clip's bookmarks, as JSON, beside Blender's markers, which have only a name and a frame.
namespace sinew::editor {

using MarkerSet = std::set<io::blend::Marker>;

MarkerSet markersOf(const nlohmann::ordered_json& bookmarks, const FrameRange& range);
/// Those that the clip has a bookmark for: named, and within it.
MarkerSet markersWithin(MarkerSet markers, const FrameRange& range);
/// `markers` with what `after` has gained on `before`, and without what it has lost.
MarkerSet withChange(MarkerSet markers, const MarkerSet& before, const MarkerSet& after);

/// A clip entry's `markers`: the scene's, as they were when its bookmarks were written.
MarkerSet storedMarkers(const nlohmann::ordered_json& entry);
void storeMarkers(nlohmann::ordered_json& entry, const MarkerSet& markers);

/// Does to the bookmarks what has been done to the markers. One that is moved or renamed keeps its colour, note and
/// length. A marker outside the clip has no bookmark.
void followMarkers(nlohmann::ordered_json& bookmarks, const FrameRange& range, const MarkerSet& before,
                   const MarkerSet& after);

} // namespace sinew::editor
