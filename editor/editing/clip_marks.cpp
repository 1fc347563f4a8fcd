#include <editor/editing/clip_marks.h>

#include <editor/document/document.h>
#include <editor/editing/marker_lists.h>
#include <sinew/io/project/marks_json.h>

namespace sinew::editor {
namespace {

const char* keyOfMarks(MarkKind kind) {
    return kind == MarkKind::Event ? "events" : "bookmarks";
}

/// The markers within the clip, after MarkerSync has sent these bookmarks. Empty unless it is one of Blender's actions.
std::optional<MarkerSet> markersOnceWritten(const Document& document, int clip, const io::Json& bookmarks) {
    const io::blend::SceneFacts* facts = document.sceneFactsOf(clip);
    if (facts == nullptr) {
        return std::nullopt;
    }
    const FrameRange range = FrameRange::of(document.model()->clips[clip]);
    MarkerSet markers = markersWithin({facts->markers.begin(), facts->markers.end()}, range);
    if (document.blender() == nullptr || !document.blender()->takesWrites()) {
        return markers;
    }
    return withChange(markers, markersOf(clipMarks(document, clip, MarkKind::Bookmark), range),
                      markersOf(bookmarks, range));
}

} // namespace

const io::Json* entryWithMarks(const Document& document, int clip, MarkKind kind) {
    const char* key = keyOfMarks(kind);
    if (const io::Json& project = document.json(); project.contains("clips") && project["clips"].is_object()) {
        for (const auto& [name, entry] : project["clips"].get_ref<const io::Json::object_t&>()) {
            if (entry.contains(key) && entry[key].is_array() &&
                document.model()->findClip(name) == static_cast<std::size_t>(clip) &&
                !(entry.contains("removed") && entry["removed"] == true)) {
                return &entry;
            }
        }
    }
    return nullptr;
}

io::Json clipMarks(const Document& document, int clip, MarkKind kind) {
    const rig::ModelPtr model = document.model();
    if (!model || clip < 0 || clip >= std::ssize(model->clips)) {
        return io::Json::array();
    }
    const io::Json* entry = entryWithMarks(document, clip, kind);
    const rig::Clip& own = model->clips[clip];
    if (kind == MarkKind::Event) {
        return entry != nullptr ? (*entry)["events"] : io::eventsToJson(own.marks.events);
    }
    io::Json list = entry != nullptr ? (*entry)["bookmarks"] : io::bookmarksToJson(own.marks.bookmarks);
    if (const io::blend::SceneFacts* facts = document.sceneFactsOf(clip)) {
        followMarkers(list, FrameRange::of(own), entry != nullptr ? storedMarkers(*entry) : MarkerSet(),
                      {facts->markers.begin(), facts->markers.end()});
    }
    return list;
}

bool setClipMarks(Document& document, int clip, MarkKind kind, const io::Json& list, const QString& text,
                  const QString& mergeKey) {
    const char* key = keyOfMarks(kind);
    const std::optional<MarkerSet> markers =
        kind == MarkKind::Bookmark ? markersOnceWritten(document, clip, list) : std::nullopt;
    const auto write = [&](io::Json& entry) {
        entry[key] = list;
        if (markers) {
            storeMarkers(entry, *markers);
        }
    };
    // While Blender is listening, a list that went for a moment would bring its markers back there.
    if (!list.empty() || markers) {
        return document.changeClip(clip, write, text, mergeKey);
    }
    // An empty list is worth saving only to hide the file's marks, which show once the entry has none, or beside marks
    // that a trim has set aside.
    const QString merging = mergeKey.isEmpty() ? QString("clipMarks") : mergeKey;
    const auto drop = [&](io::Json& entry) { entry.contains("cutMarks") ? write(entry) : void(entry.erase(key)); };
    const bool isDone = document.changeClip(clip, drop, text, merging) &&
                        (clipMarks(document, clip, kind).empty() || document.changeClip(clip, write, text, merging));
    if (mergeKey.isEmpty()) {
        document.endMerge();
    }
    return isDone;
}

} // namespace sinew::editor
