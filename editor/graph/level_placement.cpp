#include <editor/graph/level_placement.h>

#include <editor/graph/graph_shape.h>

#include <graphviz/gvc.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace sinew::editor::graph {
namespace {

QByteArray inches(double pixels) {
    constexpr double pointsPerInch = 72.0;
    return QByteArray::number(pixels / pointsPerInch, 'f', 5);
}

/// Older versions of Graphviz take their strings as `char*`.
void declare(Agraph_t* graph, int kind, QByteArray name, QByteArray value) {
    agattr(graph, kind, name.data(), value.data());
}

void setAttribute(void* object, QByteArray name, QByteArray value) {
    agset(object, name.data(), value.data());
}

void declareAttributes(Agraph_t* graph, const Level& level, Flow flow) {
    declare(graph, AGRAPH, "rankdir", flow == Flow::Right ? "LR" : "TB");
    declare(graph, AGRAPH, "nodesep", inches(cellSize));
    declare(graph, AGRAPH, "ranksep", inches(2 * cellSize));
    declare(graph, AGRAPH, "splines", "none");
    if (level.nodes.size() > 100) {
        // Bounds the iterations, which otherwise take minutes on a large tangle.
        declare(graph, AGRAPH, "nslimit", "0.5");
        declare(graph, AGRAPH, "mclimit", "0.3");
    }
    declare(graph, AGNODE, "shape", "box");
    declare(graph, AGNODE, "fixedsize", "true");
    declare(graph, AGNODE, "label", "");
    declare(graph, AGNODE, "width", "1");
    declare(graph, AGNODE, "height", "1");
}

} // namespace

std::vector<QPointF> placeInRanks(const Level& level, Flow flow) {
    static GVC_t* const context = gvContext();
    const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(agopen(QByteArray("level").data(), Agdirected, nullptr),
                                                              &agclose);
    declareAttributes(graph.get(), level, flow);
    std::vector<Agnode_t*> nodes;
    for (const QSize size : level.nodes) {
        nodes.push_back(agnode(graph.get(), QByteArray::number(qulonglong{nodes.size()}).data(), 1));
        setAttribute(nodes.back(), "width", inches(size.width()));
        setAttribute(nodes.back(), "height", inches(size.height()));
    }
    for (const auto& [from, to] : level.edges) {
        agedge(graph.get(), nodes[from], nodes[to], nullptr, 1);
    }
    if (gvLayout(context, graph.get(), "dot") != 0) {
        return {};
    }
    std::vector<QPointF> centres;
    centres.reserve(nodes.size());
    for (Agnode_t* node : nodes) {
        centres.emplace_back(ND_coord(node).x, -ND_coord(node).y);
    }
    gvFreeLayout(context, graph.get());
    return centres;
}

std::vector<QPointF> placeInRows(const Level& level) {
    // Labels come after the states, so an edge to a later node is one to a label.
    std::vector<std::pair<std::size_t, std::size_t>> order;
    order.reserve(level.nodes.size());
    for (std::size_t node = 0; node < level.nodes.size(); ++node) {
        order.emplace_back(node, node);
    }
    for (const auto& [from, to] : level.edges) {
        order[to].first = from < to ? from : order[to].first;
    }
    std::ranges::sort(order);

    constexpr int gap = 3 * cellSize;
    double area = 0.0;
    for (const QSize size : level.nodes) {
        area += static_cast<double>(size.width() + gap) * (size.height() + gap);
    }
    std::vector<QPointF> centres(level.nodes.size());
    QPointF corner;
    int rowHeight = 0;
    for (const auto& [leader, node] : order) {
        const QSize size = level.nodes[node];
        if (corner.x() > 0 && corner.x() + size.width() > std::sqrt(area) * 1.2) {
            corner = {0, corner.y() + std::exchange(rowHeight, 0) + gap};
        }
        centres[node] = QRectF(corner, size).center();
        corner.rx() += size.width() + gap;
        rowHeight = std::max(rowHeight, size.height());
    }
    return centres;
}

} // namespace sinew::editor::graph
