#include <sinew/io/gltf/clip_extras.h>

#include <sinew/io/project/playback_reader.h>

namespace sinew::io::gltf {
namespace {

constexpr const char* ownExtrasKey = "sinew";

io::Json eventToJson(const rig::ClipEvent& event) {
    io::Json json{{"time", event.time}};
    if (event.end.value_or(event.time) > event.time) {
        json["end"] = *event.end;
    }
    json["name"] = event.name;
    if (event.value.type() != ValueType::Null) {
        json["value"] = toJson(event.value);
    }
    return json;
}

} // namespace

void addClipExtras(const rig::Clip& clip, io::Json& extras) {
    io::Json& own = extras[ownExtrasKey] = {{"fps", clip.fps}};
    for (const rig::ClipEvent& event : clip.marks.events) {
        own["events"].push_back(eventToJson(event));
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
    reader.warnOfUnknownKeys();
    // The motion is still good.
    for (Diagnostic& fault : faults) {
        addWarning(warnings, place, std::move(fault.message));
    }
    extras->erase(ownExtrasKey);
    clip.extras = extras->empty() ? "" : extras->dump();
}

} // namespace sinew::io::gltf
