#include <editor/editing/clip_marks.h>

#include <editor/document/document.h>
#include <sinew/io/project/marks_json.h>

namespace sinew::editor {
namespace {

const char* keyOfMarks(MarkKind kind) {
    return kind == MarkKind::Event ? "events" : "bookmarks";
}

} // namespace

io::Json clipMarks(const Document& document, int clip, MarkKind kind) {
    const rig::ModelPtr model = document.model();
    if (!model || clip < 0 || clip >= std::ssize(model->clips)) {
        return io::Json::array();
    }
    const char* key = keyOfMarks(kind);
    if (const io::Json& project = document.json(); project.contains("clips") && project["clips"].is_object()) {
        for (const auto& [name, entry] : project["clips"].items()) {
            if (entry.contains(key) && entry[key].is_array() &&
                model->findClip(name) == static_cast<std::size_t>(clip) &&
                !(entry.contains("removed") && entry["removed"] == true)) {
                return entry[key];
            }
        }
    }
    const rig::Marks& marks = model->clips[clip].marks;
    return kind == MarkKind::Event ? io::eventsToJson(marks.events) : io::bookmarksToJson(marks.bookmarks);
}

bool setClipMarks(Document& document, int clip, MarkKind kind, const io::Json& list, const QString& text,
                  const QString& mergeKey) {
    const char* key = keyOfMarks(kind);
    const auto write = [&](io::Json& entry) { entry[key] = list; };
    if (!list.empty()) {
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
