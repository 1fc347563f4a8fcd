#include <editor/graph/graph_layout.h>

#include <tests/support/property.h>
#include <tests/support/registry.h>

namespace sinew::test {

using editor::graph::GraphLayout;
using editor::graph::GraphShape;

class GraphLayoutTest : public QObject {
    Q_OBJECT

    using Kind = chart::StateKind;

    static int upTo(std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count))); }

    static void addRandomBox(GraphShape& shape, std::uint32_t parent, bool isFirst, int depth) {
        const std::uint32_t index = shape.boxes.size();
        const bool nests = depth == 0 || (depth < 3 && upTo(3) == 0);
        const Kind kind = !nests ? Kind::Atomic : upTo(3) == 0 ? Kind::Parallel : Kind::Compound;
        const bool isInitial = isFirst && shape.boxes[parent].kind == Kind::Compound;
        shape.boxes.push_back({kind, parent, 0, isInitial, {104 + 16 * upTo(4), nests ? 24 : 56}});
        for (int child = 0, count = nests ? 1 + upTo(4) : 0; child < count; ++child) {
            addRandomBox(shape, index, child == 0, depth + 1);
        }
        shape.boxes[index].end = shape.boxes.size();
    }

    /// With self, targetless, many-target, cross-level and parent-to-child links.
    static GraphShape randomShape() {
        GraphShape shape;
        addRandomBox(shape, chart::none, false, 0);
        const std::size_t boxes = shape.boxes.size();
        for (int count = upTo(boxes * 3 / 2); count > 0; --count) {
            editor::graph::LinkShape link{
                static_cast<std::uint32_t>(upTo(boxes)), {}, {56 + 16 * upTo(6), 24 + 16 * upTo(2)}};
            for (int targets = *rc::gen::element(1, 1, 1, 1, 0, 2); targets > 0; --targets) {
                link.targets.push_back(upTo(boxes));
            }
            shape.links.push_back(link);
        }
        return shape;
    }

    static GraphShape chain(std::uint32_t length) {
        GraphShape shape{{{Kind::Compound, chart::none, length + 1, false, {104, 24}}}};
        for (std::uint32_t box = 1; box <= length; ++box) {
            shape.boxes.push_back({Kind::Atomic, 0, box + 1, box == 1, {104, 56}});
            if (box > 1) {
                shape.links.push_back({box - 1, {box}, {56, 24}});
            }
        }
        return shape;
    }

    static GraphLayout laidOut(const GraphShape& shape, QSizeF view = {450, 450}) {
        GraphLayout layout = editor::graph::placeBoxes(shape, view);
        editor::graph::routeArrows(shape, layout);
        return layout;
    }

    static bool isOnBorder(const QRectF& rect, QPointF point) {
        return rect.contains(point) && !rect.adjusted(1, 1, -1, -1).contains(point);
    }

    static bool passesThrough(const QPolygonF& line, const QRectF& rect) {
        for (qsizetype index = 1; index < line.size(); ++index) {
            const QRectF step = QRectF(line[index - 1], line[index]).normalized().adjusted(-0.5, -0.5, 0.5, 0.5);
            if (step.intersects(rect.adjusted(1, 1, -1, -1))) {
                return true;
            }
        }
        return false;
    }

    static void checkPlaces(const GraphShape& shape, const GraphLayout& layout) {
        for (std::uint32_t box = 1; box < shape.boxes.size(); ++box) {
            for (std::uint32_t earlier = 0; earlier < box; ++earlier) {
                const bool isInPlace = shape.isWithin(box, earlier)
                                           ? layout.boxes[earlier].contains(layout.boxes[box])
                                           : !layout.boxes[earlier].intersects(layout.boxes[box]);
                RC_ASSERT(isInPlace);
            }
        }
        for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
            const QRectF& label = layout.labels[link];
            for (std::uint32_t earlier = 0; earlier < link; ++earlier) {
                RC_ASSERT(!label.intersects(layout.labels[earlier]));
            }
            for (std::uint32_t box = 0; box < shape.boxes.size(); ++box) {
                const bool mayHold = shape.boxes[box].hasChildren() || box == shape.links[link].source;
                RC_ASSERT(!label.intersects(layout.boxes[box]) || (mayHold && layout.boxes[box].contains(label)));
            }
        }
    }

    static void checkRoute(const GraphShape& shape, const GraphLayout& layout, std::uint32_t index) {
        const editor::graph::LinkShape& link = shape.links[index];
        const editor::graph::Route& route = layout.routes[index];
        for (const std::uint32_t target : link.targets) {
            const auto arrives = [&](const QPolygonF& arrow) { return isOnBorder(layout.boxes[target], arrow.back()); };
            RC_ASSERT(std::ranges::any_of(route.arrows, arrives) || (target == link.source && route.approach.empty()));
        }
        std::vector<QPolygonF> lines = route.arrows;
        if (!route.approach.empty()) {
            RC_ASSERT(isOnBorder(layout.boxes[link.source], route.approach.front()));
            RC_ASSERT(isOnBorder(layout.labels[index], route.approach.back()));
            lines.push_back(route.approach);
        }
        for (const QPolygonF& line : lines) {
            RC_ASSERT(
                std::ranges::none_of(layout.labels, [&](const QRectF& each) { return passesThrough(line, each); }));
            for (std::uint32_t box = 0; box < shape.boxes.size(); ++box) {
                RC_ASSERT(shape.boxes[box].hasChildren() || !passesThrough(line, layout.boxes[box]));
            }
        }
    }

private slots:
    void nothingOverlapsAndArrowsKeepClear() {
        SINEW_VERIFY_PROPERTY([] {
            const GraphShape shape = randomShape();
            const GraphLayout layout = laidOut(shape);
            checkPlaces(shape, layout);
            for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
                checkRoute(shape, layout, link);
            }
        });
    }

    void theDirectionSuitsTheView() {
        const QRectF wide = laidOut(chain(4), {1600, 200}).boxes[0];
        const QRectF tall = laidOut(chain(4), {200, 900}).boxes[0];
        QVERIFY(wide.width() > 4 * wide.height());
        QVERIFY(tall.height() > 2 * tall.width());
    }

    void aLongChainFoldsToFillTheView() {
        const QRectF bounds = laidOut(chain(30)).boxes[0];
        QVERIFY(std::max(bounds.width(), bounds.height()) < 2 * std::min(bounds.width(), bounds.height()));
    }

    void aLevelTooLargeForGraphvizIsStillLaidOut() {
        const GraphShape shape = chain(900);
        const GraphLayout layout = laidOut(shape);
        for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
            QVERIFY(isOnBorder(layout.boxes[link + 2], layout.routes[link].arrows.at(0).back()));
            QVERIFY(!layout.boxes[link + 1].intersects(layout.boxes[link + 2]));
        }
    }
};

SINEW_TEST(GraphLayoutTest)

} // namespace sinew::test

#include "graph_layout_test.moc"
