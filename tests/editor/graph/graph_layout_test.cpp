#include <editor/graph/graph_layout.h>

#include <tests/support/property.h>
#include <tests/support/registry.h>

namespace sinew::test {

using editor::graph::GraphLayout;
using editor::graph::GraphShape;
using editor::graph::LabelMemory;
using editor::graph::Place;

class GraphLayoutTest : public QObject {
    Q_OBJECT

    using Kind = chart::StateKind;

    static int upTo(std::size_t count) { return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count))); }

    static void addRandomBox(GraphShape& shape, std::uint32_t parent, bool isFirst, int depth) {
        const std::uint32_t index = shape.boxes.size();
        const bool nests = depth == 0 || (depth < 3 && upTo(3) == 0);
        const Kind kind = !nests ? Kind::Atomic : upTo(3) == 0 ? Kind::Parallel : Kind::Compound;
        const bool isInitial = isFirst && shape.boxes[parent].kind == Kind::Compound;
        shape.boxes.push_back({kind, parent, 0, isInitial, {104 + 16 * upTo(4), nests ? 24 : 56}, index});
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
            editor::graph::LinkShape link{static_cast<std::uint32_t>(upTo(boxes)),
                                          {},
                                          {56 + 16 * upTo(6), 24 + 16 * upTo(2)},
                                          shape.links.size()};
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
            shape.boxes.push_back({Kind::Atomic, 0, box + 1, box == 1, {104, 56}, box});
            if (box > 1) {
                shape.links.push_back({box - 1, {box}, {56, 24}, box});
            }
        }
        return shape;
    }

    static constexpr std::int64_t ampleSteps = 100'000'000;

    static std::vector<Place> placesOf(const GraphLayout& layout) {
        std::vector<Place> places;
        places.reserve(layout.positions.size());
        for (const QPoint position : layout.positions) {
            places.push_back({position, Place::Claim::Stored});
        }
        return places;
    }

    static GraphLayout laidOut(const GraphShape& shape, QSizeF view = {450, 450}) {
        const GraphLayout arranged = editor::graph::placeBoxes(shape, std::vector<Place>(shape.boxes.size()), view);
        LabelMemory memory;
        editor::graph::rememberLabels(shape, arranged, memory);
        GraphLayout layout = editor::graph::settleBoxes(shape, placesOf(arranged), memory);
        editor::graph::routeArrows(shape, layout, ampleSteps);
        return layout;
    }

    /// Crowded, so that most would overlap; some lie left of or above their parents, and some have no place.
    static Place randomPlace(Place::Claim claim) {
        return {QPoint(upTo(60) - 6, upTo(40) - 4) * editor::graph::cellSize,
                upTo(6) == 0 ? Place::Claim::None : claim};
    }

    /// As an edit does it: only the routes that cannot be kept are searched for. They are counted in `searched`.
    static GraphLayout afterEdit(const GraphShape& shape, const GraphLayout& before, const std::vector<Place>& places,
                                 std::size_t& searched) {
        LabelMemory memory;
        editor::graph::rememberLabels(shape, before, memory);
        GraphLayout layout = editor::graph::settleBoxes(shape, places, memory);
        editor::graph::reuseRoutes(shape, layout, shape, before);
        searched = std::ranges::count_if(layout.routes, &editor::graph::Route::isRough);
        editor::graph::routeArrows(shape, layout, ampleSteps);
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
                const auto isInside = [&](std::uint32_t end) { return shape.isWithin(end, box); };
                const bool mayEnter = shape.boxes[box].hasChildren() &&
                                      (isInside(link.source) || std::ranges::any_of(link.targets, isInside));
                RC_ASSERT(mayEnter || !passesThrough(line, layout.boxes[box]));
            }
        }
    }

    static void checkAll(const GraphShape& shape, const GraphLayout& layout) {
        checkPlaces(shape, layout);
        for (std::uint32_t link = 0; link < shape.links.size(); ++link) {
            checkRoute(shape, layout, link);
        }
    }

private slots:
    void nothingOverlapsAndArrowsKeepClear() {
        SINEW_VERIFY_PROPERTY([] {
            const GraphShape shape = randomShape();
            checkAll(shape, laidOut(shape));
        });
    }

    void soItStaysWhenBoxesArePlacedAndMovedByHand() {
        SINEW_VERIFY_PROPERTY([] {
            const GraphShape shape = randomShape();
            std::vector<Place> places(shape.boxes.size());
            std::ranges::generate(places, [] { return randomPlace(Place::Claim::Stored); });
            GraphLayout layout = editor::graph::settleBoxes(shape, places, {});
            editor::graph::routeArrows(shape, layout, ampleSteps);
            checkAll(shape, layout);
            for (int move = 0; move < 3; ++move) {
                const std::uint32_t box = 1 + upTo(shape.boxes.size() - 1);
                places = placesOf(layout);
                places[box] = {randomPlace({}).position, Place::Claim::JustEdited};
                std::size_t searched = 0;
                layout = afterEdit(shape, layout, places, searched);
                checkAll(shape, layout);
                RC_ASSERT(shape.isRegion(box) || layout.positions[box] == places[box].position);
            }
        });
    }

    void storingThePositionsMovesNothing() {
        SINEW_VERIFY_PROPERTY(
            [] {
                const GraphShape shape = randomShape();
                const GraphLayout before = laidOut(shape);
                std::size_t searched = 0;
                const GraphLayout after = afterEdit(shape, before, placesOf(before), searched);
                RC_ASSERT(after.boxes == before.boxes && after.labels == before.labels);
                RC_ASSERT(searched == 0U);
            },
            40);
    }

    void aMoveRoutesOnlyWhatItTouches() {
        const GraphShape shape = chain(30);
        const GraphLayout before = laidOut(shape);
        std::vector<Place> places = placesOf(before);
        places.back().position += QPoint(800, 800);
        std::size_t searched = 0;
        const GraphLayout after = afterEdit(shape, before, places, searched);
        QCOMPARE(searched, 1U);
        QVERIFY(std::equal(after.routes.begin(), after.routes.end() - 1, before.routes.begin()));
        QVERIFY(isOnBorder(after.boxes.back(), after.routes.back().arrows.at(0).back()));
    }

    void whatThereIsNoTimeForIsLeftRough() {
        const GraphShape shape = chain(30);
        GraphLayout layout = editor::graph::settleBoxes(shape, placesOf(laidOut(shape)), {});
        editor::graph::routeArrows(shape, layout, 200);
        QVERIFY(layout.routes.back().arrows.size() == 1 &&
                std::ranges::any_of(layout.routes, &editor::graph::Route::isRough));
        editor::graph::routeArrows(shape, layout, ampleSteps);
        QVERIFY(std::ranges::none_of(layout.routes, &editor::graph::Route::isRough));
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
