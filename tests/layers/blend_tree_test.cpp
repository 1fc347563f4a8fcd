#include <sinew/layers/blend_space.h>

#include <tests/layers/switchboard.h>
#include <tests/support/checks.h>
#include <tests/support/random_model.h>
#include <tests/support/registry.h>

#include <numeric>

namespace sinew::test {

/// sliderModel() says what each clip's X is.
class BlendTreeTest : public QObject {
    Q_OBJECT

    static constexpr const char* cross = R"({"blendTree": {"type": "2d", "parameters": ["a", "b"], "children": [
        {"clip": "still", "position": [0, 0]}, {"clip": "five", "position": [0, 90]}, {"clip": "nine", "position": [1, 0]},
        {"clip": "slow", "position": [0, -90]}, {"clip": "ramp", "position": [-1, 0]}]}})";
    static constexpr const char* direct = R"("blendTree": {"type": "direct", "children": [
        {"clip": "five", "parameter": "a"}, {"clip": "nine", "parameter": "b"}]})";
    static constexpr const char* matched = R"({"blendTree": {"parameter": "a", "sync": "events", "children": [
        {"clip": "ramp", "threshold": 0}, {"clip": "slow", "threshold": 1}]}})";
    /// One stride that limps, against two even ones that start on the other foot.
    static constexpr const char* feet = R"("clips": {
        "ramp": {"events": [{"time": 0.1, "name": "left"}, {"time": 0.4, "name": "right"}]},
        "slow": {"events": [{"time": 0.2, "name": "right"}, {"time": 0.7, "name": "left"},
                            {"time": 1.2, "name": "right"}, {"time": 1.7, "name": "left"}]}})";

