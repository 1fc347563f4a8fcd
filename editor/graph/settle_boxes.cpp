#include <editor/graph/graph_layout.h>

#include <editor/graph/arrangement.h>
#include <editor/graph/box_frames.h>
#include <editor/graph/rect_index.h>

#include <QHashFunctions>

#include <algorithm>

namespace sinew::editor::graph {
namespace {

/// Regions whose tops are nearer than this share a row.
constexpr int rowTolerance = 5 * cellSize;

std::size_t labelSignature(const GraphShape& shape, std::span<const QPoint> positions, const LinkShape& link,
                           std::uint32_t host) {
    std::size_t signature = qHashMulti(0, link.key, shape.boxes[host].key);
    for (const std::uint32_t end : {link.source, link.targets.front()}) {
        if (const std::uint32_t child = shape.childToward(host, end); child != none) {
            signature = qHashMulti(signature, keyOfPoint(positions[child]));
        }
    }
    return signature;
}

/// The middle of the gap between two spans, or of what they share.
double between(int firstStart, int firstEnd, int secondStart, int secondEnd) {
    return (std::max(firstStart, secondStart) + std::min(firstEnd, secondEnd) + 1) / 2.0;
}

/// Sizes each box from the leaves up, from its own origin, and then adds the origins up from the root.
class Settler {
public:
    Settler(const GraphShape& shape, std::span<const Place> places, const LabelMemory& memory)
        : shape_(shape), places_(places), memory_(memory), frames_(shape), extents_(shape.boxes.size()),
          offsets_(shape.boxes.size()) {
        layout_.boxes.resize(shape.boxes.size());
        layout_.origins.resize(shape.boxes.size());
        layout_.positions.resize(shape.boxes.size());
        layout_.labels.resize(shape.links.size());
        layout_.routes.resize(shape.links.size());
    }

    GraphLayout run() {
        for (std::uint32_t box = shape_.boxes.size(); box-- > 0;) {
            settle(box);
        }
        for (std::uint32_t box = 0; box < shape_.boxes.size(); ++box) {
            const QPoint origin = box == 0 ? QPoint() : layout_.origins[shape_.boxes[box].parent] + offsets_[box];
            layout_.origins[box] = origin;
            layout_.boxes[box] = extents_[box].translated(origin);
            frames_.placeRows(box, extents_[box].topLeft() + origin, layout_.labels);
            for (const std::uint32_t link : frames_.hosted(box)) {
                layout_.labels[link].translate(origin);
            }
        }
        return std::move(layout_);
    }

private:
    /// What lies directly in one box, from that box's origin.
    struct Floor {
        std::uint32_t box = 0;
        QPoint corner;   ///< Where the room for children starts.
        QRect bounds;    ///< Of all that has been put there.
        RectIndex taken; ///< Boxes with a lane around them, and labels.
    };

    void settle(std::uint32_t box) {
        if (!shape_.boxes[box].hasChildren()) {
            extents_[box] = {QPoint(), frames_.leastSize(box)};
            return;
        }
        const QMargins margins = frames_.margins(box);
        Floor floor{box, {margins.left(), margins.top()}};
        std::vector<std::uint32_t> regions;
        std::vector<std::uint32_t> loose;
        for (const std::uint32_t child : shape_.children(box)) {
            (shape_.isRegion(child) ? regions : loose).push_back(child);
        }
        tile(floor, regions);
        std::ranges::sort(loose, {}, [&](std::uint32_t child) {
            const auto& [position, claim] = places_[child];
            return std::tuple(claim, position.x() + position.y(), child);
        });
        for (const std::uint32_t child : loose) {
            putBox(floor, child);
        }
        putLabels(floor);
        QRect extent = floor.bounds.marginsAdded(margins) | QRect(0, 0, 1, 1);
        extent.setSize(extent.size().expandedTo(frames_.leastSize(box)));
        extents_[box] = extent;
    }

    /// Regions fill their parent in rows. Their places only say in which row each is, and in what order.
    void tile(Floor& floor, std::vector<std::uint32_t> regions) {
        const auto top = [&](std::uint32_t region) {
            constexpr std::int64_t belowAll = std::numeric_limits<int>::max();
            return places_[region].claim == Place::Claim::None ? belowAll + std::int64_t{region} * rowTolerance
                                                               : places_[region].position.y();
        };
        std::ranges::sort(regions, {}, top);
        std::vector<std::vector<Arrangement::Child>> rows;
        for (const std::uint32_t region : regions) {
            if (rows.empty() || top(region) - top(rows.back().front().box) >= rowTolerance) {
                rows.emplace_back();
            }
            rows.back().push_back({region, 0, extents_[region]});
        }
        for (std::vector<Arrangement::Child>& row : rows) {
            std::ranges::sort(row, {}, [&](auto& each) { return std::pair(places_[each.box].position.x(), each.box); });
            QPoint corner(floor.corner.x(),
                          floor.bounds.isNull() ? floor.corner.y() : floor.bounds.bottom() + 1 + cellSize);
            for (Arrangement::Child& region : row) {
                region.rect.moveTopLeft(corner);
                corner.rx() += region.rect.width() + cellSize;
                floor.bounds |= region.rect;
            }
        }
        for (std::vector<Arrangement::Child>& row : rows) {
            stretchRow(row, floor.bounds.right() + 1);
            for (const auto& [region, choice, rect] : row) {
                layout_.positions[region] = rect.topLeft();
                offsets_[region] = rect.topLeft() - extents_[region].topLeft();
                if (shape_.boxes[region].kind != chart::StateKind::History) {
                    extents_[region].setSize(rect.size());
                }
            }
        }
        if (!rows.empty()) {
            floor.taken.add(floor.bounds.adjusted(-cellSize, -cellSize, cellSize, cellSize));
        }
    }

