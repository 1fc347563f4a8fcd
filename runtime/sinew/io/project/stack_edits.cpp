#include <sinew/io/project/stack_edits.h>

#include <sinew/io/project/edits_json.h>

#include <algorithm>

namespace sinew::io {
namespace {

bool hasMarkTime(const Json& mark) {
    return mark.is_object() && mark.contains("time") && mark["time"].is_number();
}

project::Span spanOfMark(const Json& mark, const author::TimeMap& map) {
    const double time = mark["time"].get<double>();
    const double end = mark.contains("end") && mark["end"].is_number() ? mark["end"].get<double>() : time;
    return {std::min(map(time), map(end)), std::max(map(time), map(end))};
}

Json placedMark(Json mark, project::Span span) {
    mark["time"] = storedTime(span.first);
    if (storedTime(span.last) > storedTime(span.first)) {
        mark["end"] = storedTime(span.last);
    } else {
        mark.erase("end");
    }
    return mark;
}

/// As JSON, so that a mark keeps whatever else it says.
void moveMarks(Json& entry, const char* key, const author::Timing& before, const author::Timing& now) {
    constexpr double slack = 1e-5;
    if (!entry.contains(key) || !entry[key].is_array()) {
        return;
    }
    Json kept = Json::array();
    Json cut = Json::array();
    const auto sort = [&](const Json& mark, const author::TimeMap& toSource) {
        if (!hasMarkTime(mark)) {
            kept.push_back(mark);
            return;
        }
        const project::Span span = spanOfMark(mark, toSource.then(now.fromSource));
        if (span.last < -slack || span.first > now.duration + slack) {
            cut.push_back(placedMark(mark, spanOfMark(mark, toSource)));
        } else {
            kept.push_back(placedMark(
                mark, {std::clamp(span.first, 0.0, now.duration), std::clamp(span.last, 0.0, now.duration)}));
        }
    };
    for (const Json& mark : entry[key]) {
        sort(mark, before.fromSource.inverse());
    }
    Json aside = entry.contains("cutMarks") && entry["cutMarks"].is_object() ? entry["cutMarks"] : Json::object();
    for (const Json& mark : aside.contains(key) && aside[key].is_array() ? aside[key] : Json::array()) {
        const std::size_t count = kept.size();
        sort(mark, {});
        if (kept.size() > count && hasMarkTime(mark)) {
            const auto isLater = [&](const Json& other) {
                return hasMarkTime(other) && other["time"] > kept.back()["time"];
            };
            Json::array_t& list = kept.get_ref<Json::array_t&>();
            std::rotate(std::find_if(list.begin(), list.end() - 1, isLater), list.end() - 1, list.end());
        }
    }
    entry[key] = std::move(kept);
    aside.erase(key);
    if (!cut.empty()) {
        aside[key] = std::move(cut);
    }
    if (aside.empty()) {
        entry.erase("cutMarks");
    } else {
        entry["cutMarks"] = std::move(aside);
    }
}

} // namespace

void changeEditStack(Json& entry, const author::EditedClip& clip, const project::EditStack& stack) {
    writeEditStack(stack, clip.stack, entry);
    const author::Timing before = author::timingOf(clip.stack, clip.source->duration);
    const author::Timing now = author::timingOf(stack, clip.source->duration);
    if (before.duration != now.duration || !before.fromSource.inverse().then(now.fromSource).isIdentity()) {
        moveMarks(entry, "events", before, now);
        moveMarks(entry, "bookmarks", before, now);
    }
}

} // namespace sinew::io
