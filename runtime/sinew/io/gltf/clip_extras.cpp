#include <sinew/io/gltf/clip_extras.h>

#include <sinew/io/project/marks_json.h>

namespace sinew::io::gltf {
namespace {

constexpr const char* ownExtrasKey = "sinew";

} // namespace

void addClipExtras(const rig::Clip& clip, io::Json& extras) {
    io::Json& own = extras[ownExtrasKey] = {{"fps", clip.fps}};
    if (!clip.marks.events.empty()) {
        own["events"] = eventsToJson(clip.marks.events);
    }
    if (!clip.marks.bookmarks.empty()) {
        own["bookmarks"] = bookmarksToJson(clip.marks.bookmarks);
    }
}

void takeClipExtras(rig::Clip& clip, const std::string& place, Diagnostics& warnings) {
    constexpr double slowestRate = 0.001;
    constexpr double fastestRate = 100'000.0;
    Result<io::Json> extras = clip.extras.empty() ? io::Json() : parseJson(clip.extras, {});
    if (!extras || !extras->contains(ownExtrasKey)) {
        return;
    }
    Diagnostics faults;
    ObjectReader reader(extras->at(ownExtrasKey), place, std::string("extras.") + ownExtrasKey, faults);
    clip.fps = reader.number("fps", slowestRate, fastestRate).value_or(clip.fps);
    clip.marks.events = readEvents(reader).value_or(clip.marks.events);
    clip.marks.bookmarks = readBookmarks(reader).value_or(clip.marks.bookmarks);
    reader.warnOfUnknownKeys();
    // The motion is still good.
    for (Diagnostic& fault : faults) {
        addWarning(warnings, place, std::move(fault.message));
    }
    extras->erase(ownExtrasKey);
    clip.extras = extras->empty() ? "" : extras->dump();
}

} // namespace sinew::io::gltf
