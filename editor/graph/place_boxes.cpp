#include <editor/graph/graph_layout.h>

#include <editor/graph/arrangement.h>
#include <editor/graph/box_frames.h>

#include <algorithm>
#include <map>

namespace sinew::editor::graph {
namespace {

/// Drops each that is no narrower and no lower than another, and sorts the rest by width.
void keepUseful(std::vector<Arrangement>& offers) {
    std::map<std::pair<int, int>, Arrangement> bySize;
    for (Arrangement& offer : offers) {
        const std::pair size(offer.outer.width(), offer.outer.height());
        bySize.try_emplace(size, std::move(offer));
    }
    std::vector<Arrangement> useful;
    for (auto& [size, offer] : bySize) {
        if (useful.empty() || offer.outer.height() < useful.back().outer.height()) {
            useful.push_back(std::move(offer));
        }
    }
    offers = std::move(useful);
}

/// Works out from the leaves up the ways in which each state can be arranged, then picks from the root down.
class BoxPlacer {
public:
    BoxPlacer(const GraphShape& shape, std::span<const Place> places)
        : shape_(shape), places_(places), frames_(shape), choices_(shape.boxes.size()) {
        layout_.boxes.resize(shape.boxes.size());
        layout_.origins.resize(shape.boxes.size());
        layout_.positions.resize(shape.boxes.size());
        layout_.labels.resize(shape.links.size());
    }

    GraphLayout run(QSizeF view, const std::stop_token& stop) {
        for (std::uint32_t box = shape_.boxes.size(); box-- > 0;) {
            offer(box, stop);
        }
        const auto best = std::ranges::max_element(choices_[0], {}, [&](const Arrangement& each) {
            return std::min(view.width() / each.outer.width(), view.height() / each.outer.height());
        });
        place(0, *best, QRect({}, best->outer));
        return std::move(layout_);
    }

private:
    /// The children at their places, each in its squarest arrangement.
    Arrangement asPlaced(std::uint32_t box) const {
        const QMargins margins = frames_.margins(box);
        Arrangement kept{.content = {0, 0}};
        for (const std::uint32_t child : shape_.children(box)) {
            const std::size_t choice = squarest(choices_[child]);
            const QRect rect(places_[child].position - QPoint(margins.left(), margins.top()),
                             choices_[child][choice].outer);
            kept.children.push_back({child, choice, rect});
            kept.content = kept.content.expandedTo({rect.right() + 1, rect.bottom() + 1});
        }
        return kept;
    }

    void offer(std::uint32_t box, const std::stop_token& stop) {
        std::vector<Arrangement>& offers = choices_[box];
        if (!isUnplaced(shape_, places_, box)) {
            offers = {asPlaced(box)};
        } else if (shape_.boxes[box].kind == chart::StateKind::Compound) {
            offers = arrangeStates(shape_, box, frames_.hosted(box), choices_, stop);
        } else {
            offers = arrangeRegions(shape_, box, choices_);
        }
        for (Arrangement& each : offers) {
            each.outer = each.content.grownBy(frames_.margins(box)).expandedTo(frames_.leastSize(box));
        }
        keepUseful(offers);
    }

    void place(std::uint32_t box, const Arrangement& arrangement, QRect rect) {
        layout_.boxes[box] = rect;
        layout_.origins[box] = rect.topLeft();
        const QRect room = rect.marginsRemoved(frames_.margins(box));
        const QSize spare = shape_.isRegion(box) ? room.size() - arrangement.content : QSize(0, 0);
        const QPoint corner =
            room.topLeft() + QPoint(spare.width() / 2 / cellSize, spare.height() / 2 / cellSize) * cellSize;
        for (const Arrangement::Label& label : arrangement.labels) {
            layout_.labels[label.link] = label.rect.translated(corner);
        }
        for (const Arrangement::Child& child : arrangement.children) {
            layout_.positions[child.box] = child.rect.topLeft() + corner - rect.topLeft();
            place(child.box, choices_[child.box][child.choice], child.rect.translated(corner));
        }
    }

    const GraphShape& shape_;
    std::span<const Place> places_;
    BoxFrames frames_;
    Choices choices_;
    GraphLayout layout_;
};

} // namespace

bool isUnplaced(const GraphShape& shape, std::span<const Place> places, std::uint32_t box) {
    std::size_t states = 0;
    for (std::uint32_t child = box + 1; child < shape.boxes[box].end; child = shape.boxes[child].end) {
        if (!shape.boxes[child].isComment && places[child].claim != Place::Claim::None) {
            return false;
        }
        states += shape.boxes[child].isComment ? 0 : 1;
    }
    return states > 0;
}

GraphLayout placeBoxes(const GraphShape& shape, std::span<const Place> places, QSizeF view,
                       const std::stop_token& stop) {
    return shape.boxes.empty() ? GraphLayout() : BoxPlacer(shape, places).run(view, stop);
}

} // namespace sinew::editor::graph
