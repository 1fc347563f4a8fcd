#include <sinew/io/project/playback_reader.h>

#include <sinew/io/project/animation_reader.h>
#include <sinew/io/project/marks_json.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

project::ParameterOptions readParameterOptions(const std::string& name, ObjectReader& reader) {
    project::ParameterOptions options{name, reader.number("min"), reader.number("max"),
                                      reader.number("smoothing", 0.0, noLimit).value_or(0.0)};
    if (options.least && options.most && *options.least > *options.most) {
        reader.error(fmt::format(R"("min" is {}, which is more than "max", {})", *options.least, *options.most));
        options.most.reset();
    }
    return options;
}

project::Compression readCompression(ObjectReader& owner) {
    const Json* json = owner.object("compression");
    if (json == nullptr) {
        return {};
    }
    ObjectReader reader = owner.child(*json, "compression");
    const project::Compression compression{reader.number("error", 0.0, 1.0), reader.number("angle", 0.0, 10.0)};
    reader.warnOfUnknownKeys();
    return compression;
}

/// The reader of the clip library reports all other faults of `clips`.
void readClipPlayback(const Json* clips, project::Playback& playback, Diagnostics& diagnostics) {
    if (clips == nullptr || !clips->is_object()) {
        return;
    }
    for (const auto& entry : clips->items()) {
        if (!entry.value().is_object()) {
            continue;
        }
        ObjectReader reader(entry.value(), "clips." + entry.key(), "", diagnostics);
        std::optional<std::vector<rig::ClipEvent>> events = readEvents(reader);
        if (const Json* removed = reader.any("removed"); removed != nullptr && *removed == true) {
            continue;
        }
        if (events) {
            playback.clipEvents.push_back({entry.key(), std::move(*events)});
        }
        if (reader.has("compression")) {
            playback.clipCompression.push_back({entry.key(), readCompression(reader)});
        }
    }
}

} // namespace

project::Playback readPlayback(ObjectReader& reader, Diagnostics& diagnostics) {
    project::Playback playback;
    forEachEntry(reader, "layerOptions", diagnostics, [&](const std::string& name, const Json&, ObjectReader& entry) {
        playback.layers.push_back({name, readWeight(entry), readBoneMask(entry), entry.boolean("mute").value_or(false),
                                   entry.boolean("solo").value_or(false)});
    });
    forEachEntry(reader, "parameters", diagnostics, [&](const std::string& name, const Json&, ObjectReader& entry) {
        playback.parameters.push_back(readParameterOptions(name, entry));
    });
    forEachEntry(reader, "clipSets", diagnostics, [&](const std::string& name, const Json& json, ObjectReader& entry) {
        project::ClipSet& set = playback.clipSets.emplace_back(project::ClipSet{name});
        if (name.empty()) {
            entry.error("a clip set's name cannot be empty");
        }
        for (const auto& item : json.items()) {
            if (const std::optional<std::string> with = entry.text(item.key())) {
                set.replacements.push_back({item.key(), *with});
            }
        }
    });
    readClipPlayback(reader.any("clips"), playback, diagnostics);
    playback.compression = readCompression(reader);
    playback.eventWeight = reader.number("eventWeight", 0.0, 1.0).value_or(playback.eventWeight);
    playback.clipSet = reader.text("clipSet").value_or("");
    playback.clipSetParameter = reader.text("clipSetParameter").value_or("");
    playback.clipSetFade = reader.number("clipSetFade", 0.0, noLimit).value_or(playback.clipSetFade);
    playback.rootBone = reader.text("rootBone").value_or("");
    return playback;
}

} // namespace sinew::io
