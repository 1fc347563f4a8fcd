#include <editor/editing/clip_marks.h>

#include <editor/document/document.h>
#include <editor/editing/marker_lists.h>
#include <sinew/io/project/marks_json.h>

namespace sinew::editor {
namespace {

const char* keyOfMarks(MarkKind kind) {
    return kind == MarkKind::Event ? "events" : "bookmarks";
}

} // namespace

const io::Json* storedMarks(const Document& document, int clip, MarkKind kind) {
    const char* key = keyOfMarks(kind);
    if (const io::Json& project = document.json(); project.contains("clips") && project["clips"].is_object()) {
        for (const auto& [name, entry] : project["clips"].get_ref<const io::Json::object_t&>()) {
            if (entry.contains(key) && entry[key].is_array() &&
                document.model()->findClip(name) == static_cast<std::size_t>(clip) &&
                !(entry.contains("removed") && entry["removed"] == true)) {
                return &entry[key];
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
    if (const io::Json* stored = storedMarks(document, clip, kind)) {
        return *stored;
    }
    const rig::Clip& own = model->clips[clip];
    if (kind == MarkKind::Event) {
        return io::eventsToJson(own.marks.events);
    }
    io::Json list = io::bookmarksToJson(own.marks.bookmarks);
    if (const io::blend::SceneFacts* facts = document.sceneFactsOf(clip)) {
        followMarkers(list, FrameRange::of(own), {}, {facts->markers.begin(), facts->markers.end()});
    }
    return list;
}

bool setClipMarks(Document& document, int clip, MarkKind kind, const io::Json& list, const QString& text,
                  const QString& mergeKey) {
    const char* key = keyOfMarks(kind);
    const auto write = [&](io::Json& entry) { entry[key] = list; };
    // While Blender is listening, a list that went for a moment would bring its markers back there.
    if (!list.empty() || (kind == MarkKind::Bookmark && document.blender() != nullptr)) {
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
