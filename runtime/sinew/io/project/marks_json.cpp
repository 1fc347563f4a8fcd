#include <sinew/io/project/marks_json.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

std::optional<double> readMarkTime(ObjectReader& reader) {
    if (reader.any("time") == nullptr) {
        reader.error(fmt::format("{} is missing: give the seconds into the clip", reader.quoted("time")));
    }
    return reader.number("time", 0.0, noLimit);
}

std::optional<double> readMarkEnd(ObjectReader& reader, std::optional<double> time) {
    const std::optional<double> end = reader.number("end");
    if (end && *end <= time.value_or(0.0)) {
        reader.error(fmt::format(R"({} must be after its "time"; leave it out for an instant)", reader.quoted("end")));
        return std::nullopt;
    }
    return end;
}

std::optional<rig::ClipEvent> readClipEvent(ObjectReader reader) {
    if (!reader.isObject()) {
        return std::nullopt;
    }
    const std::optional<double> time = readMarkTime(reader);
    rig::ClipEvent event{reader.text("name").value_or(""), time.value_or(0.0), readMarkEnd(reader, time)};
    if (event.name.empty()) {
        reader.error(fmt::format("{} must name the event", reader.quoted("name")));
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

std::optional<rig::Bookmark> readBookmark(ObjectReader reader) {
    if (!reader.isObject()) {
        return std::nullopt;
    }
    const std::optional<double> time = readMarkTime(reader);
    rig::Bookmark bookmark{reader.text("name").value_or(""), time.value_or(0.0), readMarkEnd(reader, time),
                           reader.text("color").value_or(""), reader.text("note").value_or("")};
    const std::string& color = bookmark.color;
    const bool isColor = color.size() == 7 && color[0] == '#' &&
                         color.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (!color.empty() && !isColor) {
        reader.warning(
            fmt::format("{} must be a colour such as \"#e8a33d\"; the default is used", reader.quoted("color")));
        bookmark.color.clear();
    }
    reader.warnOfUnknownKeys();
    return time ? std::optional(std::move(bookmark)) : std::nullopt;
}

template <class Mark>
std::optional<std::vector<Mark>> readMarks(ObjectReader& owner, std::string_view key,
                                           std::optional<Mark> (*read)(ObjectReader)) {
    const Json* list = owner.array(key);
    if (list == nullptr) {
        return std::nullopt;
    }
    std::vector<Mark> marks;
    for (std::size_t index = 0; index < list->size(); ++index) {
        if (auto mark = read(owner.child((*list)[index], fmt::format("{}[{}]", key, index)))) {
            marks.push_back(std::move(*mark));
        }
    }
    return marks;
}

template <class Mark>
Json markToJson(const Mark& mark) {
    Json json{{"time", mark.time}};
    if (mark.end.value_or(mark.time) > mark.time) {
        json["end"] = *mark.end;
    }
    json["name"] = mark.name;
    return json;
}

} // namespace

std::optional<std::vector<rig::ClipEvent>> readEvents(ObjectReader& owner) {
    return readMarks(owner, "events", readClipEvent);
}

std::optional<std::vector<rig::Bookmark>> readBookmarks(ObjectReader& owner) {
    return readMarks(owner, "bookmarks", readBookmark);
}

Json eventsToJson(const std::vector<rig::ClipEvent>& events) {
    Json list = Json::array();
    for (const rig::ClipEvent& event : events) {
        Json& json = list.emplace_back(markToJson(event));
        if (event.value.type() != ValueType::Null) {
            json["value"] = toJson(event.value);
        }
    }
    return list;
}

Json bookmarksToJson(const std::vector<rig::Bookmark>& bookmarks) {
    Json list = Json::array();
    for (const rig::Bookmark& bookmark : bookmarks) {
        Json& json = list.emplace_back(markToJson(bookmark));
        if (!bookmark.color.empty()) {
            json["color"] = bookmark.color;
        }
        if (!bookmark.note.empty()) {
            json["note"] = bookmark.note;
        }
    }
    return list;
}

} // namespace sinew::io
