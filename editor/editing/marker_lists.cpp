#include <editor/editing/marker_lists.h>

#include <nlohmann/json.hpp>

namespace sinew::editor {
namespace {

using io::blend::Marker;

std::optional<Marker> markerOf(const nlohmann::ordered_json& bookmark, const FrameRange& range) {
    if (!bookmark.contains("name") || !bookmark["name"].is_string() || !bookmark.contains("time") ||
        !bookmark["time"].is_number()) {
        return std::nullopt;
    }
    return Marker{bookmark["name"], range.frameAt(bookmark["time"])};
}

/// To the microsecond, so that the project stays readable.
void putOnMarker(nlohmann::ordered_json& bookmark, const Marker& marker, const FrameRange& range) {
    const auto rounded = [&](double seconds) { return std::round(std::min(seconds, range.duration) * 1e6) / 1e6; };
    const double time = rounded(range.timeOf(marker.frame));
    if (bookmark.contains("end") && bookmark["end"].is_number()) {
        bookmark["end"] = rounded(time + bookmark["end"].get<double>() - bookmark["time"].get<double>());
        if (bookmark["end"] <= time) {
            bookmark.erase("end");
        }
    }
    bookmark["time"] = time;
    bookmark["name"] = marker.name;
}

} // namespace

MarkerSet markersOf(const nlohmann::ordered_json& bookmarks, const FrameRange& range) {
    MarkerSet markers;
    for (const nlohmann::ordered_json& bookmark : bookmarks) {
        if (const std::optional<Marker> marker = markerOf(bookmark, range)) {
            markers.insert(*marker);
        }
    }
    return markers;
}

MarkerSet markersWithin(MarkerSet markers, const FrameRange& range) {
    std::erase_if(markers, [&](const Marker& marker) {
        return marker.frame < range.first || marker.frame > range.last || marker.name.empty();
    });
    return markers;
}

MarkerSet withChange(MarkerSet markers, const MarkerSet& before, const MarkerSet& after) {
    std::erase_if(markers, [&](const Marker& marker) { return before.contains(marker) && !after.contains(marker); });
    std::ranges::set_difference(after, before, std::inserter(markers, markers.end()));
    return markers;
}

MarkerSet storedMarkers(const nlohmann::ordered_json& entry) {
    MarkerSet markers;
    if (entry.contains("markers") && entry["markers"].is_array()) {
        for (const nlohmann::ordered_json& each : entry["markers"]) {
            if (each.contains("name") && each["name"].is_string() && each.contains("frame") &&
                each["frame"].is_number_integer()) {
                markers.insert({each["name"], each["frame"]});
            }
        }
    }
    return markers;
}

void storeMarkers(nlohmann::ordered_json& entry, const MarkerSet& markers) {
    entry.erase("markers");
    for (const Marker& marker : markers) {
        entry["markers"].push_back({{"name", marker.name}, {"frame", marker.frame}});
    }
}

void followMarkers(nlohmann::ordered_json& bookmarks, const FrameRange& range, const MarkerSet& before,
                   const MarkerSet& after) {
    const MarkerSet shown = markersOf(bookmarks, range);
    MarkerSet added = markersWithin(after, range);
    std::erase_if(added, [&](const Marker& marker) { return before.contains(marker) || shown.contains(marker); });
    nlohmann::ordered_json kept = nlohmann::ordered_json::array();
    for (nlohmann::ordered_json& bookmark : bookmarks) {
        const std::optional<Marker> own = markerOf(bookmark, range);
        if (own && before.contains(*own) && !after.contains(*own)) {
            auto heir = std::ranges::find(added, own->name, &Marker::name);
            heir = heir != added.end() ? heir : std::ranges::find(added, own->frame, &Marker::frame);
            if (heir == added.end()) {
                continue;
            }
            putOnMarker(bookmark, added.extract(heir).value(), range);
        }
        kept.push_back(std::move(bookmark));
    }
    for (const Marker& marker : added) {
        putOnMarker(kept.emplace_back(nlohmann::ordered_json::object()), marker, range);
    }
    bookmarks = std::move(kept);
}

} // namespace sinew::editor
