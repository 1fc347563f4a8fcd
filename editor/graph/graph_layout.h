#pragma once

#include <editor/graph/graph_shape.h>

#include <QPolygonF>

#include <optional>
#include <stop_token>
#include <unordered_map>

namespace sinew::editor::graph {

/// A transition's lines, each of horizontal and vertical steps.
struct Route {
    QPolygonF approach;            ///< From the source to the label. Empty if the label is a row of the source's box.
    std::vector<QPolygonF> arrows; ///< From the label to each target.
    QRectF bounds;                 ///< Of the lines and the label.
    bool isRough = true;           ///< It still waits for a way to be found, and may go through anything.

    bool operator==(const Route&) const = default;
};

/// Where everything is, in scene pixels. The root's box holds the rest.
struct GraphLayout {
    std::vector<QRectF> boxes;
    std::vector<QRectF> labels;
    std::vector<Route> routes;
    /// What each box's children are measured from: its corner, unless they have made it grow to the left or upwards.
    std::vector<QPoint> origins;
    /// From the parent's origin, as the project stores them.
    std::vector<QPoint> positions;
};

/// Where a box wants to be.
struct Place {
    /// Where two overlap, the one with the later claim gives way.
    enum class Claim : std::uint8_t { JustEdited, Stored, Remembered, None };

    QPoint position;
    Claim claim = Claim::None;

    bool operator==(const Place&) const = default;
};

/// Where labels have been, from their hosts' origins, by the link and the positions of its ends.
using LabelMemory = std::unordered_map<std::size_t, QPoint>;

/// True if there are states in the box, and none of them has a place.
bool isUnplaced(const GraphShape& shape, std::span<const Place> places, std::uint32_t box);

/// Arranges the boxes and labels of the unplaced levels, so that they appear as large as possible in a view of that
/// size. The other levels get no labels, and nothing gets routes. Graphviz is not thread-safe: call this from one
/// thread at a time. After a stop the result is hasty, but complete.
GraphLayout placeBoxes(const GraphShape& shape, std::span<const Place> places, QSizeF view,
                       const std::stop_token& stop = {});

/// Puts each box at its place or as near to it as there is room, and each label where it has been or else between its
/// ends. Containers grow around them, and nothing overlaps. It has no routes yet.
GraphLayout settleBoxes(const GraphShape& shape, std::span<const Place> places, const LabelMemory& memory);
void rememberLabels(const GraphShape& shape, const GraphLayout& layout, LabelMemory& memory);

/// Takes over the routes of an earlier layout that still join their ends and that nothing has moved onto.
void reuseRoutes(const GraphShape& shape, GraphLayout& layout, const GraphShape& oldShape, const GraphLayout& old);

/// Finds ways for the rough routes, until the searches have taken that many steps.
void routeArrows(const GraphShape& shape, GraphLayout& layout, std::int64_t mostSteps,
                 const std::stop_token& stop = {});

/// What no line may cross: all of a plain box, and the title of one with children.
QRectF solidPart(const BoxShape& box, const QRectF& rect);
QRectF initialMark(const QRectF& box);

/// For each of `now`, the index of the one in `before` that has its key, or `none`.
template <class Part>
std::vector<std::uint32_t> counterparts(const std::vector<Part>& now, const std::vector<Part>& before) {
    std::unordered_map<std::size_t, std::uint32_t> byKey(before.size());
    for (std::uint32_t index = 0; index < before.size(); ++index) {
        byKey.emplace(before[index].key, index);
    }
    std::vector<std::uint32_t> found(now.size(), none);
    for (std::uint32_t index = 0; index < now.size(); ++index) {
        if (const auto entry = byKey.find(now[index].key); entry != byKey.end()) {
            found[index] = entry->second;
        }
    }
    return found;
}

} // namespace sinew::editor::graph
