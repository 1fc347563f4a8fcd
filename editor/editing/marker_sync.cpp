#include <editor/editing/marker_sync.h>

#include <editor/document/document.h>
#include <editor/editing/clip_marks.h>
#include <sinew/io/project/json.h>
#include <sinew/io/project/marks_json.h>

#include <QTimer>

namespace sinew::editor {
namespace {

std::string versionOfBookmarks(const io::Json* entry) {
    return entry != nullptr ? (*entry)["bookmarks"].dump() + entry->value("markers", io::Json()).dump() : "";
}

void tallyMarkers(std::map<io::blend::Marker, int>& tally, const MarkerSet& markers, int count) {
    for (const io::blend::Marker& marker : markers) {
        tally[marker] += count;
    }
}

} // namespace

MarkerSync::MarkerSync(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] {
        clips_.clear();
        wasListening_ = false;
    });
    // Queued, as the backlog is a step, and the host's news are still on their way.
    connect(&document, &Document::hostChanged, this, &MarkerSync::followHost, Qt::QueuedConnection);
    connect(&document, &Document::jsonChanged, this, &MarkerSync::sendEdits);
    connect(&document, &Document::factsChanged, this, &MarkerSync::rememberShown);
}

bool MarkerSync::isListening() const {
    return document_.blender() != nullptr && document_.blender()->takesWrites();
}

void MarkerSync::followHost() {
    if (!std::exchange(wasListening_, isListening()) && isListening()) {
        QTimer::singleShot(0, this, &MarkerSync::sendBacklog);
    }
}

void MarkerSync::rememberShown() {
    for (int clip = 0; document_.sceneFacts() != nullptr && clip < std::ssize(document_.model()->clips); ++clip) {
        const rig::Clip& own = document_.model()->clips[clip];
        if (const auto known = clips_.find(own.name); known != clips_.end()) {
            known->second.shown = markersOf(clipMarks(document_, clip, MarkKind::Bookmark), FrameRange::of(own));
        }
    }
}

void MarkerSync::sendEdits() {
    Tally change;
    for (int clip = 0; document_.sceneFacts() != nullptr && clip < std::ssize(document_.model()->clips); ++clip) {
        const rig::Clip& own = document_.model()->clips[clip];
        if (document_.sceneFactsOf(clip) == nullptr) {
            clips_.erase(own.name);
            continue;
        }
        const io::Json* entry = entryWithMarks(document_, clip, MarkKind::Bookmark);
        const std::string version = versionOfBookmarks(entry);
        Known& known = clips_.try_emplace(own.name, Known{version}).first->second;
        const Tally& before = known.tallies[std::exchange(known.version, version)];
        const auto [after, isNew] = known.tallies.try_emplace(version, before);
        if (isNew && entry != nullptr && isListening()) {
            tallyMarkers(after->second, markersOf((*entry)["bookmarks"], FrameRange::of(own)), 1);
            tallyMarkers(after->second, known.shown, -1);
        }
        for (const auto& [tally, sign] : {std::pair(&std::as_const(after->second), 1), {&before, -1}}) {
            for (const auto& [marker, count] : *tally) {
                change[marker] += sign * count;
            }
        }
    }
    send(change);
    rememberShown();
}

void MarkerSync::sendBacklog() {
    for (int clip = 0; isListening() && clip < std::ssize(document_.model()->clips); ++clip) {
        const io::Json* entry = entryWithMarks(document_, clip, MarkKind::Bookmark);
        if (entry == nullptr || document_.sceneFactsOf(clip) == nullptr) {
            continue;
        }
        const rig::Clip& own = document_.model()->clips[clip];
        const FrameRange range = FrameRange::of(own);
        const rig::Model& source = *document_.sources()->model();
        const io::Json shown = clipMarks(document_, clip, MarkKind::Bookmark);
        const std::vector<io::blend::Marker>& all = document_.sceneFacts()->markers;
        const MarkerSet markers = markersWithin({all.begin(), all.end()}, range);
        MarkerSet wanted = markersOf(shown, range);
        // An action's own pose markers are not the scene's.
        for (const io::blend::Marker& marker :
             markersOf(io::bookmarksToJson(source.clips[*source.findClip(own.name)].marks.bookmarks), range)) {
            if (!markers.contains(marker)) {
                wanted.erase(marker);
            }
        }
        if (wanted == markers) {
            continue;
        }
        // As if the bookmarks had been edited just now, from what Blender has.
        clips_[own.name].shown = withChange(markersOf(shown, range), wanted, markers);
        const auto write = [&](io::Json& written) {
            written["bookmarks"] = shown;
            storeMarkers(written, wanted);
        };
        document_.changeClip(clip, write, tr("Send Bookmarks to Blender"), "markers");
    }
    document_.endMerge();
}

void MarkerSync::send(const Tally& change) {
    if (!isListening()) {
        return;
    }
    std::vector<io::blend::Marker> markers = document_.sceneFacts()->markers;
    for (const auto& [marker, count] : change) {
        if (count < 0) {
            std::erase(markers, marker);
        } else if (count > 0 && std::ranges::count(markers, marker) == 0) {
            markers.push_back(marker);
        }
    }
    document_.blender()->writeMarkers(std::move(markers));
}

} // namespace sinew::editor