private slots:
    void aPointIsMadeOfItsTrianglesCorners() {
        Character character = switching({cross});
        for (const auto& [a, b, weights] : {std::tuple(0.0, 0.0, "still 1"),
                                            {0.0, 90.0, "five 1"},
                                            {0.5, 22.5, "still 0.25, five 0.25, nine 0.5"},
                                            {5.0, 450.0, "five 0.5, nine 0.5"},
                                            {-9.0, 0.0, "ramp 1"}}) {
            setNumber(character, "a", a);
            setNumber(character, "b", b);
            character.tick(0.0);
            QCOMPARE(weightsOf(character), weights);
        }
    }

    void anySpaceIsContinuousAndExactAtItsPoints() {
        Random random(11);
        for (int round = 0; round < 200; ++round) {
            // Whole numbers make squares, lines and twins, which are the hard cases.
            std::vector<layers::BlendSpace::Point> points(1 + random.below(12));
            const bool isOnGrid = round % 2 == 0;
            for (auto& [x, y] : points) {
                x = isOnGrid ? static_cast<double>(random.below(4)) : random.between(0.0F, 3.0F);
                y = round % 10 == 0 ? x : isOnGrid ? static_cast<double>(random.below(4)) : random.between(0.0F, 3.0F);
            }
            const layers::BlendSpace space(points);
            for (const auto& point : points) {
                QVERIFY(points[std::ranges::max(space.sharesAt(point), {}, &layers::BlendSpace::Share::weight).point] ==
                        point);
            }
            const glm::vec3 from = random.vector(-1.0F, 4.0F);
            const glm::vec3 to = random.vector(-1.0F, 4.0F);
            const auto weightsAt = [&](double along) {
                std::vector<double> weights(points.size());
                for (const auto& [point, weight] :
                     space.sharesAt({std::lerp(from.x, to.x, along), std::lerp(from.y, to.y, along)})) {
                    weights[point] += weight;
                }
                return weights;
            };
            const auto change = [&](double first, double second) {
                const std::vector<double> before = weightsAt(first);
                const std::vector<double> after = weightsAt(second);
                return std::transform_reduce(before.begin(), before.end(), after.begin(), 0.0, std::plus(),
                                             [](double x, double y) { return std::abs(x - y); });
            };
            for (int step = 0; step < 10; ++step) {
                double first = step / 10.0;
                double second = first + 0.1;
                const std::vector<double> weights = weightsAt(first);
                SINEW_COMPARE_NEAR(std::reduce(weights.begin(), weights.end()), 1.0, 1e-12);
                QVERIFY(std::ranges::min(weights) >= 0.0);
                // A jump would survive being closed in on.
                for (int halving = 0; halving < 30; ++halving) {
                    const double middle = std::midpoint(first, second);
                    (change(first, middle) > change(middle, second) ? second : first) = middle;
                }
                SINEW_COMPARE_NEAR(change(first, second), 0.0, 1e-4);
            }
        }
    }

    void aDirectTreeScalesDownAndLetsThePoseBelowThrough() {
        Character character = switching({fmt::format("{{{}}}", direct)});
        QVERIFY(slideOf(character) == 0.0F && weightsOf(character).empty());
        for (const auto& [a, b, x] :
             {std::tuple(0.2, 0.0, 1.0), {0.25, 0.75, 8.0}, {1.0, 1.0, 7.0}, {-3.0, 7.0, 9.0}}) {
            setNumber(character, "a", a);
            setNumber(character, "b", b);
            tickFor(character, 1);
            SINEW_COMPARE_NEAR(slideOf(character), x, 1e-5);
        }
    }

    void anAdditiveDirectTreeAddsEachChildInFull() {
        Character character =
            switching({fmt::format(R"({{{}, "blendMode": "additive", "reference": {{"clip": "still"}}}})", direct)});
        setNumber(character, "a", 1.0);
        setNumber(character, "b", 0.5);
        tickFor(character, 1);
        SINEW_COMPARE_NEAR(slideOf(character), 2.0 + 3.0, 1e-5);
    }

    void nestedTreesStayLiveWhileTheyFadeOut() {
        Character character = switching({fmt::format(R"({{"blendTree": {{"parameter": "c", "children": [
            {{"clip": "still", "threshold": 0}}, {{{}, "threshold": 1}}]}}}})",
                                                     direct),
                                         R"({"clip": "ramp", "crossfade": {"duration": 0.2}})"});
        character.send("1");
        setNumber(character, "c", 0.5);
        setNumber(character, "b", 1.0);
        tickFor(character, 1);
        QCOMPARE(weightsOf(character), "still 0.25, nine 0.25, ramp 0.5");
    }

    void matchedClipsReachEachEventTogether() {
        Character character = switching({matched}, feet);
        Random random(2);
        int steps = 0;
        for (int tick = 0; tick < 3000; ++tick) {
            setNumber(character, "a", random.between(0.01F, 0.99F));
            character.tick(0.004);
            const std::vector<ActiveClip> clips = character.activeLayers()[0].clips;
            const double inSlow = std::fmod(clips[1].time, 1.0);
            const bool rampIsOnLeft = clips[0].time >= 0.1 && clips[0].time < 0.4;
            QCOMPARE(inSlow >= 0.7 || inSlow < 0.2, rampIsOnLeft);
            QVERIFY(eventsOf(character).empty() || eventsOf(character) == (steps++ % 2 == 0 ? "left" : "right"));
        }
        QVERIFY2(steps >= 23 && steps <= 25, std::to_string(steps).c_str());
    }

    void aMatchedClipThatPlaysAloneKeepsItsOwnRhythm() {
        for (const double speed : {1.0, -1.0}) {
            Character character = switching({fmt::format(R"({{"speed": {}, {})", speed, &matched[1])}, feet);
            Random random(3);
            double time = 0.0;
            for (int tick = 0; tick < 200; ++tick) {
                const double dt = random.between(0.0F, tick % 10 == 0 ? 5.0F : 0.1F);
                character.tick(dt);
                time += speed * dt;
                SINEW_COMPARE_NEAR(character.activeLayers()[0].clips[0].time, time - std::floor(time), 1e-7);
            }
        }
    }

    void clipsThatDoNotLoopAreMatchedFromEndToEnd() {
        Character character = switching({fmt::format(R"({{"loop": false, {})", &matched[1])}, R"("clips": {
            "ramp": {"events": [{"time": 0.2, "name": "hit"}]}, "slow": {"events": [{"time": 1.6, "name": "hit"}]}})");
        setNumber(character, "a", 0.5);
        QCOMPARE(eventsOver(character, 2, 0.45), "|hit|");
        SINEW_COMPARE_NEAR(slideOf(character), (0.2 + 11.6) / 2, 1e-5);
        character.tick(0.7);
        SINEW_COMPARE_NEAR(slideOf(character), (1.0 + 12.0) / 2, 1e-5);
    }

    void whatCannotBeMatchedIsNamed() {
        const auto warnings = [&](const std::string& clips) {
            return describeAll(tryToDefine(sliderModel(), switchboardProject({matched}, clips)).diagnostics);
        };
        QCOMPARE(warnings(feet), "");
        SINEW_VERIFY_CONTAINS(warnings(""), "m.s0: warning: the blend tree's clips share no event");
        SINEW_VERIFY_CONTAINS(warnings(R"("clips": {"ramp": {"events": [{"time": 0.2, "name": "hit"}]}})"),
                              R"("slow" does not have the events of "ramp")");
    }

    void faultsOfTreesAreAllReported() {
        const std::string text = describeAll(
            tryToDefine(
                sliderModel(),
                switchboardProject(
                    {R"({"blendTree": {"type": "2D"}})",
                     R"({"blendTree": {"type": "2d", "parameters": ["a"], "children": [{"clip": "rmap", "position": 1}]}})",
                     R"({"blendTree": {"type": "direct", "children": [{"clip": "ramp"}, {"clip": "five", "parameter": "aa"}]}})"}))
                .diagnostics);
        SINEW_VERIFY_CONTAINS(text, R"(must be "1d", "2d" or "direct", not "2D"; did you mean "2d"?)");
        SINEW_VERIFY_CONTAINS(text, R"(m.s1: error: "meta.animation.blendTree.parameters" must name the two)");
        SINEW_VERIFY_CONTAINS(text, "must be two numbers");
        SINEW_VERIFY_CONTAINS(text, R"(m.s1: error: the model has no clip "rmap"; did you mean "ramp"?)");
        SINEW_VERIFY_CONTAINS(text, "drives this child's weight");
        SINEW_VERIFY_CONTAINS(text, R"(m.s2: error: the blend tree's parameter "aa" is not in the machine's context)");
    }
};

SINEW_TEST(BlendTreeTest)

} // namespace sinew::test

#include "blend_tree_test.moc"
