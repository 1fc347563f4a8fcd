#include <sinew/io/project/json.h>
#include <tests/editor/support/session_fixture.h>
#include <tests/editor/support/slider_model.h>
#include <tests/support/checks.h>
#include <tests/support/registry.h>

namespace sinew::test {

/// The slider's x is the time of its clip, so a blend's pose can be worked out by hand.
class TransitionPreviewTest : public QObject {
    Q_OBJECT

    struct Previewing : SessionFixture {
        explicit Previewing(const std::string& machine) {
            writeSliderModel(folder, {{"A", 96}, {"B", 96}, {"C", 96}});
            open(folder.write("p.sinew", R"({"sinew": 1, "model": "slider.gltf", "machine": )" + machine + "}"));
            // The clock ran while the file opened.
            stage.restart();
        }

        void select(const std::string& event) {
            const std::vector<chart::Transition>& all = document.chart()->transitions;
            selection.setTransition(
                static_cast<int>(std::ranges::find(all, event, &chart::Transition::event) - all.begin()));
        }
        double xAt(double time) {
            preview.scrub(time);
            return x();
        }
        double x() const { return stage.frame()->pose.joints.at(0).position().x; }

        ScratchFolder folder;
        editor::TransitionPreview& preview = *stage.preview();
    };

    static std::string twoStates(const std::string& restOfA) {
        return R"({"id": "m", "initial": "b", "context": {"pace": 1}, "states": {
            "b": {"meta": {"animation": {"clip": "B", "speed": "pace", "crossfade": {"duration": 0.5}}},
                  "on": {"BACK": "a"}},
            "a": {"meta": {"animation": {"clip": "A", "loop": false}}, )" +
               restOfA + "}}}";
    }

    static constexpr double slack = 1e-4;

private slots:
    void itBlendsFromTheSourceWhateverTheGuardAndTheRunningState() {
        Previewing editor(twoStates(R"("on": {"GO": {"target": "b", "guard": "pace > 5"}})"));
        editor.select("GO");
        QCOMPARE(editor.stage.caption(), "Transition · a → b");
        SINEW_COMPARE_NEAR(editor.preview.length(), 1.7, slack);
        SINEW_COMPARE_NEAR(editor.xAt(0.3), 0.3, slack);
        SINEW_COMPARE_NEAR(editor.xAt(0.85), 0.5 * 0.85 + 0.5 * 0.25, slack);
        SINEW_COMPARE_NEAR(editor.preview.weight(), 0.5, slack);
        SINEW_COMPARE_NEAR(editor.xAt(1.6), 1.0, slack);
        editor.preview.togglePlay();
        editor.transport.advance(0.3);
        SINEW_COMPARE_NEAR(editor.x(), 0.2, slack);
    }

    void editsAndParametersShowAtTheSameTime() {
        Previewing editor(twoStates(R"("on": {"GO": "b"})"));
        editor.select("GO");
        editor.preview.scrub(0.85);
        editor.preview.setFade(1.0);
        SINEW_COMPARE_NEAR(editor.x(), 0.75 * 0.85 + 0.25 * 0.25, slack);
        editor.stage.setParameter("pace", 2.0);
        SINEW_COMPARE_NEAR(editor.x(), 0.75 * 0.85 + 0.25 * 0.5, slack);
        editor.document.setValue("/machine/states/a/on/GO/meta/crossfade/easing", "easeIn", "Set Easing");
        QVERIFY(editor.preview.weight() < 0.2);
        SINEW_COMPARE_NEAR(editor.x(), std::lerp(0.85, 0.5, editor.preview.weight()), slack);

        editor.document.setValue("/machine/states/a/meta/animation/clip", "Nothing", "Set Clip");
        QVERIFY(!editor.preview.isShown() && editor.preview.property("reason").toString().contains("errors"));
        editor.document.undo();
        QVERIFY(editor.preview.isShown());
        QCOMPARE(editor.preview.time(), 0.85);
    }

