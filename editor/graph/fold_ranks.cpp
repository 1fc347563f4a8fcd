#include <editor/graph/level_placement.h>

#include <editor/graph/graph_shape.h>

#include <algorithm>
#include <cmath>

namespace sinew::editor::graph {
namespace {

/// Two states and their labels. Shorter runs would hide the flow.
constexpr std::size_t leastRanksInRun = 4;

/// Works as if the flow went right; for one that goes down, x and y change places on the way in and out.
class RankFolder {
public:
    RankFolder(const Level& level, Flow flow, std::span<const QPointF> centres) : level_(level), flow_(flow) {
        for (std::size_t node = 0; node < centres.size(); ++node) {
            nodes_.emplace_back(QPointF(), flow == Flow::Right ? level.nodes[node] : level.nodes[node].transposed());
            nodes_.back().moveCenter(turned(centres[node]));
            ranks_.push_back(std::round(nodes_.back().center().x()));
        }
        std::ranges::sort(ranks_);
        ranks_.erase(std::unique(ranks_.begin(), ranks_.end()), ranks_.end());
    }

    std::size_t rankCount() const { return ranks_.size(); }

    std::vector<QPointF> fold(std::size_t runs) const {
        const auto runOf = [&](std::size_t node) -> std::size_t {
            const auto rank = std::ranges::lower_bound(ranks_, std::round(nodes_[node].center().x()));
            return (rank - ranks_.begin()) * runs / ranks_.size();
        };
        std::vector<QRectF> bounds(runs);
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            bounds[runOf(node)] |= nodes_[node];
        }
        std::vector<int> lanesAbove(runs);
        for (const auto& [from, to] : level_.edges) {
            lanesAbove[runOf(to)] += runOf(from) != runOf(to) ? 1 : 0;
        }
        const double width = std::ranges::max(bounds, {}, &QRectF::width).width();
        std::vector<double> tops(runs);
        for (std::size_t run = 1; run < runs; ++run) {
            tops[run] = tops[run - 1] + bounds[run - 1].height() + (1 + lanesAbove[run]) * cellSize;
        }

        std::vector<QPointF> centres;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const std::size_t run = runOf(node);
            const QPointF within = nodes_[node].center() - bounds[run].topLeft();
            centres.push_back(turned({run % 2 == 0 ? within.x() : width - within.x(), tops[run] + within.y()}));
        }
        return centres;
    }

private:
    QPointF turned(QPointF point) const { return flow_ == Flow::Right ? point : point.transposed(); }

    const Level& level_;
    Flow flow_;
    std::vector<QRectF> nodes_;
    std::vector<double> ranks_; ///< The x of each, rising.
};

} // namespace

std::vector<std::vector<QPointF>> foldRanks(const Level& level, Flow flow, std::span<const QPointF> centres) {
    const RankFolder folder(level, flow, centres);
    std::vector<std::vector<QPointF>> placements;
    for (std::size_t runs = 2; runs * leastRanksInRun < folder.rankCount(); runs += runs / 4 + 1) {
        placements.push_back(folder.fold(runs));
    }
    return placements;
}

} // namespace sinew::editor::graph
