#include <sinew/io/project/playback_reader.h>

#include <sinew/io/project/animation_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

/// Calls `read(name, reader)` for each entry of the map under `key`. Faults are placed at "key.name".
template <class Read>
void forEachEntry(ObjectReader& owner, const std::string& key, Diagnostics& diagnostics, Read read) {
    if (const Json* map = owner.object(key)) {
        for (const auto& entry : map->items()) {
            ObjectReader reader(entry.value(), key + '.' + entry.key(), "", diagnostics);
            if (reader.isObject()) {
                read(entry.key(), entry.value(), reader);
                reader.warnOfUnknownKeys();
            }
        }
    }
}

project::ParameterOptions readParameterOptions(const std::string& name, ObjectReader& reader) {
    project::ParameterOptions options{name, reader.number("min"), reader.number("max"),
                                      reader.number("smoothing", 0.0, noLimit).value_or(0.0)};
    if (options.least && options.most && *options.least > *options.most) {
        reader.error(fmt::format(R"("min" is {}, which is more than "max", {})", *options.least, *options.most));
        options.most.reset();
    }
    return options;
}

std::optional<project::ClipEvent> readClipEvent(ObjectReader reader) {
    if (!reader.isObject()) {
        return std::nullopt;
    }
    const std::optional<double> time = reader.number("time", 0.0, noLimit);
    project::ClipEvent event{reader.text("name").value_or(""), time.value_or(0.0), reader.number("end")};
    if (reader.any("time") == nullptr) {
        reader.error(fmt::format("{} is missing: give the seconds into the clip", reader.quoted("time")));
    }
    if (event.name.empty()) {
        reader.error(fmt::format("{} must name the event", reader.quoted("name")));
    }
    if (event.end && *event.end <= event.time) {
        reader.error(fmt::format(R"({} must be after its "time"; leave it out for an instant)", reader.quoted("end")));
        event.end.reset();
    }
    if (const Json* json = reader.any("value")) {
        const std::optional<Value> value = toValue(*json);
        event.value = value.value_or(Value());
        if (!value) {
            reader.error(fmt::format("{} must be a number, true, false or text of at most {} bytes",
                                     reader.quoted("value"), Value::maxTextBytes));
        }
    }
    reader.warnOfUnknownKeys();
    return time && !event.name.empty() ? std::optional(std::move(event)) : std::nullopt;
}

/// The reader of the clip library reports all other faults of `clips`.
std::vector<project::ClipEvents> readClipEvents(const Json* clips, Diagnostics& diagnostics) {
    std::vector<project::ClipEvents> all;
    if (clips == nullptr || !clips->is_object()) {
        return all;
    }
    for (const auto& entry : clips->items()) {
        if (!entry.value().is_object()) {
            continue;
        }
        ObjectReader reader(entry.value(), "clips." + entry.key(), "", diagnostics);
        std::optional<std::vector<rig::ClipEvent>> events = readEvents(reader);
        if (const Json* removed = reader.any("removed"); events && (!removed || *removed != true)) {
            all.push_back({entry.key(), std::move(*events)});
        }
    }
    return all;
}

} // namespace

std::optional<std::vector<rig::ClipEvent>> readEvents(ObjectReader& owner) {
    const Json* list = owner.array("events");
    if (list == nullptr) {
        return std::nullopt;
    }
    std::vector<rig::ClipEvent> events;
    for (std::size_t index = 0; index < list->size(); ++index) {
        if (auto event = readClipEvent(owner.child((*list)[index], fmt::format("events[{}]", index)))) {
            events.push_back(std::move(*event));
        }
    }
    return events;
}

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
    playback.clipEvents = readClipEvents(reader.any("clips"), diagnostics);
    playback.eventWeight = reader.number("eventWeight", 0.0, 1.0).value_or(playback.eventWeight);
    playback.clipSet = reader.text("clipSet").value_or("");
    playback.clipSetParameter = reader.text("clipSetParameter").value_or("");
    playback.clipSetFade = reader.number("clipSetFade", 0.0, noLimit).value_or(playback.clipSetFade);
    playback.rootBone = reader.text("rootBone").value_or("");
    return playback;
}

} // namespace sinew::io