    void theLeadInEndsWhereTheTriggerComes_data() {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("event");
        QTest::addColumn<double>("leadIn");
        QTest::addColumn<double>("clipTime");
        QTest::newRow("end") << R"("on": {"animation.done.base": "b"})" << "animation.done.base" << 0.6 << 4.0;
        QTest::newRow("delay") << R"("after": {"1250": "b"})" << "1250" << 1.25 << 1.25;
        QTest::newRow("long delay") << R"("after": {"3000": "b"})" << "3000" << 2.0 << 3.0;
        QTest::newRow("reading") << R"("always": {"target": "b", "guard": "progress('base') > 0.5"})" << "" << 0.6
                                 << 2.0;
    }

    void theLeadInEndsWhereTheTriggerComes() {
        QFETCH(QString, config);
        QFETCH(QString, event);
        QFETCH(double, leadIn);
        QFETCH(double, clipTime);
        Previewing editor(twoStates(config.toStdString()));
        editor.select(event.toStdString());
        SINEW_COMPARE_NEAR(editor.preview.leadIn(), leadIn, slack);
        SINEW_COMPARE_NEAR(editor.xAt(leadIn - 0.1), clipTime - 0.1, 1.0 / 60.0 + slack);
    }

    void theMachineWaitsAndComesBackAsItWas() {
        Previewing editor(twoStates(R"("on": {"GO": "b"})"));
        editor.transport.advance(0.7);
        editor.transport.pause();
        const Character before = *editor.stage.character();
        editor.select("GO");
        editor.transport.advance(0.4);
        SINEW_COMPARE_NEAR(editor.x(), 0.4, slack);
        editor.selection.deselect();
        QVERIFY(std::ranges::equal(editor.stage.character()->bytes(), before.bytes()));
        QCOMPARE(editor.stage.caption(), "Machine · paused");
        SINEW_COMPARE_NEAR(editor.x(), 0.7, slack);

        editor.select("GO");
        QVERIFY(editor.stage.sendEvent("BACK") && !editor.preview.isShown());
        editor.preview.togglePlay();
        editor.stage.showClip(2);
        QVERIFY(!editor.preview.isShown());
        QCOMPARE(editor.stage.caption(), "Clip · C");
    }

    void compoundParallelAndHistoryStatesAreEnteredAndLeft() {
        Previewing editor(R"({"id": "m", "initial": "up", "states": {
            "up": {"type": "parallel", "on": {"FALL": "down"}, "states": {
                "legs": {"initial": "stand", "states": {
                    "stand": {"meta": {"animation": {"clip": "A"}}, "on": {"RUN": "run"}},
                    "run": {"meta": {"animation": {"clip": "B"}}}}},
                "arms": {"initial": "free", "states": {
                    "free": {"on": {"AIM": "aim", "REST": "rest", "NOTE": {"actions": "note"}}},
                    "rest": {},
                    "aim": {"meta": {"animation": {"clip": "C", "layer": "upper", "fadeOut": 0.4}},
                            "on": {"LOWER": "free"}}}},
                "last": {"type": "history", "history": "deep"}}},
            "down": {"meta": {"animation": {"clip": "C"}}, "on": {"RISE": "up.last", "RESET": "up"}}}})");
        const auto captionOf = [&](const std::string& event) {
            editor.select(event);
            return editor.stage.caption().mid(QString("Transition · ").size());
        };
        QCOMPARE(captionOf("RISE"), "down → stand");
        editor.stage.sendEvent("RUN");
        QCOMPARE(captionOf("FALL"), "run → down");
        QCOMPARE(captionOf("RISE"), "down → run");
        QCOMPARE(captionOf("RESET"), "down → stand");
        QCOMPARE(captionOf("AIM"), "(empty) → aim");
        QCOMPARE(editor.stage.shownLayers().front().stateId, "m.up.legs.run");
        QCOMPARE(captionOf("LOWER"), "aim → (empty)");
        SINEW_COMPARE_NEAR(editor.preview.weightAt(0.7), 0.25, slack);
        editor.stage.sendEvent("FALL");
        QCOMPARE(captionOf("RISE"), "down → run");

        for (const char* event : {"REST", "NOTE"}) {
            editor.select(event);
            QVERIFY(editor.preview.property("reason").toString().contains("changes no layer"));
            QCOMPARE(editor.stage.caption(), "Machine");
        }
    }
};

SINEW_TEST(TransitionPreviewTest)

} // namespace sinew::test

#include "transition_preview_test.moc"
