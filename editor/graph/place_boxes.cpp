#include <editor/graph/graph_layout.h>

#include <editor/graph/arrangement.h>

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
    explicit BoxPlacer(const GraphShape& shape)
        : shape_(shape), rows_(shape.boxes.size()), hosted_(shape.boxes.size()), choices_(shape.boxes.size()) {
        for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
            const std::uint32_t host = shape.labelHost(shape.links[link]);
            (host == none ? rows_[shape.links[link].source] : hosted_[host]).push_back(link);
        }
        layout_.boxes.resize(shape.boxes.size());
        layout_.labels.resize(shape.links.size());
        layout_.routes.resize(shape.links.size());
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
    /// The title and the rows below it.
    QSize headOf(std::uint32_t box) const {
        QSize head = shape_.boxes[box].head;
        for (const std::uint32_t link : rows_[box]) {
            const QSize label = shape_.links[link].label;
            head = {std::max(head.width(), label.width() + 2 * cellSize), head.height() + label.height()};
        }
        return head + QSize(0, rows_[box].empty() || shape_.boxes[box].hasChildren() ? 0 : cellSize);
    }

    QMargins paddingOf(std::uint32_t box) const {
        switch (shape_.boxes[box].kind) {
        case chart::StateKind::Compound:
            return {2 * cellSize, cellSize, 2 * cellSize, cellSize};
        case chart::StateKind::Parallel:
            return {cellSize, 0, cellSize, cellSize};
        default:
            return {};
        }
    }

    void offer(std::uint32_t box, const std::stop_token& stop) {
        std::vector<Arrangement>& offers = choices_[box];
        if (shape_.boxes[box].kind == chart::StateKind::Compound) {
            offers = arrangeStates(shape_, box, hosted_[box], choices_, stop);
        } else if (shape_.boxes[box].kind == chart::StateKind::Parallel) {
            offers = arrangeRegions(shape_, box, choices_);
        } else {
            offers = {{.content = {0, 0}}};
        }
        const QSize head = headOf(box);
        for (Arrangement& each : offers) {
            const QSize padded = each.content.grownBy(paddingOf(box));
            each.outer = {std::max(head.width(), padded.width()), head.height() + padded.height()};
        }
        keepUseful(offers);
    }

    void place(std::uint32_t box, const Arrangement& arrangement, QRect rect) {
        if (shape_.boxes[box].kind == chart::StateKind::History) {
            rect.setSize(arrangement.outer);
        }
        layout_.boxes[box] = rect;
        QPoint row = rect.topLeft() + QPoint(cellSize, shape_.boxes[box].head.height());
        for (const std::uint32_t link : rows_[box]) {
            layout_.labels[link] = QRect(row, shape_.links[link].label);
            row.ry() += shape_.links[link].label.height();
        }

        const QRect room = rect.adjusted(0, headOf(box).height(), 0, 0).marginsRemoved(paddingOf(box));
        const QSize spare = room.size() - arrangement.content;
        const QPoint corner =
            room.topLeft() + QPoint(spare.width() / 2 / cellSize, spare.height() / 2 / cellSize) * cellSize;
        for (const Arrangement::Label& label : arrangement.labels) {
            layout_.labels[label.link] = label.rect.translated(corner);
        }
        for (const Arrangement::Child& child : arrangement.children) {
            place(child.box, choices_[child.box][child.choice], child.rect.translated(corner));
        }
    }

    const GraphShape& shape_;
    std::vector<std::vector<std::uint32_t>> rows_;   ///< For each box, the links whose labels are rows of it.
    std::vector<std::vector<std::uint32_t>> hosted_; ///< And those whose labels are among its children.
    Choices choices_;
    GraphLayout layout_;
};

} // namespace

GraphLayout placeBoxes(const GraphShape& shape, QSizeF view, const std::stop_token& stop) {
    return shape.boxes.empty() ? GraphLayout() : BoxPlacer(shape).run(view, stop);
}

} // namespace sinew::editor::graph
