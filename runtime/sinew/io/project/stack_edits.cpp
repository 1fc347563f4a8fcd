#include <sinew/io/project/stack_edits.h>

#include <sinew/io/project/edits_json.h>

#include <algorithm>

namespace sinew::io {
namespace {

/// How a kind of mark says its times.
struct MarkKeys {
    const char* first;
    const char* last;
    bool needsLength = false;

    bool hasTime(const Json& mark) const { return mark.is_object() && mark.contains(first) && mark[first].is_number(); }

    project::Span spanOf(const Json& mark, const author::TimeMap& map) const {
        const double time = mark[first].get<double>();
        const double end = mark.contains(last) && mark[last].is_number() ? mark[last].get<double>() : time;
        return {std::min(map(time), map(end)), std::max(map(time), map(end))};
    }

    Json placed(Json mark, project::Span span) const {
        mark[first] = storedTime(span.first);
        if (storedTime(span.last) > storedTime(span.first) || needsLength) {
            mark[last] = storedTime(span.last);
        } else {
            mark.erase(last);
        }
        return mark;
    }
};

/// As JSON, so that a mark keeps whatever else it says. `aside` has the marks that are cut off, under `key`.
void moveMarks(Json& list, Json& aside, const std::string& key, const MarkKeys& keys, const author::Timing& before,
               const author::Timing& now) {
    constexpr double slack = 1e-5;
    Json kept = Json::array();
    Json cut = Json::array();
    const auto sort = [&](const Json& mark, const author::TimeMap& toSource) {
        if (!keys.hasTime(mark)) {
            kept.push_back(mark);
            return;
        }
        const project::Span span = keys.spanOf(mark, toSource.then(now.fromSource));
        const double margin = keys.needsLength ? slack : -slack;
        if (span.last < margin || span.first > now.duration - margin) {
            cut.push_back(keys.placed(mark, keys.spanOf(mark, toSource)));
        } else {
            kept.push_back(keys.placed(
                mark, {std::clamp(span.first, 0.0, now.duration), std::clamp(span.last, 0.0, now.duration)}));
        }
    };
    for (Json& mark : list) {
        // What reaches past the end would overlap a span that comes back there.
        if (keys.needsLength && keys.hasTime(mark) && mark[keys.first] < before.duration &&
            keys.spanOf(mark, {}).last > before.duration) {
            mark[keys.last] = before.duration;
        }
        sort(mark, before.fromSource.inverse());
    }
    for (const Json& mark : aside.contains(key) && aside[key].is_array() ? aside[key] : Json::array()) {
        const std::size_t count = kept.size();
        sort(mark, {});
        if (kept.size() > count && keys.hasTime(mark)) {
            const auto isLater = [&](const Json& other) {
                return keys.hasTime(other) && other[keys.first] > kept.back()[keys.first];
            };
            Json::array_t& all = kept.get_ref<Json::array_t&>();
            std::rotate(std::find_if(all.begin(), all.end() - 1, isLater), all.end() - 1, all.end());
        }
    }
    list = std::move(kept);
    aside.erase(key);
    if (!cut.empty()) {
        aside[key] = std::move(cut);
    }
}

/// Spans that met can be a microsecond over each other once they have been rounded along different ways.
void keepSpansApart(Json& spans) {
    constexpr double rounding = 1e-3;
    for (Json& span : spans) {
        for (const Json& other : spans) {
            if (&other != &span && span.contains("to") && span["to"].is_number() && other.contains("from") &&
                other["from"] < span["to"] && other["from"] > span["to"].get<double>() - rounding) {
                span["to"] = other["from"];
            }
        }
    }
}

void moveAllMarks(Json& entry, const author::Timing& before, const author::Timing& now) {
    Json aside = entry.contains("cutMarks") && entry["cutMarks"].is_object() ? entry["cutMarks"] : Json::object();
    for (const char* key : {"events", "bookmarks"}) {
        if (entry.contains(key) && entry[key].is_array()) {
            moveMarks(entry[key], aside, key, {"time", "end"}, before, now);
        }
    }
    if (entry.contains("anchors") && entry["anchors"].is_object()) {
        for (auto& [bone, anchors] : entry["anchors"].get_ref<Json::object_t&>()) {
            if (anchors.contains("spans") && anchors["spans"].is_array()) {
                moveMarks(anchors["spans"], aside, "anchors/" + bone, {"from", "to", true}, before, now);
                keepSpansApart(anchors["spans"]);
            }
        }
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
        moveAllMarks(entry, before, now);
    }
}

} // namespace sinew::io
