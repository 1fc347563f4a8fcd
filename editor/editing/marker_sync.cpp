#include <editor/editing/marker_sync.h>

#include <editor/document/document.h>
#include <editor/editing/clip_marks.h>
#include <sinew/io/project/json.h>

#include <QScopedValueRollback>

namespace sinew::editor {

MarkerSync::MarkerSync(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, &MarkerSync::start);
    connect(&document, &Document::hostAttached, this, [this] {
        start();
        takeMarkers();
    });
    connect(&document, &Document::jsonChanged, this, &MarkerSync::sendEdits);
    connect(&document, &Document::factsChanged, this, &MarkerSync::takeMarkers);
}

void MarkerSync::start() {
    markers_.clear();
    clips_.clear();
    remember();
}

void MarkerSync::remember() {
    for (int clip = 0; document_.blender() != nullptr && clip < std::ssize(document_.model()->clips); ++clip) {
        Known& known = clips_[document_.model()->clips[clip].name];
        if (document_.sceneFactsOf(clip) == nullptr) {
            known = {};
            continue;
        }
        const auto shown = std::make_shared<const io::Json>(clipMarks(document_, clip, MarkKind::Bookmark));
        const bool isStored = storedMarks(document_, clip, MarkKind::Bookmark) != nullptr;
        known = {isStored ? shown : nullptr, isStored && known.bare ? known.bare : shown};
    }
}

void MarkerSync::sendEdits() {
    if (isBusy_ || document_.blender() == nullptr) {
        return;
    }
    const QScopedValueRollback busy(isBusy_, true);
    std::vector<io::blend::Marker> wanted = document_.sceneFacts()->markers;
    for (int clip = 0; clip < std::ssize(document_.model()->clips); ++clip) {
        const Known& known = clips_[document_.model()->clips[clip].name];
        const io::Json* stored = storedMarks(document_, clip, MarkKind::Bookmark);
        if (!known.bare || document_.sceneFactsOf(clip) == nullptr) {
            continue;
        }
        const FrameRange range = FrameRange::of(document_.model()->clips[clip]);
        const MarkerSet before = markersOf(known.stored ? *known.stored : *known.bare, range);
        const MarkerSet after = markersOf(stored != nullptr ? *stored : *known.bare, range);
        std::erase_if(wanted, [&](const auto& marker) { return before.contains(marker) && !after.contains(marker); });
        for (const io::blend::Marker& marker : after) {
            if (!before.contains(marker) && std::ranges::count(wanted, marker) == 0) {
                wanted.push_back(marker);
            }
        }
    }
    if (wanted != document_.sceneFacts()->markers && document_.blender()->link() != BlenderHost::Link::Lost) {
        document_.blender()->writeMarkers(std::move(wanted));
        markers_ = {document_.sceneFacts()->markers.begin(), document_.sceneFacts()->markers.end()};
    }
    remember();
}

void MarkerSync::takeMarkers() {
    if (isBusy_ || document_.blender() == nullptr) {
        return;
    }
    const QScopedValueRollback busy(isBusy_, true);
    const std::vector<io::blend::Marker>& markers = document_.sceneFacts()->markers;
    const MarkerSet before = std::exchange(markers_, MarkerSet(markers.begin(), markers.end()));
    for (int clip = 0; before != markers_ && clip < std::ssize(document_.model()->clips); ++clip) {
        const io::Json* stored = storedMarks(document_, clip, MarkKind::Bookmark);
        if (stored != nullptr && document_.sceneFactsOf(clip) != nullptr) {
            io::Json list = *stored;
            followMarkers(list, FrameRange::of(document_.model()->clips[clip]), before, markers_);
            document_.changeClip(
                clip, [&](io::Json& entry) { entry["bookmarks"] = list; }, tr("Follow Blender's Markers"), "markers");
        }
    }
    if (before != markers_) {
        document_.endMerge();
    }
    remember();
}

} // namespace sinew::editor