    void putBox(Floor& floor, std::uint32_t box) {
        const int mark = shape_.boxes[box].isInitial ? initialMarkWidth : 0;
        const QRect extent = extents_[box].adjusted(-mark, 0, 0, 0);
        QRect rect = extent.translated(places_[box].position);
        if (places_[box].claim == Place::Claim::None) {
            // With room for a label between it and its neighbours.
            rect.moveTopLeft(floor.corner);
            rect = floor.taken.nearestFree(rect, 6 * cellSize, floor.corner);
        } else if (floor.taken.find(rect) != nullptr) {
            const QPoint least(std::min(floor.corner.x(), rect.x()), std::min(floor.corner.y(), rect.y()));
            rect = floor.taken.nearestFree(rect, 2 * cellSize, least);
        }
        layout_.positions[box] = offsets_[box] = rect.topLeft() - extent.topLeft();
        floor.taken.add(rect.adjusted(-cellSize, -cellSize, cellSize, cellSize));
        // Half of the initial mark lies in the padding.
        floor.bounds |= rect.adjusted(mark / 2, 0, 0, 0);
    }

    void putLabels(Floor& floor) {
        const QPoint least(std::min(floor.corner.x(), floor.bounds.x()), std::min(floor.corner.y(), floor.bounds.y()));
        const auto put = [&](std::uint32_t link, const QRect& rect) {
            layout_.labels[link] = rect;
            floor.taken.add(rect);
            floor.bounds |= rect;
        };
        std::vector<std::uint32_t> homeless;
        for (const std::uint32_t link : frames_.hosted(floor.box)) {
            const auto known = memory_.find(labelSignature(shape_, layout_.positions, shape_.links[link], floor.box));
            const QRect rect(known == memory_.end() ? QPoint() : known->second, shape_.links[link].label);
            if (known != memory_.end() && floor.taken.find(rect) == nullptr) {
                put(link, rect);
            } else {
                homeless.push_back(link);
            }
        }
        for (const std::uint32_t link : homeless) {
            put(link, floor.taken.nearestFree(idealLabel(floor.box, shape_.links[link]), cellSize, least));
        }
    }

    /// From the host's origin. Null for a box that does not lie inside the host.
    QRect rectIn(std::uint32_t host, std::uint32_t box) const {
        if (box == host || !shape_.isWithin(box, host)) {
            return {};
        }
        QRect rect = extents_[box];
        for (; box != host; box = shape_.boxes[box].parent) {
            rect.translate(offsets_[box]);
        }
        return rect;
    }

    QRect idealLabel(std::uint32_t host, const LinkShape& link) const {
        const QRect from = rectIn(host, link.source);
        const QRect to = rectIn(host, link.targets.front());
        const QPointF half(link.label.width() / 2.0, link.label.height() / 2.0);
        QPointF centre(between(from.left(), from.right(), to.left(), to.right()),
                       between(from.top(), from.bottom(), to.top(), to.bottom()));
        if (from.isNull() || to.isNull() || from == to) {
            const QRectF only = from.isNull() ? to : from;
            centre = {only.center().x(), only.bottom() + 2 * cellSize + half.y()};
        }
        return {snapped(centre - half), link.label};
    }

    const GraphShape& shape_;
    std::span<const Place> places_;
    const LabelMemory& memory_;
    BoxFrames frames_;
    std::vector<QRect> extents_;  ///< Each box, from its own origin.
    std::vector<QPoint> offsets_; ///< Each box's origin, from its parent's.
    GraphLayout layout_;
};

} // namespace

GraphLayout settleBoxes(const GraphShape& shape, std::span<const Place> places, const LabelMemory& memory) {
    return Settler(shape, places, memory).run();
}

void rememberLabels(const GraphShape& shape, const GraphLayout& layout, LabelMemory& memory) {
    for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
        const std::uint32_t host = shape.labelHost(shape.links[link]);
        if (host != none && !layout.labels[link].isNull()) {
            memory[labelSignature(shape, layout.positions, shape.links[link], host)] =
                layout.labels[link].topLeft().toPoint() - layout.origins[host];
        }
    }
}

} // namespace sinew::editor::graph
