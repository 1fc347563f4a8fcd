#include <editor/graph/arrangement.h>

#include <editor/graph/level_placement.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace sinew::editor::graph {
namespace {

/// Beyond this many states and labels in one level, Graphviz takes too long.
constexpr std::size_t mostRankedNodes = 1600;

using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

/// Numbers the children in the order in which they are reached from the initial one.
std::vector<std::size_t> flowOrder(std::size_t count, std::size_t initial, const Edges& steps) {
    std::vector<std::vector<std::size_t>> next(count);
    for (const auto& [from, to] : steps) {
        if (from < count && to < count) {
            next[from].push_back(to);
        }
    }
    std::vector<std::size_t> order(count, count);
    std::vector<std::size_t> reached;
    const auto reach = [&](std::size_t child) {
        if (order[child] == count) {
            order[child] = reached.size();
            reached.push_back(child);
        }
    };
    reach(initial);
    for (std::size_t done = 0; done < count; ++done) {
        if (done == reached.size()) {
            reach(std::ranges::find(order, count) - order.begin());
        }
        std::ranges::for_each(next[reached[done]], reach);
    }
    return order;
}

/// A level's nodes are its children and then its labels. A label lies between its two ends, and every edge points the
/// way of the flow, so that the labels of a transition and its reverse are side by side.
Edges edgesOf(const GraphShape& shape, std::uint32_t box, std::span<const std::uint32_t> children,
              std::span<const std::uint32_t> links) {
    const std::size_t outside = children.size();
    const auto nodeOf = [&](std::uint32_t state) -> std::size_t {
        return std::ranges::lower_bound(children, shape.childToward(box, state)) - children.begin();
    };
    Edges steps;
    for (const std::uint32_t link : links) {
        steps.emplace_back(nodeOf(shape.links[link].source), nodeOf(shape.links[link].targets.front()));
    }
    const auto initial =
        std::ranges::find_if(children, [&](std::uint32_t each) { return shape.boxes[each].isInitial; });
    const auto order = flowOrder(children.size(), initial == children.end() ? 0 : initial - children.begin(), steps);

    Edges edges;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        auto [from, to] = steps[index];
        if (from != outside && to != outside && order[from] > order[to]) {
            std::swap(from, to);
        }
        if (from != outside) {
            edges.emplace_back(from, children.size() + index);
        }
        if (to != outside && to != from) {
            edges.emplace_back(children.size() + index, to);
        }
    }
    return edges;
}

/// The narrowest of each child's arrangements, the widest, and the squarest; without repeats.
std::set<std::vector<std::size_t>> mixesOf(std::span<const std::uint32_t> children, const Choices& choices) {
    std::vector<std::size_t> widest;
    std::vector<std::size_t> square;
    for (const std::uint32_t child : children) {
        widest.push_back(choices[child].size() - 1);
        square.push_back(squarest(choices[child]));
    }
    return {std::vector<std::size_t>(children.size()), widest, square};
}

QRect onGrid(QPointF centre, QSize size) {
    const auto edge = [](double middle, int length) {
        return static_cast<int>(std::floor((middle - length / 2.0) / cellSize + 0.5)) * cellSize;
    };
    return {QPoint(edge(centre.x(), size.width()), edge(centre.y(), size.height())), size};
}

/// Moves everything to the content's corner, and sets its size.
void trim(const GraphShape& shape, Arrangement& arrangement) {
    QRect bounds;
    for (const Arrangement::Child& child : arrangement.children) {
        // Half of the initial mark lies in the padding.
        bounds |= child.rect.adjusted(shape.boxes[child.box].isInitial ? -initialMarkWidth / 2 : 0, 0, 0, 0);
    }
    for (const Arrangement::Label& label : arrangement.labels) {
        bounds |= label.rect;
    }
    for (Arrangement::Child& child : arrangement.children) {
        child.rect.translate(-bounds.topLeft());
    }
    for (Arrangement::Label& label : arrangement.labels) {
        label.rect.translate(-bounds.topLeft());
    }
    arrangement.content = bounds.size();
}

/// Leaves room around a state for arrows to turn in, and for the initial mark.
QSize withClearance(const BoxShape& box, QSize size) {
    return size + QSize(box.isInitial ? cellSize + initialMarkWidth : cellSize, cellSize);
}

/// A label with a guard gives up the gap to the next one, so that a pair of labels stays in line with its states.
QSize roomFor(const LinkShape& link) {
    return link.label - QSize(0, link.label.height() > 3 * cellSize ? cellSize - 1 : 0);
}

} // namespace

std::size_t squarest(std::span<const Arrangement> offers) {
    const auto longerSide = [](const Arrangement& each) { return std::max(each.outer.width(), each.outer.height()); };
    return std::ranges::min_element(offers, {}, longerSide) - offers.begin();
}

std::vector<Arrangement> arrangeStates(const GraphShape& shape, std::uint32_t box, std::span<const std::uint32_t> links,
                                       const Choices& choices, const std::stop_token& stop) {
    const std::vector<std::uint32_t> children = shape.children(box);
    Level level{std::vector<QSize>(children.size()), edgesOf(shape, box, children, links)};
    for (const std::uint32_t link : links) {
        level.nodes.push_back(roomFor(shape.links[link]));
    }

    std::vector<Arrangement> offers;
    for (const std::vector<std::size_t>& mix : mixesOf(children, choices)) {
        const auto sizeOf = [&](std::size_t index) { return choices[children[index]][mix[index]].outer; };
        for (std::size_t index = 0; index < children.size(); ++index) {
            level.nodes[index] = withClearance(shape.boxes[children[index]], sizeOf(index));
        }
        const auto offer = [&](const std::vector<QPointF>& centres) {
            Arrangement& arrangement = offers.emplace_back();
            // With the first child exactly on the grid, what is symmetrical about it stays so.
            const QPointF origin = centres[0] - QRectF({}, sizeOf(0)).center();
            for (std::size_t index = 0; index < children.size(); ++index) {
                const QPointF shift(shape.boxes[children[index]].isInitial ? initialMarkWidth / 2 : 0, 0);
                arrangement.children.push_back(
                    {children[index], mix[index], onGrid(centres[index] + shift - origin, sizeOf(index))});
            }
            for (std::size_t index = 0; index < links.size(); ++index) {
                const std::size_t node = children.size() + index;
                arrangement.labels.push_back(
                    {links[index], onGrid(centres[node] - origin, shape.links[links[index]].label)});
            }
            trim(shape, arrangement);
        };
        for (const Flow flow : {Flow::Right, Flow::Down}) {
            const bool canRank = level.nodes.size() <= mostRankedNodes && !stop.stop_requested();
            if (const auto centres = canRank ? placeInRanks(level, flow) : std::vector<QPointF>(); !centres.empty()) {
                offer(centres);
                std::ranges::for_each(foldRanks(level, flow, centres), offer);
            }
        }
        if (offers.empty() || links.empty()) {
            offer(placeInRows(level));
        }
    }
    return offers;
}

} // namespace sinew::editor::graph
