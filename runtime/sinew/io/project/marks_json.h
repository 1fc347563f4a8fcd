#pragma once

#include <sinew/io/project/object_reader.h>
#include <sinew/rig/marks.h>

/// A clip's `events` and `bookmarks`, which projects and the `extras` of exported clips write alike.
namespace sinew::io {

/// Nothing if `owner` has no such list.
std::optional<std::vector<rig::ClipEvent>> readEvents(ObjectReader& owner);
std::optional<std::vector<rig::Bookmark>> readBookmarks(ObjectReader& owner);

Json eventsToJson(const std::vector<rig::ClipEvent>& events);
Json bookmarksToJson(const std::vector<rig::Bookmark>& bookmarks);

} // namespace sinew::io
